"""The reference, worked by real input."""

import random

import pygame
import pytest

from tavolata import new_match
from tavolata_client.app.registry import CLIENT_GAMES
from tavolata_client.app.title import Title
from tavolata_client.features.reference.screen import Reference
from tavolata_client.ui.screen_keyboard import ScreenKeyboard
from tests.driver.gamepad_driver import GamepadDriver
from tests.driver.virtual_pad import VirtualPad
from tests.support.seated import Seated


@pytest.fixture
def hands(open_app):
    hands = open_app(size=(480, 270))
    hands.app.screens.push(Reference(hands.app.window, CLIENT_GAMES))
    hands.frames(2)
    return hands


@pytest.fixture
def pad(hands):
    pad = VirtualPad(hands)
    yield pad
    pad.detach()


def reading(hands):
    screen = next(screen for screen in hands.app.screens if isinstance(screen, Reference))
    return screen.reader.entry and screen.reader.entry.article.key


def keys(hands, *pressed):
    for key in pressed:
        hands.key(key)


def test_the_mouse_opens_a_game_a_shelf_an_article_and_a_link_and_comes_back(hands):
    for target in (("book", "medioevo"), ("shelf", "technologies"), ("tile", 3)):
        hands.click(target)
    assert "Build castles." in hands.words()
    hands.hover(("tile", 7))
    assert reading(hands) == "masonry"
    hands.click(("link", 0))
    assert reading(hands) == "castle"
    hands.click("back")
    assert reading(hands) == "masonry"
    hands.click("back")
    assert isinstance(hands.app.screens.top, Title)


def test_the_wheel_and_the_arrows_on_screen_reach_every_card_and_only_those_in_view_are_listed(hands):
    reader = hands.app.screens.top.reader
    last = ("tile", len(reader.listed) - 1)
    pygame.event.post(pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=-1))
    hands.frames(1)
    assert [hands.sees(("tile", index)) for index in (3, 4, 15, 16)] == [False, True, True, False]
    for _ in range(4):
        hands.click("later")
    hands.click(last)
    assert reader.entry == reader.listed[-1]
    hands.click("earlier")
    assert not hands.sees(last)
    assert reader.chosen in reader.in_view


def test_the_arrows_run_through_a_shelf_and_into_the_next(hands):
    reader = hands.app.screens.top.reader
    keys(hands, pygame.K_RIGHT, *[pygame.K_DOWN] * 5)
    assert hands.app.screens.top.focus.id == ("tile", 21)
    assert reader.entry.article.name.shown in hands.words()
    keys(hands, pygame.K_LEFT, pygame.K_LEFT)
    assert (reader.shelf.key, reader.chosen) == ("worlds", 20)
    keys(hands, pygame.K_DOWN, pygame.K_RIGHT)
    assert (reader.shelf.key, hands.app.screens.top.focus.id) == ("military", ("tile", 0))


def test_the_keys_reach_the_links_without_losing_the_article(hands):
    article = hands.app.screens.top.reader.entry.article
    keys(hands, pygame.K_RETURN, pygame.K_LEFT)
    assert hands.app.screens.top.focus.id == ("tile", 0)
    keys(hands, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN)
    assert reading(hands) == article.related[1]
    hands.press(("book", "medioevo"))
    assert reading(hands) == "light"


def test_typing_anywhere_searches_at_each_letter(hands):
    for letter in "old e":
        hands.key(pygame.key.key_code("space" if letter == " " else letter))
        hands.type(letter)
    assert reading(hands) == "card.old-earth"
    hands.type("z")
    assert "Nothing matches “old ez”." in hands.words()
    keys(hands, pygame.K_RETURN, pygame.K_DOWN, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_RETURN)
    assert (reading(hands), hands.app.screens.top.focus.id) == ("card.old-earth", ("tile", 0))
    hands.key(pygame.K_ESCAPE)
    assert hands.app.screens.top.reader.query == ""
    hands.key(pygame.K_ESCAPE)
    assert isinstance(hands.app.screens.top, Title)


def test_it_can_open_on_a_search(hands):
    hands.app.screens.push(Reference(hands.app.window, CLIENT_GAMES, "duel", "knight"))
    assert hands.app.screens.top.reader.entry.article.key == "knight"


def test_a_pad_browses_both_games_without_typing(hands, pad):
    for button in ("x", "rb", "right"):
        pad.press(button)
    assert reading(hands) == "merchant-ship"
    for button in ("a", "right", "a"):
        pad.press(button)
    assert reading(hands) == "route"
    pad.press("lb")
    pad.press("lb")
    assert reading(hands) == "table.emblem"
    pad.press("b")
    assert isinstance(hands.app.screens.top, Title)


def test_a_pad_searches_by_the_keys_on_screen(hands, pad):
    thumbs = GamepadDriver(hands.app)
    thumbs.pad = pad
    pad.press("y")
    assert isinstance(hands.app.screens.top, ScreenKeyboard)
    thumbs.type("sappe")
    assert reading(hands) == "card.sappers"
    pad.press("start")
    assert hands.app.screens.top.focus.id == ("tile", 0)


@pytest.mark.parametrize("game", ["galaxy", "medioevo"])
def test_the_rules_panel_opens_it_on_its_game_and_the_match_is_untouched(open_app, game):
    hands = open_app(size=(480, 270))
    seated = Seated(hands, new_match(game, 2, seed=1))
    decision, before = seated.table.decision, len(seated.answers)
    hands.key(pygame.K_F1)
    hands.press("reference")
    assert hands.app.screens.top.reader.book.game == game
    hands.type("tower")
    keys(hands, pygame.K_RETURN, pygame.K_RETURN, pygame.K_RETURN, *[pygame.K_ESCAPE] * 4)
    assert hands.app.screens.top is seated.table
    assert (seated.table.decision, len(seated.answers)) == (decision, before)


def test_no_run_of_keys_breaks_it_or_loses_the_way_out(hands):
    rng, screen = random.Random(1), hands.app.screens.top
    presses = [pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RETURN] * 2
    presses += [pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_BACKSPACE, pygame.K_PAGEDOWN, pygame.K_PAGEUP]
    for _ in range(120):
        if rng.random() < 0.1:
            hands.type(rng.choice("aerz "))
        else:
            hands.key(rng.choice(presses))
        hands.app.screens[1:] = [screen]
        assert screen.reader.entry is None or screen.reader.chosen in screen.reader.in_view
    for _ in range(3):
        if hands.app.screens.top is screen:
            hands.key(pygame.K_ESCAPE)
    assert isinstance(hands.app.screens.top, Title)


def test_a_click_in_the_frame_that_changes_the_book_does_not_open_a_shelf_of_the_old_one(hands):
    for position in [hands.hover(("book", "medioevo")), hands.hover(("shelf", "actions"))]:
        hands.post(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
    hands.frames(1)
    reader = hands.app.screens.top.reader
    assert reader.book.game == "medioevo" and reader.shelf in reader.book.shelves
