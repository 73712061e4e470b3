"""Pads as devices: sticks, repeats, plugs, and typing."""

import string

import pygame
import pytest

from tavolata_client.platform.input.commands import Command, Press, Steering
from tavolata_client.ui.screen import Screen
from tavolata_client.ui.screen_keyboard import LETTERS, SIGNS, ScreenKeyboard
from tavolata_client.ui.text_field import Field

LEFT_X, RIGHT_X = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_RIGHTX


class Listener(Screen):
    def __init__(self, app):
        super().__init__(app.window)
        self.heard, self.presses = [], []
        app.screens.show(self)

    def draw(self, canvas, widgets):
        pass

    def take(self, press):
        self.presses.append(press)
        return press.button == "y"

    def handle(self, given):
        self.heard.append((self.window.devices.source, given))


def test_a_screen_sees_each_button_with_its_device_and_may_keep_it(open_sofa):
    sofa = open_sofa(2)
    screen = Listener(sofa.app)
    sofa.pads[1].press("view")
    sofa.pads[0].press("y")
    sofa.post(pygame.KEYDOWN, key=pygame.K_t, mod=0)
    sofa.frames(1)
    assert screen.presses == [Press(2, "view"), Press(1, "y"), Press(0, "t")]
    assert screen.heard == [(2, Command.CHAT), (0, Command.CHAT)]


def test_each_pad_has_its_own_sticks(open_sofa):
    sofa = open_sofa(2)
    screen, (first, second) = Listener(sofa.app), sofa.pads
    first.push(RIGHT_X, 1)
    for pad, amount in ((first, 1), (second, 1), (second, 0), (first, 0.5), (first, 0.9)):
        pad.push(LEFT_X, amount)
    assert screen.heard == [(1, Command.RIGHT), (2, Command.RIGHT)]
    second.unplug()
    assert sofa.app.window.devices.steering() == Steering(1, 0, 0)


@pytest.mark.parametrize("ending", ["release", "unplug"])
def test_a_held_direction_repeats_until_it_ends_and_a_held_button_does_not(open_sofa, ending):
    sofa = open_sofa(2)
    screen, (first, second) = Listener(sofa.app), sofa.pads
    first.hold("down", True)
    second.hold("a", True)
    sofa.frames(2, 0.125)
    assert len(screen.heard) == 2
    sofa.frames(6, 0.125)
    assert screen.heard[2:] == [(1, Command.DOWN)] * 5
    first.hold("down", False) if ending == "release" else first.detach()
    sofa.frames(6, 0.125)
    assert len(screen.heard) == 7


def test_duplicate_adds_and_unknown_removals_are_harmless(open_sofa):
    sofa = open_sofa(1)
    screen = Listener(sofa.app)
    for index in (0, 0, 7):
        sofa.post(pygame.CONTROLLERDEVICEADDED, device_index=index)
    sofa.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=9999)
    sofa.post(pygame.CONTROLLERBUTTONDOWN, instance_id=9999, button=0)
    sofa.frames(1)
    sofa.pad.press("a")
    assert (list(sofa.app.window.devices.pads.plugged), screen.heard) == ([1], [(1, Command.SELECT)])


def test_a_name_with_accents_is_typed_by_one_pad_while_another_fidgets(open_sofa):
    sofa = open_sofa(2, name="")
    sofa.click("name")
    sofa.type("Zoë Là")
    sofa.pads[1].press("a")
    sofa.type("x")
    sofa.pad.press("x")
    sofa.pad.press("start")
    assert (sofa.app.window.settings.name, len(sofa.app.screens)) == ("Zoë Là", 1)


def test_an_address_is_typed_by_pad_and_back_keeps_it(open_sofa, server):
    sofa = open_sofa(1)
    sofa.click("join")
    sofa.hover("address")
    sofa.type(str(server.address))
    sofa.pad.press("b")
    sofa.click("connect")
    sofa.unseen_until(lambda: sofa.app.visit.online)
    assert sofa.app.visit.address == server.address


def test_any_password_can_be_typed_and_is_never_shown(open_sofa):
    assert set(string.ascii_lowercase + string.digits + string.punctuation) <= set("".join(LETTERS + SIGNS))
    password, sofa = Field(secret=True), open_sofa(1)
    Listener(sofa.app).draw = lambda canvas, widgets: widgets.field(
        "it", pygame.FRect(0, 0, 600, 80), password, "", list
    )
    sofa.hover("it")
    sofa.type("Q#w")
    assert isinstance(sofa.app.screens.top, ScreenKeyboard)
    assert (password.text, "•••" in sofa.words(), "Q#w" in sofa.words()) == ("Q#w", True, False)


def test_hints_follow_the_device(open_sofa):
    sofa = open_sofa(1)
    sofa.click("join")
    assert "B" in sofa.words().split()
    sofa.post(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0)
    sofa.frames(1)
    assert {"B", "Esc"} & set(sofa.words().split()) == {"Esc"}
