"""A link outlasts a window that draws no frame, a host that moves and a server that floods it."""

import errno
import socket
import sys
import time
from contextlib import closing, contextmanager

import pytest

from tavolata.protocol.addresses import LOOPBACK, Address
from tavolata.protocol.messages import CreateTable, Ping, Sit, Start, Welcome
from tavolata_client.base.translations import explain
from tavolata_client.session import finder, link
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_server.discovery import Beacon
from tests.client.session.test_link import Clock, failure_of, hurried
from tests.support.servers import PATIENCE_SECONDS, Player, free_port, server_thread, wait_for
from tests.support.zmtp import MORE, frame, pour, shake_hands


def test_a_window_that_draws_no_frame_keeps_its_connection(tmp_path, monkeypatch):
    monkeypatch.setattr("tavolata_server.tables.upkeep.SILENCE_SECONDS", 2.0)
    monkeypatch.setattr("tavolata_client.session.connection.PING_SECONDS", 0.1)
    with server_thread(tmp_path / "server") as server, Player(server.address, tmp_path) as player:
        player.do(CreateTable("duel"), Sit("Ann"))
        time.sleep(3.5)
        assert len(server._master.server_state.guests) == 1
        player.do(Ping())
        assert len(player.all(Welcome)) == 1


class Network:
    """Loopback, standing for a network on which one port hears the search."""

    def __init__(self):
        self.port, self.beacon = free_port(), None

    @contextmanager
    def serving(self, data, **settings):
        with (
            server_thread(data, discovery=False, **settings) as server,
            closing(Beacon(LOOPBACK, server.greeting, self.port)) as self.beacon,
        ):
            yield server

    def poll(self):
        self.beacon.answer()


@pytest.fixture
def network(monkeypatch):
    network = Network()
    monkeypatch.delenv("TAVOLATA_LOOPBACK_ONLY")
    monkeypatch.setattr(finder, "lan_interfaces", list)
    monkeypatch.setattr(finder, "broadcast_addresses", lambda: [Address(LOOPBACK, network.port)])
    monkeypatch.setattr(link, "is_loopback", lambda host: False, raising=False)
    return network


def begin_a_match(player):
    player.do(CreateTable("galaxy"), Sit("Ann"), Sit("Bo"), Start())


def test_a_host_whose_address_changes_is_found_by_its_key(network, tmp_path):
    old = Address(LOOPBACK, free_port())
    with Player(old, tmp_path) as player:
        with network.serving(tmp_path / "host", port=old.port):
            begin_a_match(player)
        answer = player.link.send(player.legal_answer(0))
        with network.serving(tmp_path / "host") as moved:
            wait_for(lambda: player.settled(answer), player, network)
            assert (player.link.address, player.latest[0].step) == (moved.address, 1)


@pytest.mark.parametrize("usurped", [False, True], ids=["nobody at the old address", "another server there"])
def test_continue_finds_a_host_whose_address_has_changed(network, tmp_path, usurped):
    with network.serving(tmp_path / "host", port=free_port()) as old, Player(old.address, tmp_path) as player:
        begin_a_match(player)
    with (
        server_thread(tmp_path / "other", port=old.address.port if usurped else 0),
        network.serving(tmp_path / "host") as moved,
        Player(old.address, tmp_path, table=1) as player,
    ):
        wait_for(lambda: player.all(Welcome) or player.link.failure, player, network)
        assert (player.link.failure, player.link.address) == (None, moved.address)
        wait_for(lambda: player.latest, player)
        assert [(mark.host, mark.port) for mark in player.identity.bookmarks] == [moved.address]


def test_a_visit_takes_up_its_seat_and_the_new_address(network, tmp_path):
    with network.serving(tmp_path / "host", port=free_port()) as old:
        plan = VisitPlan(["Ann"], "duel", bots=1, start=True, named=True)
        with closing(Visit(plan, old.address)) as visit:
            wait_for(lambda: visit.update() or visit.updates)
    with (
        network.serving(tmp_path / "host") as moved,
        closing(Visit(VisitPlan(["Ann"], table=1, named=True), old.address)) as visit,
    ):
        wait_for(lambda: visit.update() or visit.updates or visit.failure, network)
        visit.update()
        assert (visit.failure, visit.address, visit.at.yours) == (None, moved.address, [0])


def test_continue_says_what_to_do_when_only_another_key_is_about(network, tmp_path):
    with network.serving(tmp_path / "host", port=free_port()) as old, Player(old.address, tmp_path) as player:
        begin_a_match(player)
    clock = Clock()
    with network.serving(tmp_path / "other") as other, Player(old.address, tmp_path, table=1, clock=clock) as player:

        def failure():
            clock.skipped += 0.02
            return player.link.failure

        assert "Join a game" in explain(wait_for(failure, player, network))
        assert other._master.server_state.guests == {}


def test_a_long_absence_of_the_server_is_explained(tmp_path):
    clock = Clock()
    with server_thread(tmp_path / "host", port=free_port()) as server:
        player = Player(server.address, tmp_path, clock=clock)
        player.do(Ping())
    with player:
        wait_for(lambda: player.link.status == "reconnecting", player)
        assert player.link.advice is None
        for _ in range(60):
            clock.skipped += 0.5
            player.poll()
        assert player.link.status == "reconnecting"
        assert "Join a game" in explain(player.link.advice)


def test_an_endless_message_from_a_server_is_not_taken_in(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as door, Player(Address(*door.getsockname()), tmp_path) as player:
        door.settimeout(PATIENCE_SECONDS)
        player.poll()
        with door.accept()[0] as connection:
            shake_hands(connection, b"ROUTER")
            assert pour(connection, frame(bytes(4000), MORE), player.poll) < 50e6


def unreachable(*_):
    raise OSError(errno.EHOSTUNREACH, "No route to host")


@pytest.mark.parametrize(("system", "named"), [("darwin", True), ("linux", False)])
def test_a_mac_that_may_not_reach_the_network_is_told_the_setting(tmp_path, monkeypatch, system, named):
    monkeypatch.setattr(socket, "create_connection", unreachable)
    with Player(Address(LOOPBACK, free_port()), tmp_path, clock=hurried()) as player:
        monkeypatch.setattr(sys, "platform", system)
        failure = failure_of(player)
    assert ("Local Network" in failure.reason, "Local Network" in explain(failure)) == (named, named)


def test_a_macs_refused_search_is_told_the_setting(network, monkeypatch):
    monkeypatch.setattr(socket.socket, "sendto", unreachable)
    monkeypatch.setattr(sys, "platform", "darwin")
    with closing(finder.Finder(targets=finder.broadcast_addresses)) as seeker:
        assert "Local Network" in explain(wait_for(lambda: seeker.trouble, seeker))


def test_a_mac_that_may_not_answer_the_search_says_so_once(monkeypatch, caplog, tmp_path):
    with server_thread(tmp_path) as server, socket.socket(type=socket.SOCK_DGRAM) as asker:
        port = free_port()
        with closing(Beacon(LOOPBACK, server.greeting, port)) as beacon:
            beacon.socket.settimeout(PATIENCE_SECONDS)
            for _ in range(2):
                asker.sendto(finder.GREETING_QUERY, (LOOPBACK, port))
            with monkeypatch.context() as patch:
                patch.setattr(socket.socket, "sendto", unreachable)
                patch.setattr(sys, "platform", "darwin")
                beacon.answer()
                beacon.answer()
    assert caplog.text.count("Local Network") == 1
