"""The terms of each bout, what its outcome is worth, and who has won the duel."""

from collections.abc import Sequence

from msgspec import Struct

from tavolata.core.types import Result
from tavolata.medioevo.armies import Engines
from tavolata.medioevo.battle.outcome import Outcome
from tavolata.medioevo.battle.setup import ATTACKER, DEFENDER, SIDES, Ground, Setup
from tavolata.medioevo.numbers import NUMBERS

SEATS = (0, 1)
BOUTS = NUMBERS.duel.bouts
WINS_NEEDED = BOUTS // 2 + 1


class Terms(Struct, frozen=True):
    """What both players know before they muster. Pairs are by seat."""

    bout: int
    attacker: int
    """A seat."""
    ground: Ground
    budget: int
    fortification: int
    engines: Engines
    """The attacker's."""
    bonuses: tuple[int, int]
    """Added to every roll of a player who has rallied."""
    kings: tuple[bool, bool]
    """Whose King may ride."""

    @property
    def seats(self) -> tuple[int, int]:
        """The seat of each side."""
        return self.attacker, 1 - self.attacker

    def side_of(self, seat: int) -> int:
        return ATTACKER if seat == self.attacker else DEFENDER

    @property
    def rally_vf(self) -> int:
        """What a loser must bring away in hand to rally for the next bout."""
        return -(-self.budget * NUMBERS.duel.rally_percent // 100)


class Bout(Struct, frozen=True):
    """One that has been fought. `winner` is a seat, or None for a draw, and pairs are by seat."""

    terms: Terms
    setup: Setup
    outcome: Outcome
    winner: int | None
    saved: tuple[int, int]
    """The VF brought out of it, with prisoners counted for their captor."""
    rallied: tuple[bool, bool]


def judge(terms: Terms, setup: Setup, outcome: Outcome) -> Bout:
    # The defender wins if both fall. That evens out over a pair of bouts, but the last has no return.
    drawn = outcome.how == "both_fell" and terms.bout == BOUTS
    winner = None if drawn or outcome.winner is None else terms.seats[outcome.winner]
    first, second = (outcome.sides[terms.side_of(seat)] for seat in SIDES)
    ransom = second.prisoners - first.prisoners
    saved = first.survivors.vf + ransom, second.survivors.vf - ransom
    rallied = (winner == 1 and first.in_hand >= terms.rally_vf, winner == 0 and second.in_hand >= terms.rally_vf)
    return Bout(terms, setup, outcome, winner, saved, rallied)


def wins_of(fought: Sequence[Bout]) -> list[int]:
    return [sum(bout.winner == seat for bout in fought) for seat in SEATS]


def result_of(fought: Sequence[Bout], *, last: bool = False) -> Result | None:
    """The most bouts won, and then the most VF saved. None while there is still a bout to fight."""
    wins = wins_of(fought)
    if max(wins) < WINS_NEEDED and len(fought) < BOUTS and not last:
        return None
    marks = [(wins[seat], sum(bout.saved[seat] for bout in fought)) for seat in SEATS]
    return Result(wins, [seat for seat in SEATS if marks[seat] == max(marks)])


def king_is_ready(fought: Sequence[Bout], seat: int) -> bool:
    """A King rests for a bout after he rides, and does not ride again once captured."""
    if any(bout.outcome.sides[bout.terms.side_of(seat)].king_captured for bout in fought):
        return False
    return not (fought and fought[-1].setup.sides[fought[-1].terms.side_of(seat)].king)
