from types import SimpleNamespace

import pygame
import pytest

from tavolata_client.base.settings import SettingsFile
from tavolata_client.base.translations import language
from tavolata_client.cli.parser import language_asked_for
from tavolata_client.features.settings import SettingsScreen
from tavolata_client.platform.system_language import spoken


def open_page(hands, page):
    hands.app.screens.push(SettingsScreen(hands.app.window))
    hands.press(("page", page))
    return hands


@pytest.fixture
def system(monkeypatch):
    def become(platform, preferred=(), **variables):
        monkeypatch.setattr("tavolata_client.platform.system_language.sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": one} for one in preferred])
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return become


@pytest.mark.parametrize(
    ("platform", "preferred", "variables", "expected"),
    [
        ("linux", (), {"LANG": "it_CH.UTF-8"}, "it"),
        ("linux", (), {"LANG": "it_IT.UTF-8", "LC_ALL": "C"}, "en"),
        ("linux", (), {"LANG": "de_DE.UTF-8", "LANGUAGE": "de:it:en"}, "it"),
        ("linux", (), {}, "en"),
        ("win32", ("it",), {"LANG": "en_US.UTF-8"}, "it"),
        ("darwin", ("fr", "en", "it"), {}, "en"),
        ("darwin", ("it",), {"LANGUAGE": "en"}, "en"),
    ],
)
def test_the_systems_first_language_that_we_have_is_spoken(system, platform, preferred, variables, expected):
    system(platform, preferred, **variables)
    assert spoken("system") == expected


def test_the_flag_comes_before_the_setting_and_the_setting_before_the_system(open_app, system):
    system("linux", LANG="it_IT.UTF-8")
    hands = open_page(open_app((320, 180)), "language")
    assert (language(), language_asked_for([]), language_asked_for(["--lang", "en"])) == ("it", "it", "en")
    hands.press(("language", "en"))
    assert "System language" in hands.words()
    assert (language_asked_for([]), language_asked_for(["--lang=it"])) == ("en", "it")
    hands.press(("language", "system"))
    assert (language(), SettingsFile().settings.language) == ("it", "system")


def test_the_access_page_enlarges_text_and_brings_the_tips_back(open_app):
    hands = open_page(open_app((320, 180)), "access")
    hands.app.window.settings.tips, hands.app.window.settings.tips_seen = True, ["some tip"]
    hands.press("large_text")
    hands.press("tips")
    assert (SettingsFile().settings.large_text, SettingsFile().settings.tips) == (True, False)
    hands.press("tips_again")
    assert (SettingsFile().settings.tips, SettingsFile().settings.tips_seen) == (True, [])


def test_the_speed_has_the_languages_decimal_mark(open_app):
    assert "×1,5" in open_page(open_app((320, 180), speed=1.5, language="it"), "screen").words()


def test_a_click_on_a_volumes_bars_sets_it(open_app):
    hands = open_page(open_app((320, 180)), "sound")
    row = hands.app.screens.top.focus.targets["effects"].box
    hands.click_at(hands.in_window((row.centerx - 150, row.centery)))
    assert SettingsFile().settings.effects == 10
