"""The checks that many orders share. Each raises the IllegalAnswer that forbids the order."""

from collections.abc import Sequence

from tavolata.medioevo.armies import Engines
from tavolata.medioevo.campaign.board import Board, Land
from tavolata.medioevo.campaign.holdings import allies, rivals
from tavolata.medioevo.campaign.names import EmpireCard
from tavolata.medioevo.campaign.refusals import refusal
from tavolata.medioevo.campaign.state import PrivateState
from tavolata.medioevo.numbers import ENGINES

_LARGEST_AMOUNT = 1_000_000
"""More than any game holds, and small enough that sums of amounts fit on the wire."""


def check_amount(amount: int) -> None:
    if not 0 <= amount <= _LARGEST_AMOUNT:
        raise refusal("bad_amount", amount=amount)


def check_distinct(listed: Sequence[object]) -> None:
    if len(set(listed)) < len(listed):
        raise refusal("listed_twice")


def check_free_land(board: Board, seat: int, place: str | None) -> Land:
    if place is None or place not in board.lands:
        raise refusal("not_in_play")
    if board.lands[place].owner != seat:
        raise refusal("not_your_land", place=place)
    if place in board.sieges:
        raise refusal("besieged", place=place)
    return board.lands[place]


def check_rival(board: Board, seat: int, other: int) -> None:
    if other in allies(board, seat):
        raise refusal("ally")
    if other not in rivals(board, seat):
        raise refusal("not_a_rival")


def check_engines(held: Engines, taken: Engines) -> None:
    for engine in ENGINES:
        check_amount(taken.count(engine))
        if taken.count(engine) > held.count(engine):
            raise refusal("not_your_piece")


def check_held(screen: PrivateState, card: EmpireCard) -> None:
    if card not in screen.hand:
        raise refusal("card_not_held", card=card)


def check_florins(screen: PrivateState, florins: int) -> None:
    if florins > screen.florins:
        raise refusal("too_few_florins", need=florins, have=screen.florins)
