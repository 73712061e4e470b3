"""A game's Secrets say what may be seen when several people share one screen."""

from collections.abc import Set
from typing import Any, Literal

from tavolata_client.table.hot_seat.blind_choice import BlindChoice

Manner = Literal["open", "private"] | BlindChoice
"""A Decision is answered in one of these manners: at the common table, behind a curtain, or blind."""


class Secrets:
    """The common table is given public views only, and is lent to a seat that is asked something in the open."""

    def manner(self, public: Any, seat: int, decision: Any, people: Set[int]) -> Manner:
        """The manner must follow from what everyone knows, or a curtain would itself be a tell."""
        raise NotImplementedError

    def veil(self, public: Any, own: Any, people: Set[int]) -> Any:
        """Return the view from a seat, with none of its secrets."""
        raise NotImplementedError

    def may_be_watched(self, event: Any) -> bool:
        """Say whether an event sent to the seat that has the common table can be shown there."""
        return bool(event.reaches(None))

    def is_battle(self, decision: Any) -> bool:
        """Such a Decision comes before any other."""
        return False

    def is_for_all_to_watch(self, decision: Any) -> bool:
        """A private turn does not run on into such a Decision."""
        return self.is_battle(decision)

    def is_engaged(self, public: Any, seat: int) -> bool:
        """An engaged seat keeps the common table though it is asked nothing just now."""
        return False

    def is_out(self, public: Any, seat: int) -> bool:
        return False
