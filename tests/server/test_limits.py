import pytest

from tavolata.medioevo.atlas import REALMS
from tavolata.protocol import limits
from tavolata.protocol.codec import encode
from tavolata.protocol.messages import AddBot, CreateTable, Hello, Leave, ReadLog, SetOptions, Start
from tavolata.protocol.party import Said, Say
from tavolata.protocol.rate_limit import RateLimiter
from tavolata_server.backlog import Arrival, Backlog
from tavolata_server.tables.journal import Outgoing
from tests.server.harness import Visitor

LAPTOP, OTHER_LAPTOP = "192.0.2.1", "192.0.2.2"
"""Labels on letters: these tests open no socket."""


def outcome(visitor, request, address):
    letter = Arrival(*visitor.letter(request))
    letter.address = address
    visitor.room.turn(letter)
    return getattr(visitor.settled(visitor.last_ref), "code", "done")


def greet(room, address, password="", token=None):
    visitor = Visitor(room, token)
    return outcome(visitor, Hello(1, visitor.token, password), address)


@pytest.mark.parametrize(("depth", "code"), [(limits.MAX_NESTING, None), (limits.MAX_NESTING + 1, "too_deep")])
def test_nesting_is_bounded(room, depth, code):
    ann, nest = room.connect(), 0
    for _ in range(depth - 1):
        nest = [nest]
    room.turn(Outgoing(ann.connection, encode({"type": "ping", "ref": 9, "later": nest})))
    assert getattr(ann.replies[-1], "code", None) == code


def test_a_machine_that_keeps_guessing_must_wait_even_with_the_right_password(open_room):
    room = open_room(password="right")
    assert {greet(room, LAPTOP) for _ in range(30)} == {"wrong_password"}
    assert {greet(room, LAPTOP, "wrong") for _ in range(limits.GUESSES_A_MINUTE)} == {"wrong_password"}
    assert [greet(room, place, "right") for place in (LAPTOP, OTHER_LAPTOP)] == ["too_many_guesses", "done"]
    room.now += 60 / limits.GUESSES_A_MINUTE
    assert greet(room, LAPTOP, "right") == "done"


def test_chat_is_rationed_for_each_person(room):
    ann, bo = room.seat("Ann", "Bo")
    ann.do(*[Say(0, "hi")] * limits.CHAT_BURST)
    assert ann.refusal(Say(0, "hi")) == "too_chatty"
    bo.do(Say(1, "hush"))
    room.wait(1)
    ann.do(Say(0, "sorry"))
    assert len(bo.all(Said)) == limits.CHAT_BURST + 2


def test_connections_are_counted_by_machine_and_by_token(room):
    most = limits.MAX_CONNECTIONS_EACH
    assert [greet(room, LAPTOP) for _ in range(most + 1)] == ["done"] * most + ["too_many_own_connections"]
    assert greet(room, OTHER_LAPTOP) == "done"
    codes = [greet(room, "127.0.0.1", token="t" * 16) for _ in range(most + 1)]
    assert codes == ["done"] * most + ["too_many_own_connections"]
    assert len(room.server_state.guests) == 2 * most + 1


def test_a_new_token_gets_a_machine_no_more_tables(room, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_EACH", 2)
    first, *others = visitors = [room.connect() for _ in range(3)]
    assert [outcome(one, CreateTable("duel"), LAPTOP) for one in visitors] == ["done", "done", "too_many_own_tables"]
    assert outcome(room.connect(), CreateTable("duel"), OTHER_LAPTOP) == "done"
    first.do(Leave())
    assert outcome(others[-1], CreateTable("duel"), LAPTOP) == "done"


def test_matches_that_bots_play_alone_count_as_tables_except_on_the_servers_own_machine(room, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES_EACH", 2)
    ann = room.connect()
    for _ in range(2):
        assert outcome(ann, CreateTable("galaxy"), LAPTOP) == "done"
        ann.do(AddBot("random"), AddBot("random"), Start())
    assert outcome(ann, CreateTable("duel"), LAPTOP) == "too_many_own_tables"
    room.server_state.guests[ann.connection].keeper = True
    assert outcome(ann, CreateTable("duel"), LAPTOP) == "done"


def test_options_are_too_small_to_swell_the_listing_past_a_reply(room):
    host, bloated = room.connect(), {"realms": ["x" * limits.MAX_OPTIONS_BYTES]}
    fullest = {"realms": list(REALMS), "teams": [0] * 10, "modules": list(range(1, 11)), "minutes": 600}
    assert host.refusal(CreateTable("medioevo", bloated)) == "too_large"
    host.do(CreateTable("medioevo", fullest))
    assert host.refusal(SetOptions(bloated)) == "too_large"
    assert limits.MAX_TABLES * limits.MAX_OPTIONS_BYTES < limits.MAX_REPLY_BYTES / 4


def test_a_turn_hears_one_request_of_a_flood_and_everyone_else():
    backlog = Backlog()
    for number in range(500):
        backlog.add(Arrival(b"flood", b"%d" % number))
    backlog.add(Arrival(b"ann", b"answer"))
    assert [backlog.take(0) for _ in range(2)] == [[(b"flood", b"0"), (b"ann", b"answer")], [(b"flood", b"1")]]


def test_past_the_rate_requests_wait_and_none_is_lost():
    backlog, heard = Backlog(), []
    for number in range(limits.REQUEST_BURST + 300):
        assert backlog.add(Arrival(b"fast", b"%d" % number)) is None
        heard += backlog.take(0)
    assert len(heard) == limits.REQUEST_BURST
    assert 0 < backlog.next_turn(0) <= 1 / limits.REQUESTS_A_SECOND
    for _ in range(300):
        heard += backlog.take(1)
    assert [int(data) for _, data in heard] == list(range(limits.REQUEST_BURST + limits.REQUESTS_A_SECOND))


def test_reading_the_log_uses_up_the_rate_sooner(room):
    (ann,), backlog, pages = room.seat("Ann", bots=1, start=True), Backlog(), 0
    for _ in range(100):
        backlog.add(Arrival(*ann.letter(ReadLog())))
    while letters := backlog.take(0):
        room.turn(*letters)
        pages += 1
    assert pages == limits.REQUEST_BURST // limits.PAGE_WEIGHT


def test_when_too_much_waits_the_connection_with_the_most_loses_it():
    backlog, large = Backlog(), bytes(1 << 20)
    assert {backlog.add(Arrival(b"flood", large)) for _ in range(limits.MAX_WAITING_BYTES >> 20)} == {None}
    assert backlog.add(Arrival(b"ann", b"answer")) == b"flood"
    assert backlog.take(0) == [(b"ann", b"answer")]


def test_allowances_forget_those_who_have_gone():
    allowances = RateLimiter(5, 1)
    for second in range(10_000):
        allowances.spend(second, second)
    assert len(allowances._paid_off) < 2000
