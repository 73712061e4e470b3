"""However much a connection sends or leaves unread, the server stays small and play goes on."""

import select
import socket
import time
from contextlib import ExitStack, closing, suppress
from itertools import takewhile

import psutil
import pytest
import zmq

from tavolata.protocol.addresses import LOOPBACK
from tavolata.protocol.codec import GREETING_QUERY, decode_greeting, encode
from tavolata.protocol.messages import CreateTable, Done, Hello, Ping, Sit, Start, Welcome
from tests.server.test_over_sockets import bare_socket, next_of
from tests.support.servers import PATIENCE_SECONDS, Player, server_thread, wait_for
from tests.support.zmtp import MORE, frame, opening, pour, shake_hands
from tools.fuzz.server_parts.server import TrialServer

CAP, MOST_BYTES = 768 << 20, 150e6


class Party:
    """A match on a server in a process of its own, whose memory is read whenever the players are polled."""

    def __init__(self, server, couch):
        self.greeting, self._couch, self._process = server.greeting, couch, psutil.Process(server.process.pid)
        couch.do(CreateTable("galaxy"), Sit("Ann"), Sit("Bo"), Start())

    def poll(self):
        self._couch.poll()
        assert self._process.memory_info().rss < MOST_BYTES

    def plays_on(self):
        self._couch.do(self._couch.legal_answer(0))
        self.poll()
        return (self._couch.latest[0].step, len(self._couch.all(Welcome))) == (1, 1)


@pytest.fixture
def party(tmp_path):
    with closing(TrialServer(tmp_path / "server", 1, CAP)) as server, Player(server.address, tmp_path) as couch:
        yield Party(server, couch)


@pytest.mark.parametrize("size", [4000, 0])
def test_an_endless_message_to_the_plain_port(party, size):
    with socket.create_connection((LOOPBACK, party.greeting.port)) as flooder:
        shake_hands(flooder, b"DEALER")
        pour(flooder, frame(bytes(size), MORE), party.poll)
        assert party.plays_on()


def test_a_huge_message_to_the_play_port(party):
    part = zmq.Frame(bytes(4096))
    with bare_socket(party.greeting) as flooder:
        for _ in range(50_000):
            flooder.send(part, zmq.SNDMORE, copy=False)
        with flooder.get_monitor_socket(zmq.EVENT_DISCONNECTED) as cut:
            flooder.send(b"")
            wait_for(lambda: cut.poll(0), party)
            flooder.disable_monitor()
    assert party.plays_on()


def test_many_connections_that_each_leave_a_message_unfinished(party):
    with ExitStack() as opened:
        for _ in range(60):
            flooder = opened.enter_context(socket.create_connection((LOOPBACK, party.greeting.port)))
            shake_hands(flooder, b"DEALER")
            flooder.setblocking(False)
            with suppress(OSError):
                flooder.sendall(frame(b"", MORE) * 100_000)
            party.poll()
        assert party.plays_on()


def test_connections_that_never_read_their_replies(party):
    enough = time.monotonic() + 10  # A slow machine would take minutes over them all.
    with ExitStack() as opened:
        for _ in takewhile(lambda _: time.monotonic() < enough, range(60)):
            flooder = opened.enter_context(socket.create_connection((LOOPBACK, party.greeting.port)))
            shake_hands(flooder, b"DEALER")
            flooder.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 18)
            pour(flooder, frame(bytes(4000), MORE) + frame(b"?"), party.poll, most=6 << 20)
        assert party.plays_on()


def test_sockets_that_never_say_hello_make_way_for_a_player(party, tmp_path):
    with ExitStack() as opened:
        first = opened.enter_context(socket.create_connection((LOOPBACK, party.greeting.play_port)))
        for _ in range(300):
            with_room = socket.create_connection((LOOPBACK, party.greeting.play_port), PATIENCE_SECONDS)
            opened.enter_context(with_room).recv(1)
            party.poll()
        with suppress(ConnectionError):
            while True:
                assert select.select([first], [], [], 5)[0], "the oldest is still open"
                if not first.recv(100):
                    break
        with bare_socket(party.greeting) as newcomer:
            newcomer.send(encode(Hello(1, "newcomer" * 2)))
            next_of(Welcome, newcomer)
        assert party.plays_on()


def test_zeromq_heartbeats_are_not_taken_for_an_unfinished_message(tmp_path):
    with (
        server_thread(tmp_path) as server,
        bare_socket(server.greeting, heartbeat_ivl=5, heartbeat_timeout=60_000, reconnect_ivl=-1) as dealer,
    ):
        dealer.send(encode(Hello(1, "t" * 16)))
        for ref in range(30):
            time.sleep(0.02)
            dealer.send(encode(Ping(ref=ref)))
            assert next_of(Done, dealer).ref == ref


def test_bytes_that_are_not_zeromq_end_only_their_own_connection(tmp_path):
    with server_thread(tmp_path) as server, zmq.Context.instance().socket(zmq.REQ) as asker:
        for port in (server.greeting.port, server.greeting.play_port):
            for noise in (b"GET / HTTP/1.1\r\n\r\n", opening(b"PUB"), opening(b"DEALER") + b"\x02" + b"\xff" * 8):
                with socket.create_connection((LOOPBACK, port), PATIENCE_SECONDS) as stray, suppress(ConnectionError):
                    stray.sendall(noise)
                    while stray.recv(100):
                        continue
        asker.rcvtimeo = PATIENCE_SECONDS * 1000
        asker.connect(f"tcp://{server.address}")
        asker.send(GREETING_QUERY)
        assert decode_greeting(asker.recv()) == server.greeting
