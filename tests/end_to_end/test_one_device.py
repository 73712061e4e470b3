"""From the title screen to a rematch in every game, with nothing but one device."""

from functools import partial

import pygame
import pytest

from tavolata import make_bot
from tavolata_client.platform.input.devices import Devices
from tavolata_client.session.local_server import LocalServer
from tests.driver.couch import next_turn, take_turn
from tests.driver.gamepad_driver import GamepadDriver
from tests.driver.input_driver import InputDriver
from tests.driver.virtual_pad import VirtualPad

DOORS = {"galaxy": ["play"], "medioevo": ["medioevo"], "duel": ["host", "duel", ("add_bot", 1)]}
KEYS = {"a": "return", "b": "escape", "rb": "tab", "lb": "tab"}
MOST_TURNS = 300


class Keys:
    """Stands where a pad would."""

    def __init__(self, hands):
        self.hands = hands

    def press(self, button):
        self.hands.key(pygame.key.key_code(KEYS.get(button, button)), pygame.KMOD_LSHIFT * (button == "lb"))


class Mouse(InputDriver):
    def __init__(self, app):
        super().__init__(app)
        self.pad = self

    def press(self, button):
        """Whatever the keys would have under the thumb."""
        focus = self.app.screens.top.focus
        self.click(focus.id if focus.target and focus.target.is_a_stop else focus.first_choice())

    def key(self, key):
        """The arrows of the stepper under the pointer."""
        box = self.app.screens.top.focus.target.box
        self.click_at(self.in_window((box.right - {pygame.K_LEFT: 150, pygame.K_RIGHT: 40}[key], box.centery)))


@pytest.fixture(params=["mouse", "keyboard", "gamepad"])
def player(request, open_app, monkeypatch):
    monkeypatch.setattr(LocalServer, "start", partial(LocalServer.start, pace=0, seed=2))
    hands, used, note = open_app(), set(), Devices._note
    monkeypatch.setattr(Devices, "_note", lambda devices, *source: used.add(source[1]) or note(devices, *source))
    player = Mouse(hands.app) if request.param == "mouse" else GamepadDriver(hands.app)
    if request.param != "mouse":
        player.pad = Keys(hands) if request.param == "keyboard" else VirtualPad(hands)
    yield player
    if request.param == "gamepad":
        player.pad.detach()
    assert used == {request.param}


def start(player):
    player.until(lambda: player.sees("start") and not player.app.screens.top.focus.targets["start"].refusal)
    player.click("start")
    return next_turn(player)[0].session.match


@pytest.mark.parametrize("game", DOORS)
def test_one_device_leads_from_the_title_to_a_rematch(player, game):
    player.frames(10, 0.1)
    for door in DOORS[game]:
        player.click(door)
    first, bot = start(player), make_bot(game, "normal", seed=1)
    for _ in range(MOST_TURNS):
        table, seat = next_turn(player)
        if seat is None:
            break
        take_turn(player, table, seat, bot)
    assert table.view.result, player.words()
    player.until(lambda: player.sees("rematch"), 1.0)
    player.click("rematch")
    assert start(player) != first
