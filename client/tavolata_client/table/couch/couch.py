"""The people at this screen: which device plays which of this client's seats."""

from typing import Literal

from tavolata.protocol.messages import AtTable
from tavolata_client.platform.input.commands import KEYBOARD, Source
from tavolata_client.session.visit import Visit
from tavolata_client.ui.window import Window

_RUMBLES = {"turn": (0.0, 0.6, 180), "hit": (0.9, 0.4, 140)}
"""The heavy motor, the light one, and the milliseconds."""


class Couch:
    def __init__(self, window: Window, visit: Visit) -> None:
        self._window, self._visit = window, visit
        self._holders: dict[str, Source] = {}
        """By name, which stays with a player when the start closes up the free seats."""
        self.promised: dict[int, Source] = {}
        """Seats that have been asked for, and are not ours yet."""
        self._table: int | None = None

    @property
    def at(self) -> AtTable | None:
        return self._visit.at

    @property
    def seats(self) -> list[int]:
        return self.at.yours if self.at else []

    def holder(self, seat: int | None) -> Source | None:
        """The device that has picked the seat up, if any."""
        return self._holders.get(self.name(seat)) if seat is not None and seat in self.seats else None

    def device_of(self, seat: int | None) -> Source | None:
        """None when anyone's device may play it, as for a person alone at this screen."""
        return self.holder(seat) if len(self.seats) > 1 else None

    def seats_of(self, source: Source) -> list[int]:
        return [seat for seat in self.seats if self.holder(seat) == source]

    def unheld(self) -> list[int]:
        return [seat for seat in self.seats if self.holder(seat) is None]

    def unplugged(self) -> list[int]:
        present = (None, KEYBOARD, *self._window.devices.pads.plugged)
        return [seat for seat in self.seats if self.holder(seat) not in present]

    def name(self, seat: int) -> str:
        return self.at.table.seats[seat].name if self.at else ""

    def give(self, seat: int, source: Source) -> None:
        self.update()
        self._holders[self.name(seat)] = source
        self.update()

    def update(self) -> None:
        """Follow the table, as seats are taken and left."""
        at = self.at
        if at and at.table.id != self._table:
            self.clear()
            self._table = at.table.id
        if at:
            names = [self.name(seat) for seat in at.yours]
            self._holders = {name: source for name, source in self._holders.items() if name in names}
            for seat in self.unheld():
                if seat in self.promised:
                    self._holders[self.name(seat)] = self.promised.pop(seat)
            for seat, sitter in enumerate(at.table.seats):
                if sitter.kind == "person" and seat not in at.yours:
                    self.promised.pop(seat, None)
        self._window.devices.pads.reserved = set(self._holders.values()) - {KEYBOARD}

    def clear(self) -> None:
        self._holders, self.promised, self._table = {}, {}, None

    def rumble(self, seat: int | None, why: Literal["turn", "hit"]) -> None:
        """Does nothing for a seat that is not played here."""
        devices, holder = self._window.devices, self.holder(seat)
        if seat in self.seats and self._window.settings.rumble:
            devices.pads.rumble(devices.source if holder is None else holder, *_RUMBLES[why])
