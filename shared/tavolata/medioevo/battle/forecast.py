"""The odds of a battle fought to the end, with sensible losses and sacrifices, and no flight or terms."""

import math
import random
from collections import defaultdict
from collections.abc import Generator, Iterator

from msgspec import Struct

from tavolata.medioevo.battle.forks import Forks
from tavolata.medioevo.battle.outcome import victor
from tavolata.medioevo.battle.setup import ATTACKER, COMBAT, DEFENDER, Position, Setup
from tavolata.medioevo.numbers import NUMBERS

MOST_POSITIONS = 4000
"""Under module 1, a battle with more positions than this is sampled."""
SAMPLES = 2500
_Z_95 = 1.96
_WORK_PER_PAUSE = 32


class Odds(Struct, frozen=True):
    """Rounds and losses are those still to come. Losses are in VF, or in ships at sea."""

    attacker_wins: float
    defender_wins: float
    nightfall: float
    rounds: float
    attacker_losses: float
    defender_losses: float
    error: float = 0.0
    """Each chance is within this of the truth at least 95 times in 100. It is 0 when they are exact."""
    samples: int = 0


def odds(setup: Setup, position: Position | None = None) -> Odds:
    """The odds from `position`, or from the start."""
    return next(found for found in reckon(setup, position) if found)


def reckon(setup: Setup, position: Position | None = None) -> Iterator[Odds | None]:
    """`odds` in slices short enough to run between frames: it yields None until it yields the Odds, and ends."""
    position = position or setup.start()
    tree = _Tree(setup, position)
    exact = yield from tree.follow(None, MOST_POSITIONS if COMBAT in setup.modules else math.inf)
    # A generator of its own with a fixed seed: the same battle always shows the same odds.
    yield exact or (yield from tree.follow(random.Random(0), math.inf))


class _Tree:
    """The positions reached so far, by number, and where each leads."""

    def __init__(self, setup: Setup, position: Position) -> None:
        self._forks = Forks(setup)
        self._rounds_left = math.inf if setup.at_sea else NUMBERS.battle.rounds - position.round
        self._start = self._forks.plain(position)
        self._numbers = {self._start: 0}
        self._positions = [self._start]
        self._branches: dict[int, dict[int, float]] = {}

    def follow(self, rng: random.Random | None, most_positions: float) -> Generator[None, None, Odds | None]:
        """Pour all the probability through the battle, or with `rng` a number of samples. None if it is too large."""
        total = SAMPLES if rng else 1.0
        live: dict[int, float] = {0: total}
        ends: dict[int | None, float] = {ATTACKER: 0.0, DEFENDER: 0.0, None: 0.0}
        rounds, left, fought = 0.0, [0.0, 0.0], 0
        while live:
            following: defaultdict[int, float] = defaultdict(float)
            rolled = False
            for number, weight in live.items():
                yield None
                position = self._positions[number]
                if number not in self._branches or fought >= self._rounds_left:
                    winner = victor(position)
                    if winner is not None or fought >= self._rounds_left:
                        ends[winner] += weight
                        left = [sum_ + weight * position.strength(side) for side, sum_ in enumerate(left)]
                        continue
                    if len(self._branches) >= most_positions:
                        return None
                    yield from self._branch(number)
                if position.stage == "rounds":
                    rounds, rolled = rounds + weight, True
                if rng:
                    yield from _scatter(self._branches[number], int(weight), following, rng)
                else:
                    for after, chance in self._branches[number].items():
                        following[after] += weight * chance
            live, fought = following, fought + rolled
        lost = [self._start.strength(side) - sum_ / total for side, sum_ in enumerate(left)]
        return Odds(
            attacker_wins=ends[ATTACKER] / total,
            defender_wins=ends[DEFENDER] / total,
            nightfall=ends[None] / total,
            rounds=rounds / total,
            attacker_losses=max(0.0, lost[ATTACKER]),
            defender_losses=max(0.0, lost[DEFENDER]),
            error=_Z_95 * math.sqrt(0.25 / SAMPLES) if rng else 0.0,
            samples=SAMPLES if rng else 0,
        )

    def _branch(self, number: int) -> Iterator[None]:
        branches: dict[int, float] = {}
        for chance, position in self._forks.after(self._positions[number]):
            after = self._numbers.setdefault(position, len(self._positions))
            if after == len(self._positions):
                self._positions.append(position)
                yield None
            branches[after] = branches.get(after, 0.0) + chance
        self._branches[number] = branches


def _scatter(branches: dict[int, float], samples: int, into: dict[int, float], rng: random.Random) -> Iterator[None]:
    for done in range(0, samples, _WORK_PER_PAUSE):
        for after in rng.choices(list(branches), list(branches.values()), k=min(_WORK_PER_PAUSE, samples - done)):
            into[after] += 1
        yield None
