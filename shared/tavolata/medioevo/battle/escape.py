"""How a flight is likely to end. It lasts one roll, after any shooting, so every case is counted."""

from msgspec import Struct

from tavolata.medioevo.battle.forks import Fork, Forks, Plan
from tavolata.medioevo.battle.outcome import victor
from tavolata.medioevo.battle.setup import Position, Setup


class Escape(Struct, frozen=True):
    chance: float
    """That any of the army is left."""
    vf: float
    """What is left on average, if any is."""


def escape(setup: Setup, position: Position, side: int, plan: Plan) -> Escape:
    """For `side`, if the coming roll is fought by `plan`, which holds the flight."""
    forks, chance, vf = Forks(setup), 0.0, 0.0

    def ends(weight: float, reached: Position) -> list[Fork]:
        if victor(reached) is not None:
            return [(weight, reached)]
        if reached.stage == "rounds":
            return [(weight * share, after) for share, after in forks.after_roll(reached, plan)]
        return [end for share, after in forks.after(reached) for end in ends(weight * share, after)]

    for weight, end in ends(1.0, forks.plain(position)):
        if left := end.strength(side):
            chance, vf = chance + weight, vf + weight * left
    return Escape(chance, vf / chance if chance else 0.0)
