import secrets
import sqlite3
from contextlib import closing, contextmanager

import msgpack
import pytest
import zmq
from msgspec.structs import replace

from tavolata.core.match import Match
from tavolata.core.record import PackedStep, unpack_all
from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.events import Gambled
from tavolata.games import find_game
from tavolata.protocol import messages
from tavolata.protocol.codec import GREETING_QUERY, decode_greeting, decode_reply, encode
from tavolata.protocol.limits import MAX_REQUEST_BYTES, MAX_WAITING_REPLIES
from tavolata.protocol.messages import AddBot, CreateTable, Enter, ReadLog, Refused, Sit, Start, Update, Welcome
from tavolata_server import master
from tavolata_server.folder import STORE_FILE
from tavolata_server.tables import outbound
from tests.support.servers import PATIENCE_SECONDS, Player, ServerProcess, server_thread, wait_for


def stored_match(data):
    with closing(sqlite3.connect(data / STORE_FILE)) as database:
        rows = database.execute("SELECT number, seat, answer, events, frame FROM steps ORDER BY number").fetchall()
    return Match(find_game("galaxy"), list(unpack_all(PackedStep(*row) for row in rows)))


@contextmanager
def bare_socket(greeting, **options):
    with zmq.Context.instance().socket(zmq.DEALER) as dealer:
        dealer.linger, dealer.rcvtimeo = 0, PATIENCE_SECONDS * 1000
        dealer.routing_id = secrets.token_hex(16).encode()
        dealer.curve_publickey, dealer.curve_secretkey = zmq.curve_keypair()
        dealer.curve_serverkey = greeting.key.encode()
        for name, value in options.items():
            setattr(dealer, name, value)
        dealer.connect(f"tcp://127.0.0.1:{greeting.play_port}")
        yield dealer


def next_of(kind, dealer):
    while not isinstance(reply := decode_reply(dealer.recv()), kind):
        continue
    return reply


def cards_named(plain):
    if isinstance(plain, dict):
        return cards_named([*plain, *plain.values()])
    if isinstance(plain, list):
        return set().union(*map(cards_named, plain))
    return {plain} & CARDS.keys()


def cards_known(match, step, seat):
    """The designs that a seat may have seen just before or after a step, worked out from the secret record."""
    known = set()
    for record in match.record[max(0, step - 1) : step + 1]:
        for number, player in enumerate(record.read_state(match.rules).players):
            known.update(player.tableau, player.hand + player.explored if number == seat else ())
    for event in match.record[step].read_events(match.rules):
        if isinstance(event, Gambled):
            known.add(event.card)
        elif seat is not None and getattr(event, "seat", None) == seat:
            known.update(getattr(event, "cards", ()))
    return known


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """Two people, two bots and a spectator play a whole match, and the server is killed twice on the way."""
    folder = tmp_path_factory.mktemp("evening")
    with (
        ServerProcess(folder) as server,
        Player(server.address, folder) as ann,
        Player(server.address, folder) as bo,
        Player(server.address, folder) as watcher,
    ):
        everyone = (ann, bo, watcher)
        ann.do(CreateTable("galaxy"), Sit("Ann"))
        bo.do(Enter(1), Sit("Bo"))
        watcher.do(Enter(1))
        ann.do(AddBot("random"), AddBot("normal"), Start())
        ann.playing = bo.playing = True
        for step, visits in ((30, 2), (75, 3)):
            wait_for(lambda step=step: ann.latest[0].step >= step, *everyone)
            server.restart()
            wait_for(lambda visits=visits: all(len(one.all(Welcome)) >= visits for one in everyone), *everyone)
        wait_for(lambda: all(one.over for one in everyone), *everyone)
        bo.do(ReadLog(1))
        watcher.do(ReadLog())
    return stored_match(folder), {0: ann, 1: bo, None: watcher}


def test_links_rejoin_a_killed_server_and_finish_the_match(evening):
    match, players = evening
    for seat, player in players.items():
        assert len(player.all(Welcome)) >= 3
        assert player.latest[seat].view["result"]["scores"] == match.result().scores


def test_every_answer_applies_exactly_once_across_restarts(evening):
    match, players = evening
    for seat in (0, 1):
        assert players[seat].all(Refused) == []
        assert sum(step.seat == seat for step in match.record) == len(players[seat].answered)


def test_every_update_that_was_sent_is_in_the_store(evening):
    match, players = evening
    for seat, player in players.items():
        for update in player.all(Update):
            assert update.view == msgpack.unpackb(encode(match.view_at(update.step, seat)))


@pytest.mark.parametrize("seat", [1, None])
def test_traffic_holds_no_secret_of_another_seat(evening, seat):
    match, players = evening
    replies = players[seat].replies
    for update in players[seat].all(Update):
        assert update.seat == seat
        assert cards_named([update.view, update.decision, update.events]) <= cards_known(match, update.step, seat)
        if update.view["phase"] == "choose":
            assert not any(player["actions"] for player in update.view["players"])
    (page,) = players[seat].all(messages.LogPage)
    for step, events in enumerate(page.steps, page.first):
        assert cards_named(events) <= cards_known(match, step, seat)
    assert match.state.chance.key not in encode(replies)


def test_bad_input_is_refused_and_the_match_is_unchanged(tmp_path):
    with server_thread(tmp_path) as server, Player(server.address, tmp_path) as couch:
        couch.do(CreateTable("galaxy"), Sit("Ann"), Sit("Bo"), Start())
        played, waiting = couch.legal_answer(0), couch.legal_answer(1)
        couch.do(played)
        before = stored_match(tmp_path).record
        attempts = [
            ("repeated_answer", [encode(played)]),
            ("out_of_turn", [encode(replace(played, decision=2))]),
            ("stale_decision", [encode(replace(waiting, decision=7))]),
            ("wrong_count", [encode(replace(waiting, answer={"kind": "cards", "cards": []}))]),
            ("wrong_answer", [encode(replace(waiting, answer={"kind": "stop"}))]),
            ("malformed_answer", [encode(replace(waiting, answer={"kind": "cheat"}))]),
            ("no_such_seat", [encode(replace(waiting, seat=2))]),
            ("malformed", [encode(waiting)[:-3]]),
            ("malformed", [b""]),
            ("malformed", [encode(waiting), b"a second frame"]),
            ("too_large", [encode(replace(waiting, answer={"padding": "x" * MAX_REQUEST_BYTES}))]),
            ("protocol", [encode({"type": "hello", "protocol": 99})]),
        ]
        with bare_socket(server.greeting) as dealer:
            dealer.send(encode(messages.Hello(1, couch.identity.token_for(server.greeting.key))))
            for code, frames in attempts:
                dealer.send_multipart(frames)
                refused = next_of(Refused, dealer)
                assert (refused.code, refused.reason[-1]) == (code, ".")
        assert stored_match(tmp_path).record == before
        couch.do(waiting)
        assert couch.latest[1].step == 2


def test_a_stalled_client_holds_nobody_up_and_is_told_to_greet_again(tmp_path, monkeypatch):
    # It asks for its own backlog of replies, and must not be taken for a flood instead.
    monkeypatch.setattr("tavolata_server.backlog.REQUEST_BURST", 10**6)
    heard, enter = [], master._HANDLERS[Enter]

    def enter_at_length(server_state, guest, request):
        """The system's own buffers take megabytes, which long replies fill sooner."""
        heard.append(request)
        enter(server_state, guest, request)
        outbound.send(server_state, guest.connection, Refused(None, "padding", "." * 16_000))

    monkeypatch.setitem(master._HANDLERS, Enter, enter_at_length)
    with server_thread(tmp_path) as server, Player(server.address, tmp_path) as ann:
        ann.do(CreateTable("galaxy"), Sit("Ann"), Sit("Bo"), Start())
        hello = encode(messages.Hello(1, "stalled" * 4, table=1))
        with bare_socket(server.greeting, rcvhwm=200, rcvbuf=1 << 16) as stalled:
            stalled.send(hello)
            next_of(Update, stalled)
            guests = server._master.server_state.guests

            def dropped():
                return len(guests) == 1

            # Each batch waits for the server. A slow one would otherwise owe tens of thousands of refusals at the end.
            while not dropped():
                assert len(heard) < 10_000, "the server keeps replies without limit"
                heard_by_then = len(heard) + 200
                for _ in range(200):
                    stalled.send(encode(Enter(1)))
                wait_for(lambda enough=heard_by_then: len(heard) >= enough or dropped(), ann)
                ann.replies.clear()
                ann.do(messages.Ping())
            assert len(heard) > MAX_WAITING_REPLIES / 4
            ann.do(ann.legal_answer(0))

            def told_to_greet():
                while stalled.poll(100):
                    if getattr(decode_reply(stalled.recv()), "code", None) == "hello_first":
                        return True
                stalled.send(encode(messages.Ping()))
                return False

            wait_for(told_to_greet, ann)
            stalled.send(hello)
            update = next_of(Update, stalled)
            assert (update.sync, update.step) == (True, 1)


def test_the_plain_port_greets_and_does_nothing_else(tmp_path):
    with server_thread(tmp_path, password="secret") as server, zmq.Context.instance().socket(zmq.REQ) as asker:
        asker.rcvtimeo = PATIENCE_SECONDS * 1000
        asker.connect(f"tcp://{server.address}")
        asker.send(encode(messages.Hello(1, "t" * 16, "secret")))
        assert decode_reply(asker.recv()).code == "malformed"
        asker.send(GREETING_QUERY)
        assert decode_greeting(asker.recv()) == server.greeting
        assert server.greeting.password
