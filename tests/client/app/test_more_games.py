"""The way in to a game that has no tile on the title."""

import pytest

from tavolata_client.app.registry import CLIENT_GAMES
from tavolata_client.app.title import navigation
from tavolata_client.base.translations import LANGUAGES
from tavolata_client.features.lobby.screen import Lobby
from tests.client.app.test_title import finish_a_match
from tools.checks.text_check import faults


def test_there_is_no_door_to_more_games_while_each_has_its_own_way_in(open_app, monkeypatch):
    monkeypatch.setattr(navigation, "_WITH_A_WAY_IN", tuple(CLIENT_GAMES))
    hands = open_app()
    assert hands.sees("host") and not hands.sees("more_games")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_with_no_tile_is_reached_from_the_title(open_app, monkeypatch, language):
    monkeypatch.setattr(navigation, "_WITH_A_WAY_IN", ("galaxy", "medioevo"))
    hands = open_app(language=language)
    finish_a_match(hands.app)
    hands.frames(1, 2)
    assert hands.sees("scoreboard") and not faults(hands.app.window.display.canvas)
    hands.press("more_games")
    hands.until(lambda: hands.sees("duel"))
    assert not hands.sees("galaxy")
    hands.click("duel")
    hands.until(lambda: isinstance(hands.app.screens.top, Lobby))
    assert (hands.app.visit.at.table.game, hands.app.visit.hosting) == ("duel", False)
