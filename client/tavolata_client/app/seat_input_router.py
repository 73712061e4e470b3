"""Decides whose input counts: seats new pads, holds a seat's screen to its device, and hands seats on."""

from typing import TYPE_CHECKING

from tavolata_client.base.translations import t
from tavolata_client.features.lobby.screen import Lobby
from tavolata_client.platform.input.commands import KEYBOARD, Click, Command, Input, Press, Source
from tavolata_client.session.visit import Visit
from tavolata_client.table.couch.joining import Joining
from tavolata_client.table.couch.labels import device_name
from tavolata_client.table.couch.pad_monitor import PadMonitor
from tavolata_client.table.couch.seat_chooser import SeatChooser
from tavolata_client.table.hot_seat.blind_screen import BlindScreen

if TYPE_CHECKING:
    from tavolata_client.app.app import App


class SeatInputRouter:
    def __init__(self, app: "App", visit: Visit, opener: Source | None) -> None:
        self._app, self._visit = app, visit
        self._joining = Joining(app, visit, opener)
        self.pad_monitor = PadMonitor(app, visit)

    def update(self) -> None:
        self._app.couch.update()
        if self._in_lobby:
            self._joining.update()
        self.pad_monitor.update(self._app.scenes)

    def heeds(self, source: Source) -> bool:
        """Whether the screen on top is this device's to work."""
        return not self._playing or self._app.couch.device_of(self._app.screen.owner) in (None, source)

    def seats(self, source: Source, given: Input, press: Press | None) -> bool:
        """True if the input went to getting its device a seat."""
        app, at = self._app, self._visit.at
        if not (at and isinstance(given, Command | Click)):
            return False
        self.pad_monitor.heard(source)
        if self._in_lobby:
            return (press is not None or source == KEYBOARD) and self._joining.intercepts(at, source, given)
        if not self._playing or self._in_a_menu:
            return False
        if len(at.yours) == 1:
            app.couch.give(at.yours[0], source)
        elif self._wants_a_seat(source, given, press):
            app.push(SeatChooser(app, source, self._open_menu))
            return True
        return False

    def turn_away(self, source: Source, given: Input) -> None:
        """For a device that is not heeded: the menu, or a word on whose turn it is."""
        couch, owner = self._app.couch, self._app.screen.owner
        if given is Command.BACK:
            self._open_menu()
        elif isinstance(given, Command | Click) and owner is not None:
            button = self._app.devices.labels.of("take_over")
            device = device_name(couch.holder(owner))
            self._app.toast.show(t("couch.not_your_turn", name=couch.name(owner), device=device, button=button))

    @property
    def _in_lobby(self) -> bool:
        return isinstance(self._app.screens[0], Lobby)

    @property
    def _in_a_menu(self) -> bool:
        top = self._app.screen
        return top.overlay and top.owner is None and not isinstance(top, BlindScreen)

    @property
    def _playing(self) -> bool:
        return self._visit.at is not None and self._visit.at.table.status == "playing"

    def _wants_a_seat(self, source: Source, given: Input, press: Press | None) -> bool:
        couch = self._app.couch
        if press and self._app.devices.takes_over(press) and (couch.unplugged() or not self.heeds(source)):
            return True
        if source == KEYBOARD:
            return isinstance(given, Click) and self._app.screen.owner in couch.unplugged()
        return press is not None and not couch.seats_of(source) and bool(couch.unplugged() or couch.unheld())

    def _open_menu(self) -> None:
        for scene in list(self._app.scenes.values())[:1]:
            scene.open_menu()
