"""Odds by following a battle from position to position: all its branches, or a sample of them."""

import math
import random
from collections import defaultdict
from collections.abc import Generator, Iterator

from tavolata.medioevo.battle.outcome import victor
from tavolata.medioevo.battle.setup import SIDES, Position, Setup
from tavolata.medioevo.battle.tally import Tally
from tavolata.medioevo.battle.transitions import BattlePlan, Forks
from tavolata.medioevo.numbers import NUMBERS

_SAMPLES_PER_PAUSE = 100


class Tree:
    """The positions reached so far, by number, and where each leads."""

    def __init__(self, setup: Setup, position: Position, plan: BattlePlan | None = None) -> None:
        """A `plan` holds for the roll that comes next in `position`."""
        self._forks, self._plan = Forks(setup), plan
        self._rounds_left = math.inf if setup.at_sea else NUMBERS.battle.rounds - position.round
        self._positions = [self._forks.plain(position)]
        # A roll may leave the armies as they were, and the plan does not hold a second time.
        self._numbers = {} if plan else {self._positions[0]: 0}
        self._branches: dict[int, dict[int, float]] = {}

    def follow(self, *, samples: int = 0, most_positions: float = math.inf) -> Generator[None, None, Tally | None]:
        """With no `samples`, every branch is followed. Gives up, with None, beyond `most_positions`."""
        # A fixed seed, so that the same battle always shows the same odds.
        rng, tally, fought = random.Random(0), Tally(), 0
        total = samples or 1
        live: dict[int, float] = {0: total}
        while live:
            following: dict[int, float] = defaultdict(float)
            rolled = False
            for number, weight in live.items():
                yield None
                position = self._positions[number]
                if number not in self._branches or fought >= self._rounds_left:
                    if (winner := victor(position)) is not None or fought >= self._rounds_left:
                        tally.ends[winner] += weight / total
                        for side in SIDES:
                            tally.left[side] += position.strength(side) * weight / total
                        continue
                    if len(self._branches) >= most_positions:
                        return None
                    yield from self._branch(number)
                if position.stage == "rounds":
                    rolled = True
                    tally.rounds += weight / total
                if samples:
                    yield from _scatter(self._branches[number], int(weight), following, rng)
                else:
                    for after, chance in self._branches[number].items():
                        following[after] += weight * chance
            live, fought = following, fought + rolled
        return tally

    def _branch(self, number: int) -> Iterator[None]:
        branches: dict[int, float] = {}
        start, plan = self._positions[number], None if number else self._plan
        for chance, position in self._forks.after_roll(start, plan) if plan else self._forks.after(start):
            after = self._numbers.setdefault(position, len(self._positions))
            if after == len(self._positions):
                self._positions.append(position)
                yield None
            branches[after] = branches.get(after, 0.0) + chance
        self._branches[number] = branches


def _scatter(branches: dict[int, float], samples: int, into: dict[int, float], rng: random.Random) -> Iterator[None]:
    for done in range(0, samples, _SAMPLES_PER_PAUSE):
        for after in rng.choices(list(branches), list(branches.values()), k=min(_SAMPLES_PER_PAUSE, samples - done)):
            into[after] += 1
        yield None
