"""The odds of a choice that is not yet made: a sacrifice, or a flight."""

import pytest

from tavolata.core.chance import Chance
from tavolata.medioevo.armies import Engines
from tavolata.medioevo.battle import begin, odds, respond, sensible
from tavolata.medioevo.battle.decisions import GiveOrders, Orders
from tavolata.medioevo.battle.escape import escape
from tavolata.medioevo.battle.standing import sensible_sacrifice
from tavolata.medioevo.battle.transitions import BattlePlan
from tests.shared.medioevo.battles import setup_of, side
from tests.shared.medioevo.test_odds import agrees

FIGHTS = 600


def fought(setup, seed, first_orders):
    """The attacker's first orders are these, and every other answer is the sensible one."""
    chance = Chance.seeded(seed)
    battle, _ = begin(setup, chance)
    while battle.outcome is None:
        who, decision = next(iter(battle.pending.items()))
        answer = sensible(setup, battle.position, decision)
        if first_orders and who == 0 and isinstance(decision, GiveOrders):
            answer, first_orders = first_orders, None
        respond(battle, who, answer, chance)
    return battle.outcome


def test_the_odds_with_a_sacrifice_chosen_agree_with_battles_that_make_it():
    setup = setup_of("2h,6l", side("3h", commanded=False), modules=(1,))
    wins = [fought(setup, seed, Orders(6)).winner == 0 for seed in range(FIGHTS)]
    assert agrees(wins, odds(setup, sacrifices=(6, None)).attacker_wins)
    assert not agrees(wins, odds(setup, sacrifices=(0, None)).attacker_wins)


def test_choosing_the_sensible_sacrifice_gives_the_usual_odds():
    setup = setup_of("2h,6l", "5h", modules=(1,))
    count = sensible_sacrifice(setup, 0, setup.start().armies)
    assert odds(setup, sacrifices=(count, None)).attacker_wins == pytest.approx(odds(setup).attacker_wins)


def test_a_lone_runner_gets_away_only_with_the_higher_total():
    setup = setup_of("1", "1", modules=(2,))
    away = [escape(setup, setup.start(), 0, BattlePlan(flights=(flight, None))) for flight in ("headlong", "fighting")]
    assert [figure for one in away for figure in (one.chance, one.vf)] == pytest.approx([10 / 36, 1, 1 / 36, 1])


@pytest.mark.parametrize("flight", ["fighting", "headlong"])
def test_the_chance_of_getting_away_agrees_with_flights_declared_before_the_shooting(flight):
    attacker, defender = side("1k,1h,2l", engines=Engines(2)), side("3a,1h,1l", commanded=False)
    setup = setup_of(attacker, defender, fort=1, modules=(1, 2, 9), ground="hills")
    away = escape(setup, setup.start(), 0, BattlePlan(flights=(flight, None)))
    saved = [fought(setup, seed, Orders(flight=flight)).sides[0].survivors.vf for seed in range(FIGHTS)]
    assert 0.05 < away.chance < 0.95
    assert agrees([vf > 0 for vf in saved], away.chance) and agrees([vf for vf in saved if vf], away.vf)


@pytest.mark.parametrize("flight", ["fighting", "headlong"])
def test_the_odds_of_a_flight_agree_with_flights_declared_before_the_shooting(flight):
    attacker, defender = side("2k,2l", engines=Engines(3)), side("1a,1l", commanded=False)
    setup = setup_of(attacker, defender, fort=1, modules=(1, 2))
    found = odds(setup, flights=(flight, None))
    winners = [fought(setup, seed, Orders(flight=flight)).winner for seed in range(FIGHTS)]
    assert 0 < found.attacker_wins < 0.5
    for winner, chance in ((0, found.attacker_wins), (1, found.defender_wins), (None, found.nightfall)):
        assert agrees([each == winner for each in winners], chance)
