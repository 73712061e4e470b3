"""A trackpad's small and sideways scrolls, which SDL reports with no whole step."""

import pygame
import pytest

from tavolata import new_match
from tavolata_client.app.app import App
from tavolata_client.cli import replay
from tavolata_client.cli.parser import build_parser
from tavolata_client.features.replay.paged_list import PagedList
from tests.server.test_archive import FROZEN
from tests.support.seated import Seated

SLIGHT = [(0.0, -0.2), (0.0, 0.2), (1.0, 0.0), (-0.3, 0.0)]


def scroll(hands, across, up):
    hands.post(pygame.MOUSEWHEEL, x=int(across), y=int(up), precise_x=across, precise_y=up)
    hands.frames(1)


class Numbers(PagedList):
    def draw(self, canvas, widgets):
        self.shown = [number for _, number in self.rows(range(15))]


@pytest.mark.parametrize("slight", SLIGHT)
def test_a_list_turns_its_page_only_for_a_whole_step(open_app, slight):
    hands = open_app()
    hands.app.screens.push(numbers := Numbers(hands.app.window))
    hands.frames(1)
    scroll(hands, 0.0, -1.0)
    scroll(hands, *slight)
    assert numbers.shown[0] == 5
    scroll(hands, 0.0, 1.0)
    assert numbers.shown[0] == 0


def test_a_replay_steps_only_for_a_whole_step(open_app, monkeypatch):
    monkeypatch.setattr(replay, "open_window", lambda args: App((320, 180)))
    app = replay.prepare(build_parser().parse_args(["replay", str(FROZEN / "galaxy-export-1.tavolata")]))
    hands, feed = open_app(app=app), app.screens.top.feed
    for _ in range(3):
        scroll(hands, 0.0, -1.0)
    reached = feed.step
    for slight in SLIGHT:
        scroll(hands, *slight)
        assert feed.step == reached
    scroll(hands, 0.0, 1.0)
    assert feed.step < reached


def test_the_map_zooms_by_as_much_as_the_fingers_moved(open_app):
    hands = open_app()
    camera = Seated(hands, new_match("medioevo", 2, seed=1)).table.map.camera
    hands.app.window.settings.reduced_motion = True  # The camera then arrives at once.
    scroll(hands, 0.0, 1.0)
    before = camera.zoom
    scroll(hands, 0.0, 0.5)
    half_a_step = camera.zoom / before
    assert half_a_step > 1
    scroll(hands, 1.0, 0.0)
    # SDL adds the halves up, and reports a whole step with the second.
    hands.post(pygame.MOUSEWHEEL, x=0, y=1, precise_x=0.0, precise_y=0.5)
    hands.frames(1)
    assert camera.zoom / before == pytest.approx(half_a_step**2)
    scroll(hands, 0.0, -1.0)
    assert camera.zoom == pytest.approx(before)
