import math
import statistics

import pytest
from msgspec.structs import replace

from tavolata.medioevo.armies import PIECE_LIMITS, Engines
from tavolata.medioevo.battle import Side, events, fight, forecast, luck, odds, reckon
from tavolata.medioevo.battle.tree import Tree
from tests.shared.medioevo.battles import Field, setup_of, ships, side

FIGHTS = 1200
SIGMAS = 4
BATTLES = {
    "field": setup_of("18", side("12", bonus=1)),
    "assault": setup_of(side("36", engines=Engines(1, 0, 1), king=True), "12", fort=3, modules=(7,)),
    "knights and armour": setup_of("2k,2a", "4h,1a", modules=(1,)),
    "volley and sacrifice": setup_of("2h,6l", "3h,4a", modules=(1, 2)),
    "assault by pieces": setup_of(side("2k,2h", engines=Engines(0, 3)), "2h,3a,2l", fort=1, modules=(1,)),
    "short reserve": setup_of(side("3k,1h,1l", reserve=Side().army), side("25", barbarian=True), modules=(1,)),
    "sea": setup_of(ships("2g,1m"), ships("1g,3m", lt=2), ground="sea"),
}


def agrees(values, expected):
    """Within sampling error. The floor allows for an outcome too rare to have been seen."""
    error = max(statistics.pstdev(values) / math.sqrt(len(values)), 1 / len(values))
    return abs(statistics.fmean(values) - expected) <= SIGMAS * error


def test_one_against_one_is_won_by_the_higher_of_two_dice():
    found = odds(setup_of("1", "1"))
    figures = found.attacker_wins, found.defender_wins, found.rounds, found.attacker_losses, found.defender_losses
    assert figures == pytest.approx((15 / 36, 21 / 36, 1, 21 / 36, 21 / 36))


def test_at_sea_ties_do_not_count():
    assert odds(setup_of(ships("1g", lt=2), ships("1g"), ground="sea")).attacker_wins == pytest.approx(21 / 31)


@pytest.mark.parametrize("name", BATTLES)
def test_battles_really_fought_agree_with_the_odds(name):
    setup = BATTLES[name]
    expected, start = odds(setup), setup.start()
    fought = [fight(setup, seed)[-2:] for seed in range(FIGHTS)]
    assert expected.error == 0
    for winner, chance in ((0, expected.attacker_wins), (1, expected.defender_wins), (None, expected.nightfall)):
        assert agrees([ended.outcome.winner == winner for _, ended in fought], chance)
    assert agrees([ended.outcome.rounds for _, ended in fought], expected.rounds)
    for one, losses in enumerate((expected.attacker_losses, expected.defender_losses)):
        assert agrees([start.strength(one) - stood.position.strength(one) for stood, _ in fought], losses)


@pytest.mark.parametrize("rounds_fought", [0, 10])
def test_moving_all_positions_at_once_equals_following_each(rounds_fought):
    setup = setup_of(side("23", engines=Engines(2, 1), bonus=-2), "11", fort=2)
    position = replace(setup.start(), round=rounds_fought)
    steps = Tree(setup, position).follow()
    with pytest.raises(StopIteration) as stop:
        while True:
            next(steps)
    tally, found = stop.value.value, odds(setup, position)
    assert (found.attacker_wins, found.nightfall, found.rounds, 11 - found.defender_losses) == pytest.approx(
        (tally.ends[0], tally.ends[None], tally.rounds, tally.left[1])
    )


@pytest.mark.parametrize("name", BATTLES)
def test_the_live_odds_come_from_the_events_and_end_in_certainty(name):
    began, *rest, ended = fight(BATTLES[name], 3)
    live = [odds(began.setup, event.position) for event in rest if isinstance(event, events.Stood)]
    assert live[0] == odds(BATTLES[name])
    assert [one.attacker_wins + one.defender_wins + one.nightfall for one in live] == pytest.approx([1] * len(live))
    last = {0: live[-1].attacker_wins, 1: live[-1].defender_wins, None: live[-1].nightfall}
    assert (last[ended.outcome.winner], live[-1].rounds) == (1, 0)


def test_sampled_odds_state_an_error_that_covers_the_exact_ones(monkeypatch):
    setup = BATTLES["volley and sacrifice"]
    exact = odds(setup)
    monkeypatch.setattr(forecast, "MOST_POSITIONS", 5)
    sampled = odds(setup)
    assert (sampled.samples, sampled) == (forecast.SAMPLES, odds(setup))
    assert 0 < abs(sampled.attacker_wins - exact.attacker_wins) < sampled.error < 0.02
    assert sampled.attacker_losses == pytest.approx(exact.attacker_losses, abs=0.5)


def test_the_largest_armies_are_exact_without_module_1_and_sampled_with_it():
    full = Side(PIECE_LIMITS)
    plain, by_pieces = odds(setup_of(full, full)), odds(setup_of(full, full, modules=(1,)))
    assert (plain.samples, plain.attacker_wins) == (0, pytest.approx(plain.defender_wins, abs=1e-4))
    assert by_pieces.samples


@pytest.mark.parametrize("modules", [(), (1,)])
def test_the_work_comes_in_many_slices_and_the_odds_in_the_last(modules):
    setup = setup_of("3k,3h,3a,6l", "2k,2h,2a,4l", modules=modules)
    *pauses, last = reckon(setup)
    assert (set(pauses), last, last.error) == ({None}, odds(setup), 0)
    assert len(pauses) > 200


def test_sensible_sacrifices_beat_none():
    setup = BATTLES["volley and sacrifice"]
    frugal = replace(setup.attacker, orders=replace(setup.attacker.orders, sacrifice=False))
    assert odds(setup).attacker_wins > odds(replace(setup, attacker=frugal)).attacker_wins + 0.05


def test_luck_compares_pips_hits_and_losses_with_what_was_expected():
    field = Field(side("12", engines=Engines(1, 0, 1)), "4", [6, 1, 2, 3, 8, 1], fort=1)
    expected = odds(field.battle.setup)
    attacker, defender = luck(field.events, expected)
    assert (attacker.rolls, attacker.pips, attacker.expected_pips, attacker.losses) == (2, 10, 5.5 + 4.5, 1)
    assert (attacker.hits, attacker.expected_hits, attacker.chance) == (1, pytest.approx(1), expected.attacker_wins)
    assert (defender.pips, defender.expected_pips, defender.losses) == (4, 7, 4)
    assert defender.expected_losses == expected.defender_losses
