"""The running totals from which odds are read."""

from dataclasses import dataclass, field

from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER


@dataclass
class Tally:
    """Each is a sum over the ways in which a battle can go, weighted by their chance."""

    ends: dict[int | None, float] = field(default_factory=lambda: {ATTACKER: 0.0, DEFENDER: 0.0, None: 0.0})
    """By the winner, with None for nightfall."""
    rounds: float = 0.0
    left: list[float] = field(default_factory=lambda: [0.0, 0.0])
    """Each side's strength at the end."""
