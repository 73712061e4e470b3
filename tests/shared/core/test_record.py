import dataclasses

import pytest

from tavolata import IllegalAnswer, Match, load_match, make_bot, new_match
from tavolata.galaxy.game import GALAXY


def play(match, answers):
    bot = make_bot(match.game, "random", 1)
    for _ in range(answers):
        seat, decision = min(match.pending().items())
        match.apply(seat, bot.choose(match.view(seat), decision), elapsed=2.5)
    return match


@pytest.mark.parametrize(("game", "options"), [("galaxy", {}), ("medioevo", {"minutes": 60})])
def test_a_record_filled_in_late_equals_one_kept_from_the_start(game, options):
    late = play(new_match(game, 3, 1, options), 60)
    early = play(load_match(new_match(game, 3, 1, options).save()), 60)
    assert late.step == 60
    assert late.save() == early.save()
    assert play(late, 5).record == play(early, 5).record


def test_a_refused_answer_counts_no_time_and_loses_no_earlier_answer():
    match = play(new_match("medioevo", 3, 1, {"minutes": 60}), 4)
    with pytest.raises(IllegalAnswer):
        match.apply(min(match.pending()), {"kind": "undo"}, elapsed=100)
    assert (match.step, match.view(None).seconds) == (4, 10)


def test_a_fault_before_anything_is_recorded_restores_the_last_answer():
    def faulty_in_round_two(state, seat, answer):
        if state.round == 2:
            state.pool = -99
            raise RuntimeError("half-way")
        return GALAXY.apply(state, seat, answer)

    match = Match.start(dataclasses.replace(GALAXY, apply=faulty_in_round_two), 2, None, 1)
    while match.round < 2:
        play(match, 1)
    before = match.step, match.view(0), match.pending()
    with pytest.raises(RuntimeError, match="half-way"):
        play(match, 1)
    assert (match.step, match.view(0), match.pending()) == before
