import pytest

from tavolata.core.chance import Chance
from tavolata.medioevo.battle import StandingOrders, begin, events, odds
from tavolata.medioevo.battle.tree import Tree
from tests.shared.medioevo.battles import Field, setup_of, ships, side


def army(text, *cards, **more):
    return side(text, cards=cards, commanded=False, **more)


def test_ambush_adds_2_to_the_first_round_and_stand_fast_1_to_every_defence():
    field = Field(army("9", "ambush"), army("9", "stand-fast"), [3, 3, 3, 3])
    assert [field.modifiers(0, round) for round in (1, 2)] == [{"ambush": 2}, {}]
    assert [field.modifiers(1, round) for round in (1, 2)] == [{"stand_fast": 1}] * 2


def test_sappers_take_1_from_the_walls():
    assert Field(army("9", "sappers"), army("9"), fort=2).modifiers(1) == {"fortification": 1}


def test_a_second_wind_rolls_again_once_the_first_low_face_that_loses():
    field = Field(army("4", "second-wind"), army("4"), [4, 5, 2, 3, 4, 1, 2])
    rolls = [(rolled.rolls[0].first_face, rolled.rolls[0].face) for rolled in field.seen(events.Rolled)]
    assert rolls[:3] == [(0, 4), (2, 4), (0, 1)]


def test_tactics_take_no_damage_on_a_tie():
    assert Field(army("9", tactics=True), army("9"), [3, 3]).dealt() == (2, 0)


@pytest.mark.parametrize(("defender", "damage"), [("9l", 3), ("2h", 1), ("1k", 0)])
def test_uncontested_knights_strike_on_a_tie_even_against_tactics(defender, damage):
    assert (
        Field(
            army("3k"), army(defender, tactics=True, orders=StandingOrders(sacrifice=False)), [3, 3], modules=(1,)
        ).dealt()[0]
        == damage
    )


def test_shipwrights_add_1_at_sea():
    assert Field(ships("1g", shipwrights=True), ships("1g"), ground="sea").modifiers(0) == {"lt": 1, "shipwrights": 1}


def test_both_ways_of_reckoning_agree_on_cards_and_tactics():
    setup = setup_of(army("12", "ambush", "sappers", tactics=True), army("10", "stand-fast"), fort=2)
    following = Tree(setup, setup.start()).follow()
    with pytest.raises(StopIteration) as done:
        while True:
            next(following)
    assert odds(setup).attacker_wins == pytest.approx(done.value.value.ends[0])


def test_the_odds_of_a_second_wind_are_those_of_real_battles():
    setup, chance, battles = (
        setup_of(army("4", "second-wind", "ambush"), army("5", "second-wind")),
        Chance.seeded(1),
        1500,
    )
    won = sum(begin(setup, chance)[0].outcome.conquered for _ in range(battles))
    assert won / battles == pytest.approx(odds(setup).attacker_wins, abs=0.04)
    plain = odds(setup_of(army("4"), army("5"))).attacker_wins
    assert odds(setup_of(army("4", "second-wind"), army("5"))).attacker_wins > plain + 0.05
