"""Keyboards that are not American. Each event has what a real one has: the key's place, and what it prints."""

import pygame
import pytest

from tavolata import new_match
from tavolata_client.features.settings import SettingsScreen
from tavolata_client.platform.input.commands import Command, Press, Steering
from tests.support.seated import Seated

PLACES = "qwertyuiopasdfghjkl;zxcvbnm"
RUSSIAN = "йцукенгшщзфывапролджячсмить"
GREEK = ";ςερτυθιοπασδφγηξκλ´ζχψωβνμ"
AZERTY = "azertyuiopqsdfghjklmwxcvbn,"
BEPO = "bépoèwvdljauie,ctsrnàyx.k'q"  # With its W brought within these places.
SMALL = (320, 180)


def event(layout, place, kind=pygame.KEYDOWN, mod=0):
    code = pygame.KSCAN_SEMICOLON if place == ";" else getattr(pygame, f"KSCAN_{place.upper()}")
    return pygame.event.Event(kind, key=ord(layout[PLACES.index(place)]), scancode=code, mod=mod)


def tap(hands, layout, place, mod=0):
    """X11 types a letter that is not Latin even while Ctrl is held."""
    pygame.event.post(event(layout, place, mod=mod))
    if not (sign := layout[PLACES.index(place)]).isascii():
        hands.post(pygame.TEXTINPUT, text=sign)
    pygame.event.post(event(layout, place, pygame.KEYUP, mod))
    hands.frames(1)


def effect(hands, layout, place):
    """The command that a key gives, or else the way that it steers."""
    devices = hands.app.window.devices
    given, steering = devices.read(event(layout, place), typing=False), devices.steering()
    devices.read(event(layout, place, pygame.KEYUP), typing=False)
    return steering if given is Command.OTHER else given


@pytest.fixture
def switch_to(monkeypatch):
    """Stands in for SDL's table of keys, which only a real window can change."""

    def switch(hands, layout):
        codes = {ord(sign): event(layout, place).scancode for place, sign in zip(PLACES, layout, strict=True)}
        with monkeypatch.context() as patch:
            patch.setattr("tavolata_client.platform.input.key_layout._scancodes", lambda: codes)
            hands.post(pygame.KEYMAPCHANGED)
            hands.frames(1)

    return switch


@pytest.mark.parametrize("layout", [RUSSIAN, GREEK, AZERTY], ids=["russian", "greek", "azerty"])
def test_the_letters_work_and_the_map_is_steered_by_place(open_app, layout):
    hands = open_app(SMALL)
    assert [effect(hands, layout, place) for place in "lhit"] == [Command.LOG, Command.HELP, Command.HINT, Command.CHAT]
    assert [effect(hands, layout, place) for place in "wasdqez"] == [
        *(Steering(y=-1), Steering(x=-1), Steering(y=1), Steering(x=1)),
        *(Steering(zoom=-1), Steering(zoom=1), Steering()),
    ]


@pytest.mark.parametrize(("layout", "letter_a"), [(RUSSIAN, "a"), (GREEK, "a"), (AZERTY, "q")], ids=["ru", "el", "fr"])
def test_select_all_and_paste_work(naming, layout, letter_a):
    hands = naming("Ann")
    pygame.scrap.put_text("Жанна")
    tap(hands, layout, letter_a, pygame.KMOD_CTRL)
    tap(hands, layout, "v", pygame.KMOD_CTRL)
    hands.key(pygame.K_RETURN)
    assert hands.app.window.settings.name == "Жанна"


def test_the_keys_of_blind_picks_work_where_they_print_something_else(open_app):
    devices = open_app(SMALL).app.window.devices
    czech_two = pygame.event.Event(pygame.KEYDOWN, key=ord("ě"), scancode=pygame.KSCAN_2, mod=0)
    assert [devices.press(one) for one in (event(RUSSIAN, "p"), czech_two)] == [Press(0, "p"), Press(0, "2")]


@pytest.mark.parametrize(
    ("layout", "pan", "zoom_out", "hint"),
    [
        (AZERTY, "Z Q S D", "A", "I"),
        (RUSSIAN, "W/Ц A/Ф S/Ы D/В", "Q/Й", "I/Ш"),
        (GREEK, "W/ς A S/Σ D/Δ", "Q", "I"),
        (BEPO, "É A U I", "B", "D"),
        (PLACES, "W A S D", "Q", "I"),
    ],
    ids=["azerty", "russian", "greek", "bepo", "qwerty"],
)
def test_hints_name_keys_as_they_are_printed_before_any_is_pressed(open_app, switch_to, layout, pan, zoom_out, hint):
    hands = open_app(SMALL)
    switch_to(hands, layout)
    labels = hands.app.window.devices.labels
    assert (labels.for_the_map()["pan"], labels.key("zoom_out"), labels.key("hint")) == (pan, zoom_out, hint)
    assert effect(hands, layout, "i") is Command.HINT


def test_the_log_opens_under_a_russian_layout(open_app):
    hands = open_app(SMALL)
    table = Seated(hands, new_match("galaxy", 2, 1)).table
    tap(hands, RUSSIAN, "l")
    assert hands.app.screens.top is not table


@pytest.mark.parametrize(
    ("saved", "layout", "effects"),
    [
        ('log = ["д"]\nchat = ["ы"]', RUSSIAN, {"l": Command.LOG, "s": Command.CHAT}),
        ('log = ["j"]', RUSSIAN, {"j": Command.LOG, "l": Steering()}),
        ('log = ["z"]', AZERTY, {"w": Command.LOG, "z": Steering(y=-1)}),
        ('pan_up = ["w", "o"]', AZERTY, {"z": Steering(y=-1), "w": Steering()}),
        ('pan_up = ["z"]\npan_left = ["q"]\nzoom_out = ["a", "-"]', AZERTY, {"a": Steering(x=-1)}),
    ],
)
def test_saved_keys_are_named_by_what_they_print(open_app, tmp_path, saved, layout, effects):
    (tmp_path / "settings.toml").write_text(f"[keys]\n{saved}\n", encoding="utf-8")
    hands = open_app(SMALL)
    for place in PLACES:
        effect(hands, layout, place)
    assert {place: effect(hands, layout, place) for place in effects} == effects


@pytest.mark.parametrize("layout", [RUSSIAN, AZERTY], ids=["russian", "azerty"])
def test_a_key_bound_under_one_layout_is_all_that_is_saved_and_works_under_another(open_app, switch_to, layout):
    hands = open_app(SMALL)
    switch_to(hands, layout)
    hands.app.screens.push(SettingsScreen(hands.app.window))
    for target in (("page", "controls"), ("group", "table"), ("keys", "log", 0)):
        hands.click(target)
    tap(hands, layout, "j")
    switch_to(hands, PLACES)
    assert hands.app.window.settings.keys == {"log": ["j"]}
    assert [effect(hands, PLACES, place) for place in "jw"] == [Command.LOG, Steering(y=-1)]
