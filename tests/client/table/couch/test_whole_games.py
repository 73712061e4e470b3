"""Four pads, and no other device, from the title screen to the final score."""

from collections import Counter
from functools import partial

import pygame
import pytest

from tavolata import make_bot
from tavolata_client.session.local_server import LocalServer
from tavolata_client.table.hot_seat.blind_screen import BlindScreen
from tavolata_client.table.hot_seat.curtain import Curtain
from tests.driver.couch import next_turn, take_turn

UNPLUGGED_AT, MOST_TURNS = 5, 500


@pytest.fixture
def sofa(open_sofa, monkeypatch):
    monkeypatch.setattr(LocalServer, "start", partial(LocalServer.start, pace=0, seed=2))
    return open_sofa(4)


def change(sofa, act, *details):
    before = sofa.at
    act(*details)
    sofa.unseen_until(lambda: sofa.at != before)


def unplug_and_replug(sofa, seat):
    holders = sofa.holders
    sofa.pad.unplug()
    sofa.unseen_until(lambda: sofa.at.table.seats[seat].resting)
    assert "unplugged" in sofa.words()
    sofa.pad.plug_in()
    sofa.unseen_until(lambda: not sofa.at.table.seats[seat].resting)
    assert (sofa.holders, sofa.pad.source) == (holders, sofa.app.context.couch.holder(seat))


def play_out(sofa):
    """Returns the final table, and how often each seat met each kind of screen."""
    sofa.click("start")
    bot, met = make_bot(sofa.at.table.game, "normal", seed=1), Counter()
    for turn in range(MOST_TURNS):
        screen, seat = next_turn(sofa)
        if seat is None:
            sofa.until(lambda: sofa.sees("rematch"), 1.0)
            assert turn > UNPLUGGED_AT and sofa.at.table.status == "over"
            assert all(name in sofa.words() for name in sofa.holders)
            return screen, met
        sofa.take_pad_of(seat)
        if turn == UNPLUGGED_AT:
            unplug_and_replug(sofa, seat)
        met[type(screen), seat] += 1
        take_turn(sofa, screen, seat, bot)
    raise AssertionError(f"the match goes nowhere: {sofa.words()}")


def test_four_pads_play_galaxy_to_the_final_score_and_keep_their_seats_for_a_rematch(sofa):
    sofa.click("play")
    sofa.reach_the_lobby()
    sofa.unseen_until(lambda: sofa.at.table.seats[1].kind == "bot")
    sofa.join(*sofa.pads[1:])
    holders = sofa.holders
    table, met = play_out(sofa)
    assert table.final_score
    assert all(met[kind, seat] for kind in (Curtain, BlindScreen) for seat in range(4))
    sofa.click("rematch")
    sofa.reach_the_lobby()
    assert sofa.holders == holders and sorted(holders.values()) == [1, 2, 3, 4]


def test_four_pads_play_medioevo_to_the_final_score(sofa):
    sofa.click("medioevo")
    sofa.reach_the_lobby()
    sofa.unseen_until(lambda: sofa.at.table.seats[3].kind == "bot")
    sofa.join(*sofa.pads[1:])
    for bot in (1, 2, 3):
        change(sofa, sofa.click, ("vacate", bot))
    sofa.hover(("option", "rounds"))
    while (rounds := sofa.at.table.options["rounds"]) != 2:
        change(sofa, sofa.key, pygame.K_LEFT if rounds else pygame.K_RIGHT)
    table, met = play_out(sofa)
    assert table.ceremony
    assert all(met[Curtain, seat] for seat in range(4))
    assert any(kind is BlindScreen for kind, _ in met)


def test_two_of_four_pads_fight_a_duel_to_the_final_score(sofa):
    sofa.click("host")
    sofa.click("duel")
    sofa.reach_the_lobby()
    sofa.join(sofa.pads[2])
    _, met = play_out(sofa)
    assert sofa.holders == {"Ada": 1, "Fox": 3}
    assert all(met[kind, seat] for kind in (Curtain, BlindScreen) for seat in range(2))
    hit = [any(heavy for heavy, _ in pad.rumbles) for pad in sofa.pads]
    assert hit == [True, False, True, False]
