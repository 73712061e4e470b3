"""One process with no window serves any game, to seats that speak different languages."""

import json
import subprocess
import sys

import pytest

from tavolata_client.app.registry import CLIENT_GAMES
from tavolata_client.prompts.registry import GAME_PROMPTS


def said_by_a_fresh_process(game, *languages):
    """A fresh process has cached no words yet. It fails if pygame is ever imported."""
    command = [sys.executable, "-m", "tests.support.two_seats", game, *languages]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def test_every_game_that_the_window_shows_has_prompts():
    assert GAME_PROMPTS.keys() == CLIENT_GAMES.keys()


@pytest.mark.parametrize("game", GAME_PROMPTS)
def test_two_seats_in_one_process_are_each_told_everything_in_their_own_language(game):
    english, italian = (said_by_a_fresh_process(game, language, language) for language in ("en", "it"))
    first, second = said_by_a_fresh_process(game, "en", "it")
    assert first == english[0] and second == italian[1]
    assert first != italian[0] and second != english[1]
