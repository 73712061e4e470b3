import msgpack
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tavolata.protocol.limits import LOG_PAGE_STEPS
from tavolata.protocol.messages import CreateTable, Done, LogPage, ReadLog, Refused, Sit, Start, Update
from tavolata_server.tables import outbound
from tavolata_server.tables.journal import Outgoing
from tests.server.harness import Room


def test_all_seats_answer_from_the_same_view_in_any_order(room):
    players = room.seat("Ann", "Bo", "Cy", start=True)
    answers = [player.legal_answer(seat) for seat, player in enumerate(players)]
    for seat in (2, 0, 1):
        players[seat].do(answers[seat])
    assert [player.latest[seat].step for seat, player in enumerate(players)] == [3, 3, 3]


def test_nobody_answers_or_reads_for_a_seat_that_is_not_theirs(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    elsewhere, _ = room.seat("Cy", "Di", start=True)
    for intruder in (bo, room.connect(table=1)):
        assert intruder.refusal(ann.legal_answer(0)) == "not_your_seat"
        assert intruder.refusal(ReadLog(0)) == "not_your_seat"
    assert elsewhere.refusal(ann.legal_answer(0)) == "wrong_match"
    assert room.connect().refusal(ann.legal_answer(0)) == "not_at_table"


def test_a_finished_match_takes_no_answer(room):
    ann, bo = room.seat("Ann", "Bo", start=True)
    first = ann.legal_answer(0)
    room.play_out(ann, bo)
    assert ann.refusal(first) == "match_over"


def test_the_log_pages_back_through_what_the_seat_was_shown(room):
    players = room.seat("Ann", "Bo", "Cy", "Di", start=True)
    room.play_out(*players)
    ann = players[0]
    ann.do(ReadLog(0))
    steps = []
    while (page := ann.all(LogPage)[-1]).first > 0:
        assert len(page.steps) == LOG_PAGE_STEPS
        steps = page.steps + steps
        ann.do(ReadLog(0, page.first))
    assert steps
    assert page.steps + steps == [update.events for update in ann.all(Update)]


def test_the_log_includes_an_answer_of_the_same_turn(room):
    ann, _ = room.seat("Ann", "Bo", start=True)
    room.turn(ann.letter(ann.legal_answer(0)), ann.letter(ReadLog(0)))
    assert ann.all(LogPage)[0].steps == [update.events for update in ann.all(Update)]


def test_a_fault_undoes_its_own_request_and_no_other(room, monkeypatch):
    ann, bo = room.seat("Ann", "Bo", start=True)
    cy, _ = room.seat("Cy", "Di", start=True)
    show_step = outbound.show_step

    def faulty_at_table_one(server_state, table, *step):
        show_step(server_state, table, *step)
        assert table.id != 1

    with monkeypatch.context() as patch:
        patch.setattr(outbound, "show_step", faulty_at_table_one)
        room.turn(cy.letter(cy.legal_answer(0)), ann.letter(ann.legal_answer(0)))
    assert ann.replies[-1].code == "server_fault"
    assert isinstance(cy.replies[-1], Done)
    assert (bo.latest[1].step, cy.latest[0].step) == (0, 1)
    ann.do(ann.legal_answer(0))
    assert bo.latest[1].step == 1


@pytest.mark.parametrize("hello", [{"type": "hello", "protocol": 2, "who": []}, {"protocol": "next", "op": 7}])
def test_another_protocol_is_named_whatever_the_shape_of_its_hello(room, hello):
    visitor = room.connect()
    room.turn(Outgoing(visitor.connection, msgpack.packb(hello)))
    assert (visitor.replies[-1].code, visitor.replies[-1].details) == ("protocol", {"supported": "1"})


def test_a_refusal_does_not_echo_a_huge_answer(room):
    ann, _ = room.seat("Ann", "Bo", start=True)
    refused = ann.ask(replace(ann.legal_answer(0), answer={"kind": "cards", "cards": ["x" * 30000] * 2}))
    assert refused.code == "not_offered"
    assert len(refused.reason) < 1000


PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
ALMOST_ANSWERS = st.fixed_dictionaries(
    {
        "type": st.just("answer"),
        "match": st.just(1),
        "seat": st.just(0) | PLAIN,
        "decision": st.just(1) | PLAIN,
        "answer": st.fixed_dictionaries({"kind": st.just("cards") | PLAIN, "cards": PLAIN}),
    },
    optional={"ref": PLAIN},
)


def test_nonsense_is_refused_and_changes_nothing(room):
    ann, _ = room.seat("Ann", "Bo", start=True)
    before = room.snapshot()

    @settings(max_examples=100, deadline=None, derandomize=True, suppress_health_check=[HealthCheck.too_slow])
    @given(st.binary() | (PLAIN | ALMOST_ANSWERS).map(msgpack.packb))
    def refused(data):
        ann.replies.clear()
        room.turn(Outgoing(ann.connection, data))
        (reply,) = ann.replies
        assert isinstance(reply, Refused)
        assert reply.code != "server_fault"

    refused()
    assert room.snapshot() == before


def test_a_time_limit_counts_play_across_a_restart_but_not_the_time_away(room):
    ann = room.connect()
    ann.do(CreateTable("medioevo", {"minutes": 30}), Sit("Ann"), Sit("Bo"), Start())
    room.now += 7
    ann.do(ann.legal_answer(0))
    room.store.close()
    later = Room(room.path)
    later.now += 5000
    ann = later.connect(ann.token, table=1)
    ann.do(ann.legal_answer(1))
    later.now += 4
    ann.do(ann.legal_answer(0))
    assert later.server_state.matches[1].view(None).seconds == 11
    later.store.close()
