import pygame
import pytest
from pygame import FRect

from tavolata import make_bot
from tavolata_client.base.folders import data_folder, server_folder
from tavolata_client.base.translations import t
from tavolata_client.cli import learn, main
from tavolata_client.cli.parser import build_parser
from tavolata_client.features.lessons.card_placement import best_place
from tavolata_client.features.lessons.lesson_menu import LessonMenu
from tavolata_client.features.lessons.progress import unfinished_folder
from tavolata_client.features.lobby.screen import Lobby
from tavolata_client.platform.canvas import SAFE


def test_a_lesson_that_is_left_goes_on_from_the_same_card_and_is_no_real_match(enrol):
    reader = enrol()
    hands, reader.device = reader.hands, "keyboard"
    reader.follow(until=lambda: reader.card().startswith("Military worlds"))
    hands.key(pygame.K_ESCAPE)
    hands.click("leave")
    hands.frames(2)
    assert isinstance(hands.app.screens.top, LessonMenu) and hands.sees(("resume", "galaxy"))
    hands.click("back")
    hands.click("continue")
    hands.until(reader.card)
    assert reader.card().startswith("Military worlds") and "5 of 18" in reader.card()
    assert not server_folder().exists() and hands.app.window.settings.lessons_done == []


def test_a_skipped_lesson_plays_on_to_its_end_with_no_tick_and_a_real_game_can_follow(enrol):
    reader = enrol()
    hands, table = reader.hands, reader.hands.app.screens.top
    hands.key(pygame.K_RETURN)
    hands.key(pygame.K_RETURN)
    assert "1 of 18" in reader.card(), "one press too many must not dismiss an unread card"
    reader.press(t("learn.skip"))
    reader.press(t("learn.stop.alone"))
    hands.frames(2, 0.5)
    assert not reader.card()
    reader.press("Develop")
    reader.press("Play it")
    hands.until(lambda: table.view.phases)
    assert not reader.card() and hands.app.window.settings.lessons_done == []

    def ended():
        if table.decision:
            table.session.answer(make_bot("galaxy", "easy", 1).choose(table.view, table.decision))
        return table.ceremony

    hands.unseen_until(ended, 0.5)
    hands.until(lambda: reader.sees(t("learn.real_game")), 0.5)
    assert hands.app.window.settings.games_played == ["galaxy"] and unfinished_folder("galaxy") is None
    reader.press(t("learn.real_game"))
    hands.until(lambda: isinstance(hands.app.screens.top, Lobby))
    assert hands.app.visit.plan.lesson is None and not hands.sees("learn")


def test_the_lobby_offers_the_lesson_to_a_newcomer(open_app):
    hands = open_app()
    hands.click("play")
    hands.until(lambda: isinstance(hands.app.screens.top, Lobby) and hands.sees("start"))
    hands.click("learn")
    hands.until(lambda: "Welcome to Galaxy" in hands.words())


def test_the_learn_command_opens_the_lesson(open_app):
    hands = open_app(app=learn.prepare(build_parser().parse_args(["learn", "galaxy"])))
    hands.until(lambda: "Welcome to Galaxy" in hands.words())
    hands.app.end_visit()
    assert isinstance(hands.app.screens.top, LessonMenu)


def test_the_learn_command_names_the_games_that_have_a_lesson(capsys):
    assert main(["learn", "chess"]) == 2
    assert "galaxy" in capsys.readouterr().err


def test_a_folder_that_cannot_be_made_is_reported(open_app):
    hands = open_app()
    (data_folder() / "lessons").write_text("in the way", encoding="utf-8")
    hands.click("learn")
    hands.click(("begin", "galaxy"))
    assert hands.app.visit is None and "lessons" in hands.app.window.toast.text


@pytest.mark.parametrize("thing", [FRect(77, 800, 300, 200), FRect(77, 43, 1000, 994), FRect(77, 400, 1766, 637)])
def test_the_card_keeps_off_what_it_talks_about(thing):
    place = best_place((680, 300), SAFE, SAFE.bottomleft, [thing], [], None)
    assert SAFE.contains(place) and not place.colliderect(thing)
