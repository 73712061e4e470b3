"""The odds of a battle fought to the end, with sensible losses and sacrifices, and no terms or further flight."""

import math
from collections.abc import Iterator

from msgspec import Struct

from tavolata.medioevo.battle.escape import tally_flight
from tavolata.medioevo.battle.setup import ATTACKER, COMBAT, DEFENDER, Flights, Position, Setup
from tavolata.medioevo.battle.tally import Tally
from tavolata.medioevo.battle.transitions import BattlePlan
from tavolata.medioevo.battle.tree import Tree

MOST_POSITIONS = 1200
"""Under module 1, or with a Second wind, a battle with more positions than this is sampled."""
SAMPLES = 2500
_Z_95 = 1.96


class Odds(Struct, frozen=True):
    """Rounds and losses are those still to come. Losses are in VF, or in ships at sea.

    A chance is 0 or 1 only if that is certain, and so never when it comes from a sample.
    """

    attacker_wins: float
    defender_wins: float
    nightfall: float
    """Or, after a flight, that nobody is left holding the field."""
    rounds: float
    attacker_losses: float
    defender_losses: float
    error: float = 0.0
    """Each chance is within this of the truth at least 95 times in 100. It is 0 when they are exact."""
    samples: int = 0


Sacrifices = tuple[int | None, int | None]
"""By side, for the roll that comes next. None is the sensible number."""


def odds(
    setup: Setup,
    position: Position | None = None,
    sacrifices: Sacrifices | None = None,
    flights: Flights = (None, None),
) -> Odds:
    """The odds from `position`, or from the start."""
    return next(found for found in reckon(setup, position, sacrifices, flights) if found)


def reckon(
    setup: Setup,
    position: Position | None = None,
    sacrifices: Sacrifices | None = None,
    flights: Flights = (None, None),
) -> Iterator[Odds | None]:
    """`odds` in slices short enough to run between frames: it yields None until it yields the Odds, and ends."""
    position = position or setup.start()
    tally: Tally | None
    samples = 0
    if any(flights):
        yield from tally_flight(setup, position, BattlePlan(sacrifices or (None, None), flights), tally := Tally())
    elif COMBAT in setup.modules or setup.at_sea or any("second-wind" in cards for cards in position.cards):
        tree = Tree(setup, position, BattlePlan(sacrifices) if sacrifices else None)
        tally = yield from tree.follow(most_positions=MOST_POSITIONS)
        if tally is None:
            samples = SAMPLES
            tally = yield from tree.follow(samples=samples)
    else:
        # Imported late: it needs numpy, which is slow to load and of no use to the rules.
        from tavolata.medioevo.battle.grid import sweep

        yield from sweep(setup, position, tally := Tally())
    assert tally is not None
    chances = _chances(tally.ends, samples)
    yield Odds(
        attacker_wins=chances[ATTACKER],
        defender_wins=chances[DEFENDER],
        nightfall=chances[None],
        rounds=tally.rounds,
        attacker_losses=max(0.0, position.strength(ATTACKER) - tally.left[ATTACKER]),
        defender_losses=max(0.0, position.strength(DEFENDER) - tally.left[DEFENDER]),
        error=_Z_95 * math.sqrt(0.25 / samples) if samples else 0.0,
        samples=samples,
    )


def _chances(ends: dict[int | None, float], samples: int) -> dict[int | None, float]:
    """Neither a sample nor the rounding of a sum may make a certainty, or spoil one."""
    likeliest = max(ends, key=ends.__getitem__)
    # An end that no sampled fight came to is counted as if one had.
    rest = {end: chance or (1 / samples if samples else 0.0) for end, chance in ends.items() if end != likeliest}
    doubt = sum(rest.values())
    return {**rest, likeliest: min(1 - doubt, math.nextafter(1, 0)) if doubt else 1.0}
