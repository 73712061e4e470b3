"""How a battle went against how it could be expected to go, for the result card."""

from collections.abc import Sequence

from msgspec import Struct

from tavolata.core.types import Event
from tavolata.medioevo.battle.events import EnginesShot, Rolled, Stood, Volley
from tavolata.medioevo.battle.forecast import Odds
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER
from tavolata.medioevo.battle.shooting import hit_chance


class BattleLuck(Struct, frozen=True):
    """One side's. Pips are those of its battle dice, and hits those of its engines and archers."""

    chance: float
    """This was the chance of winning at the start."""
    rolls: int
    pips: int
    expected_pips: float
    hits: int
    expected_hits: float
    losses: int
    """VF, or ships at sea."""
    expected_losses: float


def luck(events: Sequence[Event], expected: Odds) -> tuple[BattleLuck, BattleLuck]:
    """From one battle's events and its odds at the start."""
    return (
        _luck_of(ATTACKER, events, expected.attacker_wins, expected.attacker_losses),
        _luck_of(DEFENDER, events, expected.defender_wins, expected.defender_losses),
    )


def _luck_of(side: int, events: Sequence[Event], chance: float, expected_losses: float) -> BattleLuck:
    rolls = [event.rolls[side] for event in events if isinstance(event, Rolled)]
    strengths = [event.position.strength(side) for event in events if isinstance(event, Stood)]
    shots: list[tuple[int, int]] = []
    for event in events:
        if isinstance(event, EnginesShot) and side == ATTACKER:
            shots += [(shot.face, shot.needs) for shot in event.shots]
        elif isinstance(event, Volley) and event.side == side:
            shots += [(face, event.needs) for face in event.faces]
    return BattleLuck(
        chance,
        rolls=len(rolls),
        pips=sum(roll.face for roll in rolls),
        expected_pips=sum((roll.die + 1) / 2 for roll in rolls),
        hits=sum(face >= needs for face, needs in shots),
        expected_hits=sum(hit_chance(needs) for _, needs in shots),
        losses=strengths[0] - strengths[-1] if strengths else 0,
        expected_losses=expected_losses,
    )
