"""What battles add to the review of a campaign or a duel."""

from collections.abc import Iterator, Sequence

from tavolata.core.review import Review
from tavolata.core.types import Event
from tavolata.medioevo.battle.events import EnginesShot, Rolled, Volley
from tavolata.medioevo.battle.outcome import Outcome
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER, Setup
from tavolata.medioevo.battle.shooting import SHOT_DIE

FIGURES = ("battles_won", "defences", "felled", "rolls_won", "best_roll", "shots_hit")
Seats = Sequence[int | None]
"""By side. None is the barbarians."""


def count_dice(made: Review, seats: Seats, event: Event) -> None:
    for side, die, face in _dice(event):
        if (seat := seats[side]) is not None:
            made.luck[seat].add(face, range(1, die + 1))
    match event:
        case Rolled():
            made.count("rolls_won", None if event.higher is None else seats[event.higher])
            for seat, roll in zip(seats, event.rolls, strict=True):
                made.keep_best("best_roll", seat, roll.total)
        case Volley():
            made.count("shots_hit", seats[event.side], event.hits)
        case EnginesShot():
            made.count("shots_hit", seats[ATTACKER], sum(shot.hit for shot in event.shots))


def count_outcome(made: Review, seats: Seats, setup: Setup, outcome: Outcome) -> None:
    if outcome.winner is not None:
        made.count("battles_won", seats[outcome.winner])
    made.count("defences", seats[DEFENDER], outcome.winner == DEFENDER)
    if not setup.at_sea:
        for side, (began, ended) in enumerate(zip(setup.sides, outcome.sides, strict=True)):
            made.count("felled", seats[1 - side], began.army.vf - ended.survivors.vf)


def _dice(event: Event) -> Iterator[tuple[int, int, int]]:
    """Each die's side in the battle, its number of faces, and what it showed. Higher is always better."""
    match event:
        case Rolled():
            for side, roll in enumerate(event.rolls):
                # Without the roll that a Second wind threw away, the card would pass for luck.
                yield from ((side, roll.die, face) for face in (roll.first_face, roll.face) if face)
        case Volley():
            yield from ((event.side, SHOT_DIE, face) for face in event.faces)
        case EnginesShot():
            yield from ((ATTACKER, SHOT_DIE, shot.face) for shot in event.shots)
