"""The figures of a finished duel, and the luck of its dice."""

from itertools import chain

from tavolata.core.review import History, Review
from tavolata.medioevo.battle import review as battles
from tavolata.medioevo.duel.bouts import SEATS
from tavolata.medioevo.duel.events import BoutBegan, BoutEnded

FIGURES = (*battles.FIGURES, "bouts_won", "saved")


def review(history: History) -> Review:
    made = Review.blank(FIGURES, len(SEATS))
    seats: tuple[int, int] = SEATS
    for event in chain.from_iterable(history.events):
        match event:
            case BoutBegan():
                seats = event.terms.seats
            case BoutEnded(bout=bout):
                battles.count_outcome(made, seats, bout.setup, bout.outcome)
                made.count("bouts_won", bout.winner)
                for seat in SEATS:
                    made.count("saved", seat, bout.saved[seat])
            case _:
                battles.count_dice(made, seats, event)
    return made
