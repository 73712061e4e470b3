"""Taking seats in a lobby."""

import pytest

from tavolata.protocol import messages as wire
from tavolata_client.features.lobby.screen import Lobby
from tavolata_client.platform.input.commands import KEYBOARD
from tests.driver.input_driver import InputDriver
from tests.support.servers import Player, wait_for


@pytest.mark.parametrize("game", ["galaxy", "medioevo"])
def test_pads_the_keyboard_and_a_remote_player_mix_at_one_table(lobby, server, tmp_path, game):
    sofa = lobby(2, game)
    with Player(server.address, tmp_path / "zoe") as zoe:
        zoe.do(wire.Enter(sofa.at.table.id), wire.Sit("Zoe"))
        sofa.until(lambda: "Zoe" in sofa.words())
        sofa.join(sofa.pads[1])
        InputDriver(sofa.app).click(("sit", 3))
        sofa.until(lambda: len(sofa.holders) == 3)
        assert sofa.holders == {"Ada": 1, "Otter": 2, "Player 4": KEYBOARD}
        assert all(label in sofa.words() for label in ("Pad 1", "Pad 2", "Keyboard"))
        wait_for(lambda: zoe.at.table.seats[2].name == "Otter", zoe)


def test_pads_that_press_at_once_and_twice_get_one_seat_each_and_start_nothing(lobby):
    sofa = lobby(4, bots=1)
    sofa.hover("start")
    for pad in sofa.pads[1:]:
        pad.hold("a", True)
    sofa.frames(1)
    for pad in sofa.pads[1:]:
        pad.hold("a", False)
    sofa.frames(1)
    sofa.join(*sofa.pads[1:])
    assert sorted(sofa.holders.values()) == [1, 2, 3, 4]
    assert sofa.at.table.status == "open"


def test_a_pad_at_a_full_table_is_told_so(lobby):
    sofa = lobby(3, "duel")
    sofa.join(sofa.pads[1])
    sofa.pads[2].press("x")
    assert sofa.app.window.toast.text == "Every seat is taken."


def test_a_guest_backs_out_of_their_own_seat_only(lobby):
    sofa = lobby(2)
    sofa.join(sofa.pads[1])
    sofa.pads[1].press("b")
    sofa.until(lambda: len(sofa.holders) == 1)
    sofa.pads[1].press("b")
    sofa.join(sofa.pads[1])
    assert isinstance(sofa.app.screens.top, Lobby) and list(sofa.holders.values()) == [1, 2]


def test_a_seat_keeps_its_pad_and_its_realm_under_a_new_name(lobby):
    sofa = lobby(2, "medioevo")
    sofa.join(sofa.pads[1])
    sofa.pad = sofa.pads[1]
    sofa.click(("realm", 1))
    sofa.pad.press("up")
    sofa.pad.press("a")
    sofa.until(lambda: sofa.at.table.seats[1].picks)
    picks = sofa.at.table.seats[1].picks
    sofa.click(("edit", 1))
    sofa.type("Ugo")
    sofa.pad.press("start")
    sofa.until(lambda: "Ugo" in sofa.holders and sofa.at.table.seats[1].picks)
    assert (sofa.holders, sofa.at.table.seats[1].picks) == ({"Ada": 1, "Ugo": 2}, picks)
    assert isinstance(sofa.app.screens.top, Lobby)


def test_one_pad_holds_several_seats_and_they_keep_their_devices_when_the_start_closes_the_gaps(lobby):
    sofa = lobby(2)
    sofa.click(("sit", 2))
    sofa.click(("sit", 3))
    sofa.until(lambda: sofa.app.context.couch.seats_of(1) == [0, 2, 3])
    sofa.click(("edit", 2))
    sofa.click("device")
    sofa.click("done")
    sofa.click("start")
    sofa.unseen_until(lambda: sofa.at.table.status == "playing")
    assert [sofa.app.context.couch.device_of(seat) for seat in range(3)] == [1, 2, 1]


def test_a_guests_pad_can_leave_a_lobby_whose_server_has_gone(lobby, server):
    sofa = lobby(2)
    sofa.join(sofa.pads[1])
    server.stop()
    sofa.unseen_until(lambda: not sofa.app.visit.online)
    sofa.pads[1].press("b")
    assert sofa.app.visit is None
