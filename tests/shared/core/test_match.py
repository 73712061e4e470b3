import dataclasses

import pytest

from tavolata import BadOptions, make_bot, new_match
from tavolata.galaxy import decisions as ask
from tests.shared.galaxy.positions import Table, seat

DEVELOP = ask.Actions(("develop",))


@pytest.fixture
def table():
    return Table("choose", seat("old-earth", "3"))


@pytest.mark.parametrize("number", [-1, 2, None, "0", True])
def test_only_a_seat_of_the_match_can_answer(table, number):
    assert table.refusal(DEVELOP, seat=number) == "no_such_seat"


def test_a_seat_that_is_not_being_asked_is_out_of_turn(table):
    assert table.answer(DEVELOP).refusal(DEVELOP) == "out_of_turn"


def test_a_repeated_answer_is_known_for_one_also_once_the_next_question_is_open(table):
    first = table.asked.id
    assert table.answer(DEVELOP).refusal(DEVELOP, decision=first) == "repeated_answer"
    assert table.answer(DEVELOP, seat=1).refusal(DEVELOP, decision=first) == "repeated_answer"


@pytest.mark.parametrize("decision", [0, 1, 4, -1])
def test_an_answer_to_another_decision_is_stale(table, decision):
    table.choose("develop", "develop").place(None)
    assert table.asked.id == 3
    assert table.refusal(DEVELOP, decision=decision) == "stale_decision"


def test_a_finished_match_takes_no_answer():
    table = Table("hand-limit", seat("old-earth"), pool=0)
    assert (table.refusal(DEVELOP), table.match.pending()) == ("match_over", {})


def test_an_answer_to_another_kind_of_question_is_refused(table):
    assert table.refusal(ask.Stop()) == "wrong_answer"


@pytest.mark.parametrize(
    "answer",
    [
        None,
        "develop",
        {},
        {"kind": "resign"},
        {"kind": "actions"},
        {"kind": "actions", "actions": "develop"},
        {"kind": "actions", "actions": ["develop"], "please": True},
        ask.Actions(None),
        ask.Placement(object()),
        ask.Use("gambling-world", "gamble", guess=3.0),
        ask.Use("gambling-world", "gamble", guess=10**30),
    ],
)
def test_a_malformed_answer_is_refused(table, answer):
    assert table.refusal(answer) == "malformed_answer"


def test_an_answer_may_be_a_mapping(table):
    assert table.answer({"kind": "actions", "actions": ["develop"]}).me.actions == ("develop",)


def test_a_fault_in_the_rules_leaves_no_half_played_state(table):
    def faulty(state, seat, answer):
        state.pool = 0
        raise RuntimeError("half-way")

    table.match.rules = dataclasses.replace(table.match.rules, apply=faulty)
    with pytest.raises(RuntimeError, match="half-way"):
        table.answer(DEVELOP)
    assert (table.state.pool, table.match.step) == (24, 0)


def test_there_is_no_result_before_the_end(table):
    with pytest.raises(ValueError, match="not over"):
        table.match.result()


@pytest.mark.parametrize("number", [-1, 2])
def test_there_is_no_view_for_a_seat_that_does_not_exist(table, number):
    with pytest.raises(ValueError, match="no seat"):
        table.match.view(number)
    with pytest.raises(ValueError, match="no seat"):
        table.match.view_at(0, number)


def test_an_unknown_game_or_bot_is_refused_with_the_choices():
    with pytest.raises(BadOptions, match="Choose from: galaxy"):
        new_match("chess", 2)
    with pytest.raises(BadOptions, match="Choose from: random"):
        make_bot("galaxy", "genius")
