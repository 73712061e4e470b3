"""A short notation for battles with scripted dice."""

import pytest

from tavolata import IllegalAnswer
from tavolata.core.chance import ANY_DIE, Chance
from tavolata.medioevo.army_parser import read_army, read_fleet
from tavolata.medioevo.battle import Setup, Side, begin, events, respond
from tavolata.medioevo.battle.decisions import Orders
from tavolata.protocol import codec


def army(text):
    return read_army(text)


def side(text, **more):
    return Side(army(text), **{"commanded": True, **more})


def ships(text, **more):
    return Side(fleet=read_fleet(text), **{"commanded": True, **more})


def setup_of(attacker, defender, *, fort=0, modules=(), ground="plains"):
    sides = [side(one) if isinstance(one, str) else one for one in (attacker, defender)]
    return Setup(*sides, ground, fort, modules)


class Field:
    """A battle whose first dice are `dice`: the attacker's and then the defender's in each round."""

    def __init__(self, attacker, defender, dice=(), **more):
        self.chance = Chance.seeded(0)
        self.chance.script = {ANY_DIE: list(dice)}
        self.battle, self.events = begin(setup_of(attacker, defender, **more), self.chance)

    @property
    def pending(self):
        return self.battle.pending

    @property
    def outcome(self):
        return self.battle.outcome

    def answer(self, side, answer):
        self.events += respond(self.battle, side, answer, self.chance)
        return self

    def order(self, attacker=None, defender=None):
        return self.answer(0, attacker or Orders()).answer(1, defender or Orders())

    def refusal(self, side, answer):
        before = codec.encode(self.battle)
        with pytest.raises(IllegalAnswer) as refused:
            self.answer(side, answer)
        assert codec.encode(self.battle) == before
        return refused.value.code

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def first(self, kind):
        return self.seen(kind)[0]

    def dealt(self, round=1):
        return tuple(blow.points for blow in self.seen(events.Damage)[round - 1].blows)

    def modifiers(self, side, round=1):
        return {one.reason: one.amount for one in self.seen(events.Rolled)[round - 1].rolls[side].modifiers}

    def dice(self, round=1):
        return tuple(die.sides for die in self.seen(events.RoundBegan)[round - 1].dice)
