"""The odds of a battle fought to the end, with sensible losses and sacrifices, and no flight or terms."""

import math
from collections.abc import Iterator

from msgspec import Struct

from tavolata.medioevo.battle.forks import Plan
from tavolata.medioevo.battle.setup import ATTACKER, COMBAT, DEFENDER, Position, Setup
from tavolata.medioevo.battle.tally import Tally
from tavolata.medioevo.battle.tree import Tree

MOST_POSITIONS = 1200
"""Under module 1, or with a Second wind, a battle with more positions than this is sampled."""
SAMPLES = 2500
_Z_95 = 1.96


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


Sacrifices = tuple[int | None, int | None]
"""By side, for the roll that comes next. None is the sensible number."""


def odds(setup: Setup, position: Position | None = None, sacrifices: Sacrifices | None = None) -> Odds:
    """The odds from `position`, or from the start."""
    return next(found for found in reckon(setup, position, sacrifices) if found)


def reckon(
    setup: Setup, position: Position | None = None, sacrifices: Sacrifices | None = None
) -> Iterator[Odds | None]:
    """`odds` in slices short enough to run between frames: it yields None until it yields the Odds, and ends."""
    position = position or setup.start()
    tally: Tally | None
    samples = 0
    if COMBAT in setup.modules or setup.at_sea or any("second-wind" in cards for cards in position.cards):
        tree = Tree(setup, position, Plan(sacrifices) if sacrifices else None)
        tally = yield from tree.follow(most_positions=MOST_POSITIONS)
        if tally is None:
            samples = SAMPLES
            tally = yield from tree.follow(samples=samples)
    else:
        # Imported late: it needs numpy, which is slow to load and of no use to the rules.
        from tavolata.medioevo.battle.grid import sweep

        yield from sweep(setup, position, tally := Tally())
    assert tally is not None
    yield Odds(
        attacker_wins=tally.ends[ATTACKER],
        defender_wins=tally.ends[DEFENDER],
        nightfall=tally.ends[None],
        rounds=tally.rounds,
        attacker_losses=max(0.0, position.strength(ATTACKER) - tally.left[ATTACKER]),
        defender_losses=max(0.0, position.strength(DEFENDER) - tally.left[DEFENDER]),
        error=_Z_95 * math.sqrt(0.25 / samples) if samples else 0.0,
        samples=samples,
    )
