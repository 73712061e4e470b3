"""What every picker is: a prompt, marks on the table, and buttons."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from tavolata import Answer, Decision
from tavolata.galaxy.cards import ConsumePower
from tavolata.galaxy.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.galaxy.layout import Spot
from tavolata_client.ui.widgets import Callback

D = TypeVar("D", bound=Decision)
Send = Callable[[Answer], None]


class CardHighlight(NamedTuple):
    """A spot that can be pressed glows; one that cannot may say why."""

    press: Callback | None = None
    refusal: str | None = None
    chosen: bool = False
    tag: str = ""
    """The consequence, in a word or two."""


class Button(NamedTuple):
    key: str
    label: str
    press: Callback
    primary: bool = False
    refusal: str | None = None


class Picked(Struct, frozen=True):
    """A choice as far as it has got."""

    spots: tuple[Spot, ...] = ()
    powers: tuple[tuple[str, ConsumePower], ...] = ()
    """In Consume, the card and the name of each power that is still in the running."""


class Picker(Generic[D]):
    def __init__(self, decision: D, view: View, send: Send) -> None:
        assert view.seat is not None
        self.decision = decision
        self.view = view
        self.seat = view.seat
        self.send = send
        self.chosen: list[Spot] = []

    def prompt(self) -> str:
        raise NotImplementedError

    def marks(self) -> dict[Spot, CardHighlight]:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        return []

    def undo(self) -> bool:
        """Take back what has been picked so far. False if there was nothing."""
        picked, self.chosen = bool(self.chosen), []
        return picked

    @property
    def picked(self) -> Picked:
        return Picked(tuple(self.chosen))

    def restore(self, picked: Picked) -> None:
        marks = self.marks()
        if all(spot in marks and marks[spot].press for spot in picked.spots):
            self.chosen = list(dict.fromkeys(picked.spots))

    @property
    def chosen_cards(self) -> tuple[str, ...]:
        return tuple(spot.card for spot in self.chosen)

    def pick_from(self, spots: Iterable[Spot], most: int) -> dict[Spot, CardHighlight]:
        return {spot: CardHighlight(partial(self.toggle, spot, most), chosen=spot in self.chosen) for spot in spots}

    def toggle(self, spot: Spot, most: int) -> None:
        """One pick too many takes the place of the oldest."""
        if spot in self.chosen:
            self.chosen.remove(spot)
        else:
            self.chosen = [*self.chosen, spot][-most:]

    def confirm(self, label: str, count: int, answer: Callable[[], Answer]) -> Button:
        missing = count - len(self.chosen)
        if missing and count > 1:
            label = f"{label}  {len(self.chosen)}/{count}"

        def press() -> None:
            # The choice may have changed since the button was drawn.
            if len(self.chosen) == count:
                self.send(answer())

        return Button("confirm", label, press, True, t("galaxy.pick_more", count=missing) if missing else None)


AnyPicker = Picker[Any]
