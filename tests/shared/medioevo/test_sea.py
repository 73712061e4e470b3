import pytest

from tavolata.medioevo.armies import Fleet
from tavolata.medioevo.battle import events
from tavolata.medioevo.battle.decisions import Scuttle
from tests.shared.medioevo.battles import Field, ships


def at_sea(attacker, defender, dice=(), lt=1, **more):
    return Field(ships(attacker, lt=lt), ships(defender, lt=lt), dice, ground="sea", **more)


@pytest.mark.parametrize(
    ("attacker", "defender", "dice"),
    [("1g", "1g", (6, 6)), ("2g", "3m", (8, 4)), ("3g", "1m", (10, 4)), ("1g", "3g", (6, 10)), ("4g", "2g", (8, 6))],
)
def test_galleys_set_the_die(attacker, defender, dice):
    assert at_sea(attacker, defender).dice() == dice


def test_lt_is_added_only_with_a_galley():
    field = at_sea("1g", "1m", lt=3)
    assert (field.modifiers(0), field.modifiers(1)) == ({"lt": 3}, {})


def test_a_tie_is_rolled_again():
    field = at_sea("1g", "1g", [4, 4, 2, 5])
    assert [(one.higher, one.decisive) for one in field.seen(events.Rolled)] == [(None, False), (1, True)]
    assert (field.outcome.winner, field.outcome.rounds) == (1, 1)


def test_the_loser_chooses_the_ship_until_one_side_has_none_and_no_honour_changes():
    field = at_sea("1g", "1g,2m", [6, 1] * 3, modules=(1, 2)).answer(1, Scuttle("galley"))
    assert [one.fleet for one in field.seen(events.ShipLost)] == [Fleet(0, 2), Fleet(0, 1), Fleet()]
    assert (field.dice(2), field.outcome.how, field.outcome.conquered) == ((8, 4), "sunk", False)
    assert [(one.po, one.captain_levels) for one in field.outcome.sides] == [(0, 0)] * 2
