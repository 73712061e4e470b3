"""What one seat, or a spectator, may know of a campaign."""

from copy import copy
from typing import Any

from tavolata.core.words import Result
from tavolata.medioevo.campaign.board import BARBARIAN_MARK, Board
from tavolata.medioevo.campaign.decisions import Offer
from tavolata.medioevo.campaign.marches import make_move
from tavolata.medioevo.campaign.state import Screen, State


class View(Board, kw_only=True):
    """The board shows the seat's own `me.moves` as made. It does not show `me.draft`: `preview` does."""

    seat: int | None
    me: Screen
    """Blank for a spectator."""
    offers: tuple[Offer, ...] = ()
    """Unanswered, from or to this seat."""
    waiting: tuple[int, ...] = ()
    result: Result | None = None

    @property
    def mine(self) -> int:
        """The seat, for what only a player can ask."""
        if self.seat is None:
            raise ValueError("A spectator has no seat.")
        return self.seat

    def copy(self) -> "View":
        """One that can be changed freely."""
        return View(**_copied(self, View))


def view_of(state: State, seat: int | None) -> View:
    view = View(
        **_copied(state.board, Board),
        seat=seat,
        me=Screen() if seat is None else copy(state.screens[seat]),
        offers=tuple(offer for offer in state.offers if seat in (offer.sender, offer.to)),
        waiting=tuple(sorted(state.pending)),
        result=state.result,
    )
    for move in view.me.moves:
        make_move(view, view.me, move)
    return view


def owners_after(board: Board, round_: int) -> dict[str, int | None]:
    """Who held each territory when that round ended. Round 0 is the set-up."""
    marks = zip(board.lands, board.history[round_].owners, strict=True)
    return {place: None if mark == BARBARIAN_MARK else int(mark) for place, mark in marks}


def _copied(board: Board, kind: type[Board]) -> dict[str, Any]:
    values = {name: getattr(board, name) for name in kind.__struct_fields__}
    return {name: copy(value) if isinstance(value, list | dict | Screen) else value for name, value in values.items()}
