import itertools
import socket
import time

import pytest
import zmq

from tavolata.protocol import messages
from tavolata.protocol.addresses import LOOPBACK, Address
from tavolata.protocol.codec import encode
from tavolata.protocol.limits import SILENCE_SECONDS
from tavolata.protocol.messages import CreateTable, Done, Enter, Greeting, Sit, Start, Tables, Welcome
from tavolata_client.session import identity
from tavolata_client.session.sockets import PlaySocket
from tests.support.servers import Player, free_port, server_thread, wait_for


class Clock:
    """The real time, and whatever a test skips."""

    skipped = 0.0

    def __call__(self):
        return time.monotonic() + self.skipped


def hurried():
    return itertools.count(step=0.5).__next__


def failure_of(player):
    wait_for(lambda: player.link.status == "failed", player)
    return player.link.failure


def await_visit(player, number=1):
    wait_for(lambda: len(player.all(Welcome)) >= number, player)


def lose_replies_until_the_link_notices(player, clock, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(PlaySocket, "receive", lambda line: [])
        for _ in range(int(2 * SILENCE_SECONDS) + 2):
            if player.link.status == "online":
                clock.skipped += 0.5
                player.poll()
    assert player.link.status == "reconnecting"


@pytest.fixture
def server(tmp_path):
    with server_thread(tmp_path / "server") as server:
        yield server


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def couch(server, tmp_path, clock):
    with Player(server.address, tmp_path, clock=clock) as player:
        player.do(CreateTable("galaxy"), Sit("Ann"), Sit("Bo"), Start())
        yield player


@pytest.fixture
def watcher(server, couch, tmp_path):
    with Player(server.address, tmp_path) as player:
        player.do(Enter(1))
        yield player


def test_requests_made_while_connecting_wait_their_turn(server, tmp_path):
    with Player(server.address, tmp_path) as player:
        refs = [player.link.send(request) for request in (CreateTable("galaxy"), Sit("Ann"), messages.Ping())]
        assert player.link.status == "connecting"
        wait_for(lambda: player.settled(refs[-1]), player)
        assert player.all(Done) == [Done(ref) for ref in refs]
        assert (player.link.status, player.link.greeting) == ("online", server.greeting)
        assert player.all(messages.Pong) == []


@pytest.mark.parametrize("arrived", [False, True], ids=["cut before it applies", "cut after"])
def test_an_answer_sent_into_a_drop_out_applies_once(couch, watcher, clock, monkeypatch, arrived):
    with monkeypatch.context() as patch:
        if not arrived:
            patch.setattr(PlaySocket, "send", lambda line, request: True)
        ref = couch.link.send(couch.legal_answer(0))
    wait_for(lambda: watcher.latest[None].step == arrived, watcher)
    lose_replies_until_the_link_notices(couch, clock, monkeypatch)
    assert wait_for(lambda: couch.settled(ref), couch) == Done(ref)
    assert (couch.latest[0].step, couch.latest[0].decision) == (1, None)


def test_an_answer_that_the_player_repeats_is_refused(couch):
    answer = couch.legal_answer(0)
    couch.do(answer)
    assert couch.ask(answer).code == "repeated_answer"


def test_another_request_cut_off_in_flight_is_refused_and_not_repeated(couch, clock, monkeypatch):
    ref = couch.link.send(messages.ReadLog(0))
    lose_replies_until_the_link_notices(couch, clock, monkeypatch)
    couch.do(messages.Ping())
    assert couch.settled(ref).code == "connection_lost"
    assert couch.all(messages.LogPage) == []


def test_a_spectator_returns_to_the_table_without_passing_through_the_list(server, couch, tmp_path, monkeypatch):
    clock = Clock()
    with Player(server.address, tmp_path, clock=clock) as spectator:
        spectator.do(Enter(1))
        lose_replies_until_the_link_notices(spectator, clock, monkeypatch)
        spectator.replies.clear()
        spectator.do(messages.Ping())
        assert [type(reply) for reply in spectator.replies[:3]] == [Welcome, messages.AtTable, messages.Update]
        assert spectator.all(Tables) == []


def test_a_link_that_the_server_has_forgotten_greets_again(couch):
    couch.link._line.send(messages.Goodbye())
    couch.do(couch.legal_answer(0))
    assert (len(couch.all(Welcome)), couch.latest[0].step) == (2, 1)


def test_a_long_frame_is_not_taken_for_a_silent_server(couch, clock):
    clock.skipped += 10 * SILENCE_SECONDS
    couch.poll()
    assert couch.link.status == "online"


def test_a_restarted_client_gets_its_seats_back(server, couch, watcher, tmp_path):
    couch.close()
    wait_for(lambda: not watcher.at.table.seats[0].connected, watcher)
    with Player(server.address, tmp_path) as restarted:
        wait_for(lambda: {0, 1} <= restarted.latest.keys(), restarted)
        assert restarted.latest[1].decision == couch.latest[1].decision


def test_a_link_outwaits_any_absence_of_its_server(tmp_path, clock):
    port = free_port()
    with Player(Address(LOOPBACK, port), tmp_path, clock=clock) as player:
        with server_thread(tmp_path, port=port):
            await_visit(player)
        for _ in range(100):
            clock.skipped += 1
            player.poll()
        assert (player.link.status, player.link.failure) == ("reconnecting", None)
        with server_thread(tmp_path, port=port):
            await_visit(player, 2)


def test_no_answer_says_what_to_check(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as mute:
        port = mute.getsockname()[1]
        with Player(Address(LOOPBACK, port), tmp_path, clock=hurried()) as player:
            failure = failure_of(player)
    assert failure.code == "no_answer"
    assert all(word in failure.reason for word in ("firewall", str(port), str(port + 1)))


@pytest.mark.parametrize(("switch", "code", "look_ups"), [("1", "loopback_only", []), ("0", "unknown_host", ["den"])])
def test_a_name_is_looked_up_only_where_that_is_allowed(tmp_path, monkeypatch, switch, code, look_ups):
    asked = []

    def unknown(host):
        asked.append(host)
        raise socket.gaierror

    monkeypatch.setattr(socket, "gethostbyname", unknown)
    monkeypatch.setenv("TAVOLATA_LOOPBACK_ONLY", switch)
    with Player(Address("den"), tmp_path) as player:
        assert (failure_of(player).code, asked) == (code, look_ups)


def test_only_the_right_password_gets_in(tmp_path):
    with server_thread(tmp_path, password="sesame") as server:
        with Player(server.address, tmp_path, "barley") as player:
            assert failure_of(player).code == "wrong_password"
        with Player(server.address, tmp_path, "sesame") as player:
            await_visit(player)


def test_a_changed_key_stops_the_link_until_it_is_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr(identity, "is_loopback", lambda host: False)
    port = free_port()
    with server_thread(tmp_path / "old", port=port) as old, Player(old.address, tmp_path) as player:
        await_visit(player)
    with server_thread(tmp_path / "new", port=port) as new, Player(new.address, tmp_path) as player:
        assert failure_of(player).code == "key_changed"
        assert new._master.server_state.guests == {}
        player.link.trust_new_key()
        await_visit(player)
        assert player.identity.known_key(new.address) == new.greeting.key


@pytest.mark.parametrize(("protocols", "code"), [([99], "protocol"), ([1], "bad_greeting")])
def test_a_greeting_that_is_no_use_is_a_failure(tmp_path, protocols, code):
    with zmq.Context.instance().socket(zmq.ROUTER) as greeter:
        greeter.linger = 0
        port = greeter.bind_to_random_port(f"tcp://{LOOPBACK}")
        with Player(Address(LOOPBACK, port), tmp_path) as player:
            wait_for(lambda: greeter.poll(0), player)
            asker, _ = greeter.recv_multipart()
            for reply in (b"\xc1 noise", encode(Greeting("odd", protocols, "é" * 40, port, port))):
                greeter.send_multipart([asker, reply])
            assert failure_of(player).code == code


def test_nonsense_from_the_server_is_passed_over(server, couch, monkeypatch):
    send = server._transport.send
    nonsense = [b"", b"\xc1", b"\x91" * 5000, encode({"type": "update"}), encode({"type": "novelty"}), encode([1])]

    def send_with_nonsense(letters):
        return send([(connection, data) for connection, real in letters for data in (*nonsense, real)])

    monkeypatch.setattr(server._transport, "send", send_with_nonsense)
    couch.do(couch.legal_answer(0))
    assert (couch.link.status, couch.latest[0].step, len(couch.all(Welcome))) == ("online", 1, 1)
