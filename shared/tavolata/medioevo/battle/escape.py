"""How a flight is likely to end. It lasts one roll, after any shooting, so every case is counted."""

from collections.abc import Iterator

from msgspec import Struct

from tavolata.medioevo.battle.outcome import after_blows, victor
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER, SIDES, Position, Setup
from tavolata.medioevo.battle.tally import Tally
from tavolata.medioevo.battle.transitions import BattlePlan, Forks


class Escape(Struct, frozen=True):
    chance: float
    """That any of the army is left."""
    vf: float
    """What is left on average, if any is."""


def escape(setup: Setup, position: Position, side: int, plan: BattlePlan) -> Escape:
    """For `side`, if the coming roll is fought by `plan`, which holds the flight."""
    return next(found for found in reckon_escape(setup, position, side, plan) if found)


def reckon_escape(setup: Setup, position: Position, side: int, plan: BattlePlan) -> Iterator[Escape | None]:
    """This is `escape` in short slices: it yields None until it yields the Escape, and ends."""
    ends = []
    for weight, end, _ in _ends(setup, position, plan):
        ends.append((weight, end.strength(side)))
        yield None
    away = sum(weight for weight, left in ends if left)
    vf = sum(weight * left for weight, left in ends)
    # Dividing by the whole makes a sure escape exactly 1, whatever the sum has rounded.
    yield Escape(away / sum(weight for weight, _ in ends), vf / away if away else 0.0)


def tally_flight(setup: Setup, position: Position, plan: BattlePlan, tally: Tally) -> Iterator[None]:
    """Add every way in which the battle can end to `tally`, pausing often."""
    for weight, end, rolled in _ends(setup, position, plan):
        fleeing = rolled and bool(plan.flights[ATTACKER]), rolled and bool(plan.flights[DEFENDER])
        outcome = after_blows(setup, end, fleeing)
        assert outcome is not None
        tally.ends[outcome.winner] += weight
        tally.rounds += weight * rolled
        for side in SIDES:
            tally.left[side] += weight * end.strength(side)
        yield None


def _ends(setup: Setup, position: Position, plan: BattlePlan) -> Iterator[tuple[float, Position, bool]]:
    """Each last position with its chance, and whether the shooting left anyone to roll."""
    forks = Forks(setup)

    def follow(weight: float, reached: Position) -> Iterator[tuple[float, Position, bool]]:
        if victor(reached) is not None:
            yield weight, reached, False
        elif reached.stage == "rounds":
            yield from ((weight * share, after, True) for share, after in forks.after_roll(reached, plan))
        else:
            for share, after in forks.after(reached):
                yield from follow(weight * share, after)

    return follow(1.0, forks.plain(position))
