"""What goes wrong in an evening: a server that vanishes, a press too many, a friend who walks off."""

import pygame
import pytest

from tavolata.protocol import messages as wire
from tavolata_client.app.title import Title
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.table.hot_seat.curtain import Curtain
from tests.support.servers import Player, ServerProcess, server_thread


@pytest.fixture
def friend(tmp_path):
    with server_thread(tmp_path / "elsewhere") as server, Player(server.address, tmp_path / "friend") as player:
        yield player


def arrive(open_app, address, plan):
    hands = open_app()
    hands.app.begin_visit(Visit(plan, address))
    return hands


@pytest.mark.parametrize("started", [True, False])
def test_a_table_can_be_left_when_its_server_is_gone(open_app, tmp_path, started):
    with ServerProcess(tmp_path / "elsewhere") as server:
        hands = arrive(open_app, server.address, VisitPlan(["Ada"], "galaxy", bots=1, start=started))
        hands.until(lambda: hands.sees("confirm" if started else ("vacate", 1)))
    hands.until(lambda: "Reconnecting" in hands.words())
    hands.key(pygame.K_ESCAPE)
    if started:
        hands.click("leave")
        hands.click("leave")
    assert isinstance(hands.app.screens.top, Title)


def test_a_guest_goes_straight_to_the_only_table_with_room(open_app, friend):
    friend.do(wire.CreateTable("galaxy"), wire.Sit("Bea"), wire.AddBot("normal"), wire.Start())
    friend.do(wire.CreateTable("galaxy"), wire.Sit("Bea"))
    hands = arrive(open_app, friend.link.address, VisitPlan(["Ada"]))
    hands.until(lambda: hands.sees(("vacate", 1)))
    assert hands.app.visit.at.table.id == friend.at.table.id


def test_pressing_twice_before_the_server_replies_takes_one_seat(open_app, friend):
    hands = arrive(open_app, friend.link.address, VisitPlan(["Ada"]))
    hands.until(lambda: hands.sees(("new", "galaxy")))
    friend.do(wire.CreateTable("galaxy"))
    hands.until(lambda: hands.sees(("sit", 1)))
    sit = hands.app.screens.top.focus.targets["sit", 1]
    sit.press()
    sit.press()
    hands.app.visit.send(wire.Sit("Last", 3))
    hands.until(lambda: "Last" in hands.words())
    assert hands.app.visit.at.yours == [0, 3]


def test_a_new_table_that_is_refused_ends_the_wait_with_the_reason(open_app, friend, monkeypatch):
    monkeypatch.setattr("tavolata.protocol.limits.MAX_TABLES", 0)
    hands = arrive(open_app, friend.link.address, VisitPlan(["Ada"], "galaxy", bots=1))
    hands.until(lambda: hands.sees("again") or hands.app.window.toast.text)
    assert hands.sees("again") and "This server is full" in hands.words()


def test_a_press_left_over_from_the_last_player_does_not_lift_the_curtain(open_app, friend):
    hands = arrive(open_app, friend.link.address, VisitPlan(["Ada", "Bea"], "galaxy", start=True))
    hands.key(pygame.K_F2)
    hands.until(lambda: isinstance(hands.app.screens.top, Curtain))
    hands.key(pygame.K_RETURN)
    assert isinstance(hands.app.screens.top, Curtain)
    hands.press("lift")
    assert hands.app.screens.top.seat == 0
