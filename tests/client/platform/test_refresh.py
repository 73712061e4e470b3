"""The window's own loop in front of a simulated monitor, on a simulated clock."""

import math
import random
from itertools import pairwise

import pygame
import pytest

from tavolata_client.platform import display, frame_pacing


class Monitor:
    """Notes when each frame appears. A frame takes up to 4 ms to draw, and a sleep up to 1 ms too long."""

    def __init__(self, app, monkeypatch, hertz, *, vsync=True):
        self.now, self.shown = 0.0, []
        self._app, self._hertz, self._vsync, self._chance = app, hertz, vsync, random.Random(1)
        monkeypatch.setattr(frame_pacing, "time", self)
        monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [int(hertz)])
        monkeypatch.setattr(app.compositor, "draw", lambda *_: self._work(0.004))
        monkeypatch.setattr(app.window.display, "present", self._present)

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        self._work(0.001)

    def _work(self, most):
        self.now += self._chance.uniform(0, most)

    def _present(self):
        self._work(0.002)
        if self._vsync:
            self.now = (math.floor(self.now * self._hertz) + 1) / self._hertz
        self.shown.append(self.now)
        self._app.window.running = len(self.shown) < 300


@pytest.mark.parametrize(("driver", "vsync"), [("x11", True), ("windows", True), ("cocoa", True), ("dummy", False)])
def test_a_window_on_a_screen_waits_for_the_refresh(open_app, monkeypatch, driver, vsync):
    asked, renderer = [], display.Renderer
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(display, "Renderer", lambda window, vsync=False: asked.append(vsync) or renderer(window))
    open_app()
    assert asked == [vsync]


@pytest.mark.parametrize(
    ("hertz", "refreshes"), [(30, 1), (50, 1), (59.94, 1), (60, 1), (75, 1), (119.88, 2), (144, 2), (165, 2), (240, 4)]
)
def test_every_frame_stays_for_the_same_number_of_refreshes(open_app, monkeypatch, hertz, refreshes):
    app = open_app((160, 90)).app
    monitor, began = Monitor(app, monkeypatch, hertz), app.window.time
    app.loop()
    app.close()
    assert {round((later - earlier) * hertz) for earlier, later in pairwise(monitor.shown)} == {refreshes}
    assert app.window.time - began == pytest.approx(monitor.shown[-2])


@pytest.mark.parametrize("hertz", [0, 60, 240], ids=["unknown", "60", "240"])
def test_the_clock_caps_the_frames_where_the_driver_ignores_vsync(open_app, monkeypatch, hertz):
    app = open_app((160, 90)).app
    monitor = Monitor(app, monkeypatch, hertz, vsync=False)
    app.loop()
    app.close()
    assert 60 <= len(monitor.shown) / monitor.now < 75


def test_a_minimised_window_turns_ten_times_a_second(open_app, monkeypatch):
    hands = open_app((160, 90))
    monitor, turns = Monitor(hands.app, monkeypatch, 60), []
    monkeypatch.setattr(
        hands.app.window.toast, "update", lambda _: hands.app.window.quit() if monitor.now > 2 else turns.append(1)
    )
    hands.post(pygame.WINDOWMINIMIZED)
    hands.app.loop()
    hands.app.close()
    assert (len(turns), monitor.shown) == (pytest.approx(21, abs=1), [])
