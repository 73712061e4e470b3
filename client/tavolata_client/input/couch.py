"""The people at this screen: which device plays which of this client's seats."""

from typing import TYPE_CHECKING, Literal

from tavolata_client.input.commands import Source

if TYPE_CHECKING:
    from tavolata_client.app import App

_RUMBLES = {"turn": (0.0, 0.6, 180), "hit": (0.9, 0.4, 140)}


class Couch:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._devices: dict[int, Source] = {}

    def device_of(self, seat: int | None) -> Source | None:
        """None when anyone's device may play it."""
        return None if seat is None else self._devices.get(seat)

    def seats_of(self, source: Source) -> list[int]:
        return sorted(seat for seat, device in self._devices.items() if device == source)

    def give(self, seat: int, source: Source) -> None:
        self._devices[seat] = source

    def rumble(self, seat: int | None, why: Literal["turn", "hit"]) -> None:
        """Does nothing for a seat that is not played here."""
        app, device = self._app, self.device_of(seat)
        at = app.visit.at if app.visit else None
        if at and seat in at.yours and getattr(app.settings, "rumble", True):
            app.devices.pads.rumble(app.devices.source if device is None else device, *_RUMBLES[why])
