"""The caret and the selection, worked with real events."""

import random
import unicodedata

import pygame
import pytest
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RIGHT, K_a, K_c, K_v, K_x
from pygame import KMOD_ALT as ALT
from pygame import KMOD_CTRL as CTRL
from pygame import KMOD_META as COMMAND
from pygame import KMOD_SHIFT as SHIFT

from tavolata_client.app.app import App
from tavolata_client.app.registry import CLIENT_GAMES
from tavolata_client.features.lobby.hosting import Hosting
from tavolata_client.features.lobby.join import Join
from tavolata_client.features.lobby.open_table import OpenTable
from tavolata_client.features.lobby.screen import Lobby
from tavolata_client.features.lobby.seat_editor import SeatEditor
from tavolata_client.features.reference.screen import Reference
from tavolata_client.platform import theme
from tavolata_client.session.local_server import LocalServer
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.table.chat.screen import Chat
from tavolata_client.ui.screen_keyboard import ScreenKeyboard
from tests.driver.gamepad_driver import first_step
from tests.support.couch import Friends
from tests.support.servers import server_thread

FAMILY = "👨\u200d👩\u200d👧"
SIXTEEN_LETTERS = "Éléonore Déséréè"


def work(hands, *steps):
    for step in steps:
        if isinstance(step, str):
            hands.type(step)
        else:
            hands.key(*step if isinstance(step, tuple) else (step,))


def kept(hands):
    hands.key(pygame.K_RETURN)
    return hands.app.window.settings.name


def paste(hands, words):
    pygame.scrap.put_text(words)
    hands.key(K_v, CTRL)


def written(hands, words):
    return next(line for line in reversed(hands.app.window.display.canvas.written) if line.text == words)


def point_after(hands, words, count):
    line, canvas = written(hands, words), hands.app.window.display.canvas
    return hands.in_window((line.box.left + canvas.text_width(words[:count], line.size), line.box.centery))


def drag(hands, start, end, frames=1):
    hands.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    hands.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0))
    hands.frames(frames)
    hands.post(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
    hands.frames(1)


@pytest.mark.parametrize(
    ("steps", "name"),
    [
        (["Mrta", K_LEFT, K_LEFT, K_LEFT, "a"], "Marta"),
        (["xMart", K_HOME, K_DELETE, K_END, "a"], "Marta"),
        (["Ann", K_HOME, K_LEFT, K_BACKSPACE, K_RIGHT, "-", K_END, K_RIGHT, K_DELETE], "A-nn"),
        (["Ann", (K_a, CTRL), "Bo"], "Bo"),
        (["Ann", (K_a, COMMAND), K_DELETE, "Bo"], "Bo"),
        (["Ann", (K_a, CTRL | ALT), "ą"], "Anną"),
        (["Anna", (K_LEFT, SHIFT), (K_LEFT, SHIFT), (K_RIGHT, SHIFT), "e"], "Anne"),
        (["Anna", K_LEFT, (K_HOME, SHIFT), K_RIGHT, "i"], "Annia"),
        (["Anna", K_HOME, K_RIGHT, (K_END, SHIFT), K_LEFT, "r"], "Arnna"),
        (["Ann Lee", (K_LEFT, CTRL), "Mc"], "Ann McLee"),
        (["Ann Lee", K_HOME, (K_RIGHT, ALT), "a"], "Anna Lee"),
        (["Ann Lee", (K_LEFT, COMMAND), "Jo"], "JoAnn Lee"),
        (["Ann Lee", (K_BACKSPACE, CTRL), "Wu"], "Ann Wu"),
        (["Ann Lee", K_HOME, (K_DELETE, CTRL), "Bo"], "Bo Lee"),
        (["Ann Lee", (K_LEFT, CTRL | SHIFT), (K_x, CTRL), K_HOME, (K_v, CTRL), " "], "Lee Ann"),
        (["Bo", (K_a, CTRL), (K_c, COMMAND), K_END, (K_c, CTRL), (K_v, CTRL)], "BoBo"),
        (["Zoe\u0308", K_LEFT, "-"], "Zo-ë"),
        (["Zoe\u0308", K_BACKSPACE], "Zo"),
        (["Zoe", "\u0308", "y"], "Zoëy"),
        ([f"A{FAMILY}🇮🇹👍🏽", K_BACKSPACE, K_LEFT, K_LEFT, "-"], f"A-{FAMILY}🇮🇹"),
        (["علی", "\u200c", "رضا"], "علی\u200cرضا"),
        (["\u200d", "A", "\u200d", "\0n\u200b", K_LEFT, "n"], "Ann"),
        (["אב", K_RIGHT, "ג"], "אגב"),
        (["x" * 19 + "y", K_HOME, "z"], "x" * 19 + "y"),
    ],
)
def test_a_name_is_edited_at_the_caret(naming, steps, name):
    hands = naming()
    work(hands, *steps)
    assert (hands.app.screens.top.focus.id, kept(hands)) == ("name", name)


@pytest.mark.parametrize(("typed", "key"), [("Ann", pygame.K_TAB), ("Ann", pygame.K_DOWN), ("", K_LEFT)])
def test_the_keyboard_can_leave_a_field(naming, typed, key):
    hands = naming(typed)
    hands.key(key)
    assert hands.app.screens.top.focus.id == "cancel"


def test_a_click_places_the_caret_a_drag_selects_and_a_double_click_takes_a_word(naming):
    hands = naming("Mrta Rossi")
    hands.click_at(point_after(hands, "Mrta Rossi", 1))
    hands.type("a")
    drag(hands, point_after(hands, "Marta Rossi", 11), point_after(hands, "Marta Rossi", 8))
    hands.type("ma")
    inside = point_after(hands, "Marta Roma", 2)
    hands.click_at(inside)
    hands.post(pygame.MOUSEBUTTONDOWN, pos=inside, button=pygame.BUTTON_LEFT, clicks=2)
    hands.post(pygame.MOUSEBUTTONUP, pos=inside, button=pygame.BUTTON_LEFT)
    hands.type("Eva")
    assert kept(hands) == "Eva Roma"


def test_the_selection_and_the_caret_are_drawn_where_they_are(naming):
    hands = naming("Ann Lee", (1920, 1080))
    hands.key(K_LEFT, CTRL | SHIFT)
    surface, top = hands.app.window.display.canvas.surface, written(hands, "Ann Lee").box.centery - 15
    plain, caret, selected = (surface.get_at((point_after(hands, "Ann Lee", n)[0], top))[:3] for n in (2, 4, 6))
    assert caret == theme.GOLD and len({plain, caret, selected}) == 3


def test_a_long_text_scrolls_to_the_caret_and_under_a_drag(open_app):
    hands = open_app()
    hands.app.screens.push(Join(hands.app.menus))
    work(hands, K_END, "first" + "-" * 70 + "last")

    def ends_in_view():
        return "first-" in hands.words(), "-last" in hands.words()

    assert ends_in_view() == (False, True)
    hands.key(K_HOME)
    assert ends_in_view() == (True, False)
    box = hands.app.screens.top.focus.target.box
    drag(hands, hands.in_window((box.left + 4, box.centery)), hands.in_window((box.right + 20, box.centery)), 60)
    assert ends_in_view() == (False, True)
    hands.type("den")
    assert written(hands, "den")


def test_no_run_of_keys_and_clicks_breaks_a_field(naming):
    chance, hands = random.Random(1), naming()
    box = hands.app.screens.top.focus.target.box
    signs = ["WWWW", *"a 1😀🇮אبक\u094d\u0301\u200d\u200c\ufe0f\n\0"]
    keys = [K_LEFT, K_RIGHT, K_HOME, K_END, K_DELETE, K_BACKSPACE, K_a, K_x, K_v]
    for _ in range(80):
        points = [hands.in_window((box.left + chance.uniform(5, box.width - 5), box.centery)) for _ in range(2)]
        drag(hands, *points, frames=0)
        work(hands, "".join(chance.choices(signs, k=6)), (chance.choice(keys), chance.choice([0, SHIFT, CTRL])))
        hands.app.screens.top.focus.id = "name"
        field = hands.app.screens.top.field
        assert 0 <= field.selection[0] <= field.selection[1] <= len(field.shown) <= 20


def edits_at_the_caret(hands, shown="Marta"):
    hands.frames(1)
    field = hands.app.screens.top.focus.id
    work(hands, "xMrta", K_LEFT, K_LEFT, K_LEFT, "a", K_HOME, K_DELETE)
    assert (hands.app.screens.top.focus.id, shown in hands.words().split()) == (field, True)


def test_the_search_of_the_reference_has_a_caret_and_the_grid_keeps_its_arrows(open_app):
    hands = open_app()
    hands.app.screens.push(screen := Reference(hands.app.window, CLIENT_GAMES))
    work(hands, K_RIGHT)
    assert screen.reader.chosen == 1
    work(hands, "kight", K_HOME, K_RIGHT, "n")
    assert (screen.reader.query, screen.focus.id) == ("knight", "search")
    box = screen.focus.target.box
    drag(hands, point_after(hands, "knight", 1), hands.in_window((box.right - 40, box.bottom + 90)))
    hands.type("ing")
    assert screen.reader.query == "king"


def test_the_fields_of_a_table_have_a_caret(open_app):
    hands = open_app()
    app = hands.app
    app.begin_visit(visit := Visit(VisitPlan(["Ada"], "galaxy"), LocalServer.start(lan=False)))
    hands.unseen_until(lambda: app.context.couch.seats and isinstance(app.screens.top, Lobby))
    for screen in (SeatEditor(OpenTable(app.context), 0), Chat(app.context), Hosting(app.window, visit)):
        app.screens.push(screen)
        if isinstance(screen, Hosting):
            hands.click("password")
        edits_at_the_caret(hands)
        app.screens.close_top()


def at_a_locked_door(hands, server):
    hands.app.begin_visit(Visit(VisitPlan(["Ada"]), server.address))
    hands.until(lambda: hands.sees("password"))


def is_let_in(hands):
    hands.key(pygame.K_RETURN)
    hands.until(lambda: hands.app.visit.online or hands.app.visit.failure)
    return hands.app.visit.online


def test_a_password_has_a_caret_and_is_never_copied(open_app, tmp_path):
    with server_thread(tmp_path / "other", password="Marta") as server:
        hands = open_app()
        at_a_locked_door(hands, server)
        edits_at_the_caret(hands, "•••••")
        pygame.scrap.put_text("before")
        work(hands, (K_a, CTRL), (K_c, CTRL), (K_x, CTRL))
        assert (pygame.scrap.get_text(), is_let_in(hands)) == ("before", True)


@pytest.mark.parametrize("pasted", ["città\n", "città\r\n", "citta\u0300", "\ufeffcittà "])
def test_a_pasted_password_lets_a_guest_in(open_app, tmp_path, pasted):
    with server_thread(tmp_path / "other", password="città") as server:
        hands = open_app()
        at_a_locked_door(hands, server)
        paste(hands, pasted)
        assert is_let_in(hands)


def test_a_name_with_separate_accents_is_counted_in_letters(naming):
    hands = naming()
    paste(hands, unicodedata.normalize("NFD", SIXTEEN_LETTERS) + "\n")
    assert kept(hands) == SIXTEEN_LETTERS


def test_such_a_name_is_read_from_the_settings(open_app, tmp_path):
    name = unicodedata.normalize("NFD", SIXTEEN_LETTERS)
    (tmp_path / "settings.toml").write_text(f'name = "{name}"\n[keys]\nlog = "e\u0300"\n', encoding="utf-8")
    app = App((320, 180))
    read = app.window.settings.name, app.window.settings.keys
    open_app(app=app)
    assert read == (SIXTEEN_LETTERS, {"log": ["è"]})


def test_a_pad_moves_the_caret_with_keys_on_the_screen_and_leaves_the_field_with_its_cross(naming):
    sofa = Friends(naming().app, 1)

    def press(key):
        while sofa.app.screens.top.focus.id != key:
            sofa.pad.press(first_step(sofa.app.screens.top.focus, key, shoulders=False))
        sofa.pad.press("a")

    try:
        sofa.type("mrtax")
        assert isinstance(sofa.app.screens.top, ScreenKeyboard)
        sofa.pad.press("lb")
        press("caret_left")
        sofa.pad.press("x")
        sofa.pad.press("lb")
        for key in ("caret_left",) * 4 + ("caret_right",):
            press(key)
        sofa.type("a")
        sofa.pad.press("b")
        sofa.pad.press("left")
        assert (sofa.app.screens.top.focus.id, "marta" in sofa.words().split()) == ("cancel", True)
    finally:
        sofa.put_away()
