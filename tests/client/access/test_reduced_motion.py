import pygame
import pytest

from tavolata import new_match
from tavolata_client.features.settings import SettingsScreen
from tavolata_client.games.medioevo.showcase.player_screen import BattlePlayer
from tavolata_client.games.medioevo.showcase.playlist import set_piece
from tests.support.seated import Seated

SCENES = {
    "title": lambda hands: None,
    "settings": lambda hands: hands.app.screens.push(SettingsScreen(hands.app.window)),
    "galaxy": lambda hands: Seated(hands, new_match("galaxy", 2, 1)),
    "battle": lambda hands: hands.app.screens.push(BattlePlayer(hands.app.window, set_piece("charge"))),
}


def moves(hands):
    frames = set()
    for _ in range(3):
        hands.frames(1, 0.17)
        frames.add(pygame.image.tobytes(hands.app.window.display.canvas.surface, "RGB"))
    return len(frames) > 1


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("scene", SCENES)
def test_a_screen_keeps_still_under_reduced_motion_and_only_then(open_app, scene, reduced):
    hands = open_app((320, 180))
    hands.app.window.settings.reduced_motion, hands.app.window.settings.tips = reduced, False
    hands.frames(1)
    SCENES[scene](hands)
    hands.app.window.settings.speed = 1
    hands.frames(2, 0.5)
    if scene == "battle":
        hands.app.screens.top.performance.stage.think(hands.app.window.display.canvas, budget=float("inf"))
    hands.frames(1, 0.3)
    assert moves(hands) != reduced
