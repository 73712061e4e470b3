"""Exact odds on land without module 1, where a position is two numbers and all of them can be moved at once.

The dice, the scale and the damage are tables filled in by the battle's own rules.
"""

from collections.abc import Generator, Iterator

import numpy as np
from numpy.typing import NDArray

from tavolata.medioevo.armies import Army
from tavolata.medioevo.battle.cards import after_ambush
from tavolata.medioevo.battle.clash import LARGEST_DIE, Die, Stance, die_on_land, scale_of, stances_on_land
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER, Position, Setup
from tavolata.medioevo.battle.tally import Tally
from tavolata.medioevo.battle.terrain import fighting_vf
from tavolata.medioevo.battle.transitions import Forks, differences
from tavolata.medioevo.numbers import NUMBERS

_DIFFERENCES = range(1 - LARGEST_DIE, LARGEST_DIE)
"""The attacker's face less the defender's."""
_POSITIONS_PER_PAUSE = 192

_Chances = NDArray[np.float64]


def _chance_of_each_difference() -> _Chances:
    chances = np.zeros((LARGEST_DIE + 1, LARGEST_DIE + 1, len(_DIFFERENCES)))
    for die, other in np.ndindex(LARGEST_DIE, LARGEST_DIE):
        for difference, chance in differences(die + 1, other + 1, 0):
            chances[die + 1, other + 1, _DIFFERENCES.index(difference)] = chance
    return chances


_CHANCES = _chance_of_each_difference()


def sweep(setup: Setup, position: Position, tally: Tally) -> Iterator[None]:
    """Add every way in which the battle can end to `tally`, pausing often."""
    forks = Forks(setup)
    start = forks.plain(position)
    starts = list(forks.after(start)) if start.stage == "engines" else [(1.0, start)]
    leads = {begun.walls: _leads(setup, begun) for _, begun in starts}
    strengths = start.strength(ATTACKER), start.strength(DEFENDER)
    rules = _Rules(max(strengths), min(strengths), max(abs(lead) for both in leads.values() for lead in both))
    yield from rules.fill(setup)
    for walls, (first, later) in leads.items():
        chances = np.zeros((strengths[ATTACKER] + 1, strengths[DEFENDER] + 1))
        for chance, begun in starts:
            if begun.walls == walls:
                chances[begun.strength(ATTACKER), begun.strength(DEFENDER)] += chance
        for round_ in range(position.round, NUMBERS.battle.rounds):
            tally.rounds += float(chances[1:, 1:].sum())
            chances = yield from rules.fight_round(chances, first if round_ == position.round else later)
        tally.ends[DEFENDER] += float(chances[0].sum())
        tally.ends[ATTACKER] += float(chances[1:, 0].sum())
        tally.ends[None] += float(chances[1:, 1:].sum())
        for side, strength in enumerate(strengths):
            tally.left[side] += float((chances.sum(axis=1 - side) * np.arange(strength + 1)).sum())


def _leads(setup: Setup, position: Position) -> list[int]:
    """The attacker's bonus less the defender's: in the next round, and in those after it."""
    rounds = position.cards, after_ambush(position.cards)
    stances = [stances_on_land(setup, position.armies, position.walls, cards=cards) for cards in rounds]
    return [attack.bonus - defence.bonus for attack, defence in stances]


class _Rules:
    def __init__(self, larger: int, smaller: int, largest_bonus: int) -> None:
        self._smaller = smaller
        self._widest = LARGEST_DIE - 1 + largest_bonus
        self._dice = np.zeros((larger + 1, larger + 1), np.int8)
        """By own VF and the enemy's."""
        self._scales = np.zeros(smaller + 1, np.intp)
        """By the smaller VF."""
        self._damage = np.zeros((0, 0, 0), np.int16)
        """By own VF, the scale, and the lead counted from the lowest possible."""
        self._tactics = [False, False]

    def fill(self, setup: Setup) -> Iterator[None]:
        self._tactics = [side.tactics for side in setup.sides]
        self._scales[:] = [scale_of(setup, Army(vf), Army(vf)) for vf in range(self._smaller + 1)]
        leads = range(-self._widest, self._widest + 1)
        self._damage = np.zeros((len(self._dice), self._scales[-1] + 1, len(leads)), np.int16)
        any_die = Die(6, "usual")
        fighting = [fighting_vf(setup, Army(vf)) for vf in range(len(self._dice))]
        for vf in range(1, len(self._dice)):
            self._dice[vf] = [die_on_land(fighting[vf], enemy).sides for enemy in fighting]
            for scale in range(1, self._scales[min(vf, self._smaller)] + 1):
                yield None
                stance = Stance(any_die, (), scale, cap=fighting[vf])
                self._damage[vf, scale] = [stance.blow(lead).points for lead in leads]

    def fight_round(self, chances: _Chances, bonus: int) -> Generator[None, None, _Chances]:
        """The chance of each pair of strengths one round later. `bonus` is the attacker's less the defender's."""
        after = chances.copy()
        after[1:, 1:] = 0
        yield None
        fighting = np.flatnonzero(chances != after)
        leads = np.array(_DIFFERENCES) + bonus
        hurt = [(leads != 0) | (not tactics) for tactics in self._tactics]
        for first in range(0, len(fighting), _POSITIONS_PER_PAUSE):
            yield None
            attacker, defender = np.divmod(fighting[first : first + _POSITIONS_PER_PAUSE], chances.shape[1])
            scale = self._scales[np.minimum(attacker, defender)]
            attacker_left = attacker[:, None] - self._damage[defender, scale][:, self._widest - leads] * hurt[ATTACKER]
            defender_left = defender[:, None] - self._damage[attacker, scale][:, self._widest + leads] * hurt[DEFENDER]
            reached = np.maximum(attacker_left, 0) * chances.shape[1] + np.maximum(defender_left, 0)
            rolled = _CHANCES[self._dice[attacker, defender], self._dice[defender, attacker]]
            np.add.at(after.reshape(-1), reached.ravel(), (rolled * chances[attacker, defender][:, None]).ravel())
        return after
