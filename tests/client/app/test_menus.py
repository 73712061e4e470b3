import pygame
import pytest

from tavolata.protocol.addresses import LOOPBACK, Address
from tavolata_client.app.title import Title
from tavolata_client.base.settings import SettingsFile
from tavolata_client.features.lobby.join import Join
from tavolata_client.session.visit import Visit, VisitPlan
from tests.support.servers import free_port


def test_settings_changed_on_screen_are_there_in_the_next_window(open_app):
    hands = open_app(speed=1)
    hands.press("settings")
    hands.hover("music")
    hands.key(pygame.K_LEFT)
    hands.click(("page", "access"))
    hands.click("reduced_motion")
    hands.key(pygame.K_F11)
    hands.app.close()
    app = open_app().app
    assert (app.window.settings.music, app.window.settings.reduced_motion, app.window.fullscreen) == (40, True, True)


@pytest.mark.parametrize(
    ("typed", "kept"), [("  Zoë  \u200b Ann ", "Zoë Ann"), ("李\x00雷", "李雷"), ("{0} %s", "{0} %s")]
)
def test_a_name_is_kept_as_text_in_any_script(open_app, tmp_path, typed, kept):
    hands = open_app(name="")
    hands.click("join")
    hands.type(typed)
    hands.key(pygame.K_RETURN)
    assert isinstance(hands.app.screens.top, Join)
    hands.key(pygame.K_ESCAPE)
    assert kept in hands.words()
    assert SettingsFile(tmp_path / "settings.toml").settings.name == kept


@pytest.mark.parametrize(("typed", "complaint"), [("192.168.1", "is not an address"), ("den:99999", "is not a port")])
def test_a_mistyped_address_is_explained_and_stays_to_be_corrected(open_app, typed, complaint):
    hands = open_app()
    hands.click("join")
    hands.type(typed)
    hands.key(pygame.K_RETURN)
    assert complaint in hands.app.window.toast.text
    hands.key(pygame.K_BACKSPACE)
    assert typed[:-1] in hands.words().split()


def test_one_press_too_many_does_not_cancel_the_wait_for_a_server(open_app):
    hands = open_app((320, 180))
    hands.key(pygame.K_TAB)
    hands.app.begin_visit(Visit(VisitPlan(["Ada"]), Address(LOOPBACK, free_port())))
    hands.frames(2)
    hands.key(pygame.K_RETURN)
    assert hands.app.visit
    hands.frames(1, 1)
    hands.press("back")
    assert hands.app.visit is None


def test_back_leads_from_a_failed_connection_to_the_title(open_app):
    hands = open_app()
    hands.click("join")
    hands.type("den")
    hands.key(pygame.K_RETURN)
    hands.until(lambda: "den is out of bounds" in hands.words())
    hands.key(pygame.K_ESCAPE)
    assert isinstance(hands.app.screens.top, Join)
    hands.key(pygame.K_ESCAPE)
    assert isinstance(hands.app.screens.top, Title)


@pytest.mark.parametrize("content", [b"music = 400", b"music = ", b"\xff\xfe\x00"])
def test_a_damaged_settings_file_is_named_and_never_overwritten(open_app, tmp_path, content):
    path = tmp_path / "settings.toml"
    path.write_bytes(content)
    hands = open_app()
    assert str(path) in hands.app.window.toast.text
    hands.key(pygame.K_F11)
    assert path.read_bytes() == content


def test_settings_may_have_a_byte_order_mark_capitals_and_keys_from_a_later_version(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_bytes(b"\xef\xbb\xbfmusic = 10\r\nlanguage = 'IT '\r\nlater = true\r\n")
    file = SettingsFile(path)
    assert (file.settings.music, file.settings.language, file.save()) == (10, "it", None)
    assert "later = true" in path.read_text(encoding="utf-8")
