"""What a game's table must say and do so that several people can share its screen."""

from collections.abc import Callable
from typing import Any, Literal

from tavolata import Decision
from tavolata_client.base.translations import t
from tavolata_client.table.hot_seat.blind_choice import BlindChoice
from tavolata_client.table.screen import TableScreen

Manner = Literal["open", "private"] | BlindChoice
"""How a Decision is answered: at the common table, behind a curtain, or blind."""


class SharedScene(TableScreen):
    """As the common table it is given public views only, and is lent to a seat that is asked something in the open."""

    common = False
    look_privately: Callable[[], None] | None = None
    """Set on the common table: takes the seat that has it behind a curtain."""

    def manner(self, public: Any, seat: int, decision: Any) -> Manner:
        """It must follow from what everyone knows, or a curtain would itself be a tell."""
        raise NotImplementedError

    def veil(self, public: Any, own: Any) -> Any:
        """The view from a seat, with none of its secrets."""
        raise NotImplementedError

    def may_be_watched(self, event: Any) -> bool:
        """Whether an event sent to the seat that has the common table can be shown there."""
        return bool(event.reaches(None))

    def is_battle(self, decision: Any) -> bool:
        """Such a Decision comes before any other."""
        return False

    def is_for_all_to_watch(self, decision: Any) -> bool:
        """A private turn does not run on into such a Decision."""
        return self.is_battle(decision)

    def is_engaged(self, public: Any, seat: int) -> bool:
        """The seat keeps the common table though it is asked nothing just now."""
        return False

    def is_out(self, public: Any, seat: int) -> bool:
        return False

    def change_hands(self, seat: int | None) -> None:
        """Forget what was being picked: the common table passes to this seat."""
        self.seat, self._shown, self._answered = seat, None, 0
        self.focus.id = None

    def withdraw_question(self) -> None:
        """It is being answered elsewhere."""
        self._shown = None

    def addressed(self, words: str) -> str:
        """At the common table a question says whom it is for."""
        if self.common and self.seat is not None and words:
            return t("sharing.addressed", name=self.name(self.seat), words=words)
        return words

    def is_person(self, seat: int | None) -> bool:
        return seat is not None and self.seats[seat].kind == "person" and not self.seats[seat].stand_in

    def catch_up(self) -> None:
        """What is waiting is watched at another table: here it is only logged."""
        self.playback.cut(self._note)

    def _show(self, view: Any, decision: Decision | None) -> None:
        if view.seat != self.seat:
            self.change_hands(view.seat)
        super()._show(view, decision)

    @property
    def _log_seat(self) -> int | None:
        return None if self.common else self.seat
