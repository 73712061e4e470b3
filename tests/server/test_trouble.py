"""A flood, a full disk, and an answer sent twice."""

import pytest
from msgspec.structs import replace

from tavolata.protocol import limits
from tavolata.protocol.codec import decode_reply, encode
from tavolata.protocol.messages import AddBot, CreateTable, Done, Hello, Ping, Refused, SendAnswer, Sit, Start
from tavolata_client.session import outbox
from tavolata_server.bots.seats import RETRY_SECONDS
from tavolata_server.store import Store
from tests.server.test_over_sockets import bare_socket
from tests.support.servers import Player, server_thread, wait_for


def standing_orders(auto_trade):
    return {"kind": "set_standing", "standing": {"auto_trade": auto_trade}}


class Disk:
    """While it is full, SQLite itself fails every write that needs a page more, with SQLITE_FULL."""

    def __init__(self, monkeypatch):
        self.full = False
        for name in ("commit", "check_room"):
            monkeypatch.setattr(Store, name, self._bounded(getattr(Store, name)))

    def _bounded(self, write):
        def bounded(store, *arguments):
            store._db.execute(f"PRAGMA max_page_count = {1 if self.full else 1 << 30}")
            return write(store, *arguments)

        return bounded


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def flooding(flooder):
    """Yield the flooder's replies. Two more requests follow each, so the flood outruns a server of any speed."""
    for _ in range(3 * limits.MAX_WAITING_REQUESTS):
        for _ in range(2):
            flooder.send(encode(Ping()))
        yield decode_reply(flooder.recv())


def test_a_flooder_is_refused_and_forgotten_while_a_player_plays_on(tmp_path):
    with server_thread(tmp_path) as server, Player(server.address, tmp_path) as ann:
        ann.do(CreateTable("galaxy"), Sit("Ann"), Sit("Bo"), Start())
        turns, turn = [], server._master.turn

        def counted(now, letters, lost):
            turns.append([letter.connection for letter in letters])
            return turn(now, letters, lost)

        server._master.turn = counted
        with bare_socket(server.greeting, sndhwm=0, rcvhwm=0) as flooder:
            flooder.send(encode(Hello(1, "f" * 16)))
            for _ in range(2 * limits.MAX_WAITING_REQUESTS):
                flooder.send(encode(Ping()))
            ann.do(ann.legal_answer(0))
            refusals = (reply.code for reply in flooding(flooder) if isinstance(reply, Refused))
            assert [next(refusals), next(refusals)] == ["too_fast", "hello_first"]
            assert max(heard.count(connection) for heard in turns for connection in heard) == 1
        ann.do(ann.legal_answer(1))
        assert ann.latest[0].step == 2


def test_the_clients_own_link_is_never_taken_for_a_flood(tmp_path):
    with server_thread(tmp_path) as server, Player(server.address, tmp_path) as ann:
        refs = [ann.link.send(Ping()) for _ in range(limits.MAX_WAITING_REQUESTS + 200)]
        wait_for(lambda: ann.settled(refs[-1]), ann)
        assert [done.ref for done in ann.all(Done)] == refs
        assert not ann.all(Refused)


def test_a_full_disk_pauses_play_and_it_goes_on_by_itself_with_no_answer_lost(tmp_path, disk, monkeypatch, caplog):
    monkeypatch.setattr(outbox, "RETRY_SECONDS", 0.01)
    with server_thread(tmp_path) as server, Player(server.address, tmp_path) as ann:
        ann.do(CreateTable("medioevo"), Sit("Ann"), Sit("Bo"), Start())
        disk.full = True
        decision = ann.latest[0].decision["id"]
        refs = [ann.link.send(SendAnswer(1, 0, decision, standing_orders(number % 2 == 1))) for number in range(60)]
        wait_for(lambda: ann.at.table.unsaved, ann)
        ann.do(Ping())
        saved = sum(ann.settled(ref) is not None for ref in refs)
        assert "database or disk is full" in caplog.text
        assert ann.latest[0].step == saved < len(refs)

        disk.full = False
        wait_for(lambda: ann.settled(refs[-1]), ann)
        assert [done.ref for done in ann.all(Done) if done.ref in refs] == refs
        assert (ann.latest[0].step, ann.at.table.unsaved, ann.all(Refused)) == (len(refs), False, [])


def test_bots_play_the_same_match_through_a_full_disk(open_room, disk):
    def played(name, *, fills):
        room = open_room(name)
        watcher = room.connect()
        watcher.do(CreateTable("galaxy"), AddBot("normal"), AddBot("normal"), Start())
        if fills:
            disk.full = True
            room.play_out(watcher, until=lambda: watcher.at.table.unsaved)
            step = watcher.latest[None].step
            room.wait(2 * int(RETRY_SECONDS))
            assert (watcher.at.table.unsaved, watcher.latest[None].step) == (True, step)
            disk.full = False
            room.wait(2)
            assert not watcher.at.table.unsaved
        room.play_out(watcher)
        return room.store._db.execute("SELECT seat, answer FROM steps ORDER BY number").fetchall()

    assert played("full", fills=True) == played("roomy", fills=False)


def test_a_draft_that_is_sent_again_applies_once_also_after_a_restart(open_room):
    room = open_room()
    ann = room.connect()
    ann.do(CreateTable("medioevo"), Sit("Ann"), Sit("Bo"), Start())
    draft = SendAnswer(1, 0, ann.latest[0].decision["id"], standing_orders(True), after=0)
    room.turn(ann.letter(draft), ann.letter(draft))
    assert (ann.latest[0].step, ann.settled(ann.last_ref).code) == (1, "repeated_answer")
    back = open_room().connect(ann.token)
    assert back.refusal(draft) == "repeated_answer"
    back.do(replace(back.legal_answer(1), after=0), replace(draft, after=1))
    assert back.latest[0].step == 3
