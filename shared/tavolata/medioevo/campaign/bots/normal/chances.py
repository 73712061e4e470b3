"""The odds of a battle on land without module 1, from tables: a turn weighs hundreds of attacks.

A battle larger than the tables is read off at the same proportions.
"""

from functools import lru_cache
from typing import NamedTuple

from tavolata.medioevo.armies import Engines
from tavolata.medioevo.campaign.changes import NO_ENGINES


class Chances(NamedTuple):
    win: float
    defeat: float
    losses: float
    """The VF that the attacker can expect to lose."""


@lru_cache(maxsize=1 << 16)
def chances(attacking: int, defending: int, walls: int = 0, engines: Engines = NO_ENGINES, edge: int = 0) -> Chances:
    """`edge` is what the attacker adds to his rolls, less what the defender adds besides his walls."""
    # Imported late: numpy is slow to load.
    from tavolata.medioevo.campaign.bots.normal.tables import MOST_ATTACKING, MOST_DEFENDING, hit_chances, table_for

    shrink = max(1.0, defending / MOST_DEFENDING)
    vf, enemy = min(MOST_ATTACKING, int(attacking / shrink)), min(defending, MOST_DEFENDING)
    win = defeat = left = 0.0
    for hits, chance in enumerate(hit_chances(engines if walls else NO_ENGINES)):
        table = table_for(max(0, walls - hits) - edge)
        wins, defeats, survivors = table[:, vf, max(0, enemy - max(0, hits - walls))].tolist()
        win, defeat, left = win + chance * wins, defeat + chance * defeats, left + chance * survivors
    return Chances(win, defeat, (vf - left) * shrink)
