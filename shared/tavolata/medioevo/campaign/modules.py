"""The points at which a module acts. A module is a subclass of Module, listed in MODULES under its number."""

from tavolata.medioevo.atlas import Good
from tavolata.medioevo.battle.outcome import Outcome
from tavolata.medioevo.battle.setup import Side
from tavolata.medioevo.campaign.board import Board, Clash, EventCard
from tavolata.medioevo.campaign.numbers import Prices
from tavolata.medioevo.campaign.state import Play


class Module:
    """The points that are given a Board are pure, since views and previews call them too."""

    def after_setup(self, play: Play) -> None:
        """The realms are laid out, and nobody has been asked anything."""

    def after_event(self, play: Play, card: EventCard) -> None:
        """The round's Event has been resolved."""

    def before_council(self, play: Play) -> None:
        """Reinforcements are about to be counted."""

    def after_battle(self, play: Play, clash: Clash, outcome: Outcome) -> None:
        """The board shows the outcome, and nobody has yet been eliminated for it."""

    def after_elimination(self, play: Play, seat: int, by: int | None) -> None:
        """The seat's pieces have been removed."""

    def at_end(self, play: Play) -> None:
        """The round's End is done, and it is not yet known whether the game is over."""

    def side(self, board: Board, side: Side, captains: list[str]) -> Side:
        """A side as it enters a battle, with these captains."""
        return side

    def prices(self, board: Board, good: Good, prices: Prices) -> Prices:
        return prices

    def marches(self, board: Board, seat: int) -> list[tuple[str, int]]:
        """More lines for the count of marches."""
        return []

    def honour(self, board: Board, seat: int) -> list[tuple[str, int]]:
        """More lines for the score."""
        return []


MODULES: dict[int, Module] = {}


def modules_of(board: Board) -> list[Module]:
    return [MODULES[number] for number in sorted(board.options.modules)]
