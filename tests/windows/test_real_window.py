"""A real window, worked through Windows' own mouse input. It needs Windows, or Wine: see tools/checks/windows.py.

Run this folder by itself, and leave the mouse alone meanwhile.
"""

import ctypes
from ctypes import wintypes

import pygame
import pytest

from tavolata import make_bot
from tavolata_client.app.app import App
from tavolata_client.base.translations import set_language
from tavolata_client.features.settings import SettingsScreen
from tavolata_client.session.local_server import LocalServer
from tests.driver.galaxy import play_match
from tests.driver.input_driver import InputDriver

user32 = ctypes.windll.user32
LEFT_DOWN, LEFT_UP = 0x2, 0x4
WM_CLOSE = 0x10
UNAWARE_OF_SCALE = 0
POINTS = (640, 360)


class Mouse(InputDriver):
    """Aims at the pixels in which a target is drawn, with no help from the client's own reckoning of the pointer."""

    @property
    def handle(self):
        return user32.FindWindowW(None, "Tavolata")

    @property
    def pixels(self):
        box = wintypes.RECT()
        user32.GetClientRect(self.handle, ctypes.byref(box))
        return box.right, box.bottom

    def click_at(self, position):
        zoom = self.pixels[0] / self.app.window.display.window.size[0]
        point = wintypes.POINT(round(position[0] * zoom), round(position[1] * zoom))
        user32.ClientToScreen(self.handle, ctypes.byref(point))
        user32.SetCursorPos(point.x, point.y)
        for action in (LEFT_DOWN, LEFT_UP):
            user32.mouse_event(action, 0, 0, 0, 0)
        self.frames(1)


@pytest.fixture
def mouse(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "windows")
    # These clicks come faster than a person's, and must not be taken for double ones.
    monkeypatch.setenv("SDL_MOUSE_DOUBLE_CLICK_TIME", "0")
    app = App(POINTS)
    app.window.settings.name, app.window.settings.speed, app.window.settings.tips = "Ada", 50, False
    mouse = Mouse(app)
    user32.SetForegroundWindow(mouse.handle)
    mouse.frames(2, 1.0)
    yield mouse
    app.close()
    LocalServer.wait_until_stopped()
    pygame.event.clear()
    set_language("en")


def test_the_window_is_drawn_at_the_screens_own_scale(mouse):
    awareness = user32.GetAwarenessFromDpiAwarenessContext(user32.GetWindowDpiAwarenessContext(mouse.handle))
    assert awareness != UNAWARE_OF_SCALE
    scale = user32.GetDpiForWindow(mouse.handle) / 96
    assert mouse.pixels == mouse.app.window.display.canvas.surface.size == tuple(round(side * scale) for side in POINTS)


@pytest.mark.parametrize("fullscreen", [False, True])
def test_a_click_on_a_buttons_far_corner_lands_and_one_beyond_it_does_not(mouse, fullscreen):
    mouse.app.window.set_fullscreen(fullscreen)
    mouse.frames(3, 1.0)
    box = mouse.app.screens.top.focus.targets["settings"].box
    for margin, lands in ((12, False), (-12, True)):
        mouse.click_at(mouse.in_window(box.inflate(margin, margin).bottomright))
        assert isinstance(mouse.app.screens.top, SettingsScreen) == lands


def test_a_whole_match_is_played_from_the_title_and_the_close_button_asks_only_during_it(mouse):
    def try_to_close(table):
        if not asked:
            user32.PostMessageW(mouse.handle, WM_CLOSE, 0, 0)
            mouse.until(lambda: mouse.sees("quit"))
            asked.append(mouse.app.window.running)
            mouse.click("cancel")

    asked = []
    mouse.click("play")
    mouse.until(lambda: mouse.sees("start") and not mouse.app.screens.top.focus.targets["start"].refusal)
    mouse.click("start")
    answers = play_match(mouse, make_bot("galaxy", "normal", seed=1), mouse.click, try_to_close)
    mouse.until(lambda: mouse.sees("rematch"))
    assert asked == [True] and len(answers) > 10 and "Ada" in mouse.words()
    user32.PostMessageW(mouse.handle, WM_CLOSE, 0, 0)
    mouse.until(lambda: not mouse.app.window.running)
