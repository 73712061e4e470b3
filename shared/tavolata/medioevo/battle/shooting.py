"""Before the first round: what engines and archers need to roll, and what their hits do."""

from tavolata.medioevo.battle.setup import DEFENDER, Setup
from tavolata.medioevo.numbers import NUMBERS, Engine

SHOT_DIE = 6


def engine_needs(engine: Engine) -> int:
    return NUMBERS.engines.hit_on[engine]


def batter(walls: int, hits: int) -> tuple[int, int]:
    """The walls left after so many hits, and the damage done by the hits beyond them."""
    return max(0, walls - hits), max(0, hits - walls)


def volley_needs(setup: Setup, side: int) -> int:
    if not setup.assault:
        return NUMBERS.volley.field
    return NUMBERS.volley.fortified if side == DEFENDER else NUMBERS.volley.assaulting


def hit_chance(needs: int) -> float:
    return (SHOT_DIE + 1 - needs) / SHOT_DIE
