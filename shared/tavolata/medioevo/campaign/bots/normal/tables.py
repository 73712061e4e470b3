"""The exact outcome of every battle on land, without module 1, up to a size.

For speed the scale and the damage are restated here, so a change to them in `battle/clash.py` belongs here too.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from tavolata.medioevo.armies import Engines
from tavolata.medioevo.battle.clash import LARGEST_DIE, die_on_land
from tavolata.medioevo.battle.shooting import SHOT_DIE, engine_needs
from tavolata.medioevo.numbers import NUMBERS

MOST_ATTACKING, MOST_DEFENDING = 120, 40
_GAPS = np.arange(1 - LARGEST_DIE, LARGEST_DIE)
"""The attacker's face less the defender's."""

_Table = NDArray[np.float64]
"""By what is asked (a win, a defeat, the attacker's VF left), the attacker's VF and the defender's."""


@cache
def hit_chances(engines: Engines) -> list[float]:
    """The chance of each number of hits."""
    spread = np.ones(1)
    for engine in engines.pieces():
        miss = (engine_needs(engine) - 1) / SHOT_DIE
        spread = np.convolve(spread, [miss, 1 - miss])
    return list(map(float, spread))


@cache
def table_for(walls: int) -> _Table:
    """Worked backwards from nightfall, a round at a time."""
    attacker, defender = np.indices((MOST_ATTACKING + 1, MOST_DEFENDING + 1))
    table = np.array([(attacker > 0) & (defender == 0), attacker == 0, attacker], float)
    attacker, defender = attacker[1:, 1:, None], defender[1:, 1:, None]
    scale = 1 + np.minimum(attacker, defender) // NUMBERS.battle.hit_points_per_scale
    lead = _GAPS - walls
    blow = np.maximum(1, abs(lead)) * scale
    attacker_left = np.maximum(0, attacker - np.minimum(blow, defender) * (lead <= 0))
    defender_left = np.maximum(0, defender - np.minimum(blow, attacker) * (lead >= 0))
    for _ in range(NUMBERS.battle.rounds):
        table[:, 1:, 1:] = (table[:, attacker_left, defender_left] * _rolls()).sum(axis=-1)
    return table


@cache
def _rolls() -> NDArray[np.float64]:
    """The chance of each of the gaps, by the attacker's VF and the defender's, both from 1."""
    attackers, defenders = range(1, MOST_ATTACKING + 1), range(1, MOST_DEFENDING + 1)
    die = np.array([[die_on_land(vf, enemy).sides for enemy in defenders] for vf in attackers])[..., None]
    other = np.array([[die_on_land(enemy, vf).sides for enemy in defenders] for vf in attackers])[..., None]
    ways = np.maximum(0, np.minimum(die, other + _GAPS) - np.maximum(0, _GAPS))
    return np.asarray(ways / (die * other))
