"""The odds of a battle on land without module 1, from tables: a turn weighs hundreds of attacks.

The tables are exact up to MOST_ATTACKING against MOST_DEFENDING. A larger battle is read off at the same proportions.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tavolata.medioevo.armies import Engines
from tavolata.medioevo.battle.clash import die_on_land
from tavolata.medioevo.numbers import NUMBERS

MOST_ATTACKING, MOST_DEFENDING = 120, 40
_LARGEST_DIE = 10
_ENGINE_DIE = 6
_GAPS = np.arange(1 - _LARGEST_DIE, _LARGEST_DIE)
"""The attacker's face less the defender's."""
_NO_ENGINES = Engines()

_Table = NDArray[np.float64]
"""By what is asked (a win, a defeat, the attacker's VF left), the attacker's VF and the defender's."""


class Chances(NamedTuple):
    win: float
    defeat: float
    losses: float
    """The VF that the attacker can expect to lose."""


@lru_cache(maxsize=1 << 16)
def chances(attacking: int, defending: int, walls: int = 0, engines: Engines = _NO_ENGINES, edge: int = 0) -> Chances:
    """`edge` is what the attacker adds to his rolls, less what the defender adds besides his walls."""
    shrink = max(1.0, defending / MOST_DEFENDING)
    vf, enemy = min(MOST_ATTACKING, int(attacking / shrink)), min(defending, MOST_DEFENDING)
    win = defeat = left = 0.0
    for hits, chance in enumerate(_hits(engines if walls else _NO_ENGINES)):
        table = _table(max(0, walls - hits) - edge)
        wins, defeats, survivors = table[:, vf, max(0, enemy - max(0, hits - walls))].tolist()
        win, defeat, left = win + chance * wins, defeat + chance * defeats, left + chance * survivors
    return Chances(win, defeat, (vf - left) * shrink)


@cache
def _hits(engines: Engines) -> list[float]:
    """The chance of each number of hits."""
    spread = np.ones(1)
    for engine in engines.pieces():
        miss = (NUMBERS.engines.hit_on[engine] - 1) / _ENGINE_DIE
        spread = np.convolve(spread, [miss, 1 - miss])
    return list(map(float, spread))


@cache
def _table(walls: int) -> _Table:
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
