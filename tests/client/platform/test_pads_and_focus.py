"""Which pads are heard, and when."""

import ctypes
import os

import pygame
import pytest

from tavolata_client.base.translations import set_language
from tavolata_client.platform.input.commands import Command, Steering
from tavolata_client.session.visit import Visit, VisitPlan
from tests.client.table.couch.test_pads import Listener
from tests.driver.virtual_pad import VirtualPad, sdl
from tests.support.servers import server_thread


@pytest.fixture
def plug_in():
    pads = []
    yield lambda hands, **make: pads.append(VirtualPad(hands, **make)) or pads[-1]
    for pad in pads:
        pad.detach()


def work_in_another_program(hands):
    pygame.Window("another").destroy()
    hands.frames(1)
    assert not hands.app.window.display.window.focused


def test_pads_work_in_a_fullscreen_window_that_has_lost_the_focus(open_app, plug_in):
    hands = open_app()
    pad = plug_in(hands)
    hands.app.window.set_fullscreen(True)
    work_in_another_program(hands)
    screen = Listener(hands.app)
    pad.press("a")
    assert screen.heard == [(1, Command.SELECT)]


@pytest.mark.parametrize("minimised", [False, True], ids=["a small window", "a minimised fullscreen one"])
def test_pads_make_no_moves_in_a_window_behind_another_program(open_app, plug_in, minimised):
    hands = open_app()
    pad = plug_in(hands)
    if minimised:
        hands.app.window.set_fullscreen(True)
        hands.post(pygame.WINDOWMINIMIZED)
    work_in_another_program(hands)
    screen = Listener(hands.app)
    pad.press("a")
    pad.push(pygame.CONTROLLER_AXIS_RIGHTX, 1)
    assert (screen.heard, screen.presses, hands.app.window.devices.steering()) == ([], [], Steering())
    hands.post(pygame.WINDOWFOCUSGAINED, window=hands.app.window.display.window)
    pad.press("a")
    assert screen.heard == [(1, Command.SELECT)]


def test_a_television_leaves_the_pads_to_the_window_that_has_the_focus(open_app, plug_in, tmp_path):
    with server_thread(tmp_path / "elsewhere") as server:
        hands = open_app()
        pad = plug_in(hands)
        hands.app.window.set_fullscreen(True)
        hands.app.begin_visit(Visit(VisitPlan(["TV"], television=True), server.address))
        hands.until(lambda: hands.app.visit.online)
        work_in_another_program(hands)
        pad.press("a")
        assert hands.app.window.devices.last != "gamepad"


@pytest.mark.parametrize(("language", "words"), [("en", "not a pad that"), ("it", "non è un pad che")])
def test_a_pad_that_sdl_has_no_mapping_for_is_named_when_plugged_in_and_when_pressed(
    open_app, plug_in, language, words
):
    hands = open_app()
    set_language(language)
    pad = plug_in(hands, mapped=False, name="Arcade Deluxe")
    assert "Arcade Deluxe" in hands.app.window.toast.text and words in hands.words()
    hands.frames(1, 60)
    assert not hands.app.window.toast.text
    pad.press("a")
    assert "Arcade Deluxe" in hands.app.window.toast.text
    pad.unplug()
    hands.frames(1, 60)
    assert (plug_in(hands).source, hands.app.window.toast.text) == (1, "")


def test_a_joystick_that_is_always_plugged_in_is_not_remarked_on_at_each_start(open_app, plug_in):
    first = open_app()
    pad = plug_in(first, mapped=False, name="Pedals")
    first.app.close()
    first.post(pygame.JOYDEVICEADDED, device_index=0)
    hands = open_app()
    assert not hands.app.window.toast.text
    pad.hold("a", True)
    hands.frames(1)
    assert "Pedals" in hands.app.window.toast.text


@pytest.mark.parametrize("rumble", [True, False])
def test_playstation_pads_are_put_in_their_rumbling_mode_only_if_rumble_is_on(open_app, monkeypatch, tmp_path, rumble):
    hints = ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
    for hint in hints:
        monkeypatch.delitem(os.environ, hint, raising=False)
    (tmp_path / "settings.toml").write_text(f"rumble = {str(rumble).lower()}\n", encoding="utf-8")
    open_app()
    assert [bool(sdl().SDL_GetHintBoolean(ctypes.c_char_p(hint.encode()), 0)) for hint in hints] == [rumble] * 2
