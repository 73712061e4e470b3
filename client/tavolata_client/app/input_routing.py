"""Who hears an input: the window, the couch, the table, or else the top screen."""

from typing import TYPE_CHECKING

from tavolata_client.platform.input.commands import KEYBOARD, Click, Command, Input, Move, Press, Source
from tavolata_client.ui.dialog import Dialog
from tavolata_client.ui.screen_keyboard import ScreenKeyboard

if TYPE_CHECKING:
    from tavolata_client.app.app import App


class InputRouter:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.last_presser: Source | None = None
        self._last_clicked: object = None

    def give(self, given: Input, press: Press | None = None) -> None:
        app = self._app
        source, seat_input_router, router = app.devices.source, app.seat_input_router, app.router
        app.compositor.magnifier.hear(given)
        if press or isinstance(given, Click):
            self.last_presser = source
        if given is Command.FULLSCREEN:
            app.toggle_fullscreen()
        elif (seat_input_router and seat_input_router.seats(source, given, press)) or (
            press and app.screen.take(press)
        ):
            app.devices.pads.let_go(source)
        elif self._intrudes(source, given) or (router and router.handle(given)):
            return
        elif seat_input_router and not seat_input_router.heeds(source):
            seat_input_router.turn_away(source, given)
            if not seat_input_router.heeds(source):
                app.devices.disregard()
        elif not (isinstance(given, Click) and self._strays(given)):
            self._hand_to_screen(source, given)

    def heeds(self, source: Source) -> bool:
        return self._app.seat_input_router is None or self._app.seat_input_router.heeds(source)

    def _hand_to_screen(self, source: Source, given: Input) -> None:
        app = self._app
        target = app.screen.focus.target
        if given is Command.SELECT and source != KEYBOARD and target and target.entry:
            app.push(ScreenKeyboard(app, target.entry))
            return
        if source == KEYBOARD and given in (Command.LEFT, Command.RIGHT) and app.screen.field and app.screen.field.text:
            # These still lead out of an empty field, and so do a pad's.
            given = Move(-1 if given is Command.LEFT else 1)
        private = app.couch.device_of(app.screen.owner) is not None
        app.screen.handle(given)
        if private and isinstance(app.screen, Dialog):
            # "Are you sure?" is for whoever gave the order.
            app.screen.worked_by = source

    def _intrudes(self, source: Source, given: Input) -> bool:
        return given is not Command.BACK and source != KEYBOARD and self._app.screen.worked_by not in (None, source)

    def _strays(self, click: Click) -> bool:
        """A double click must not also press whatever its first half brought under the pointer."""
        screen = self._app.screen
        under = screen.focus.at(click.position)
        before, self._last_clicked = self._last_clicked, (id(screen), under and under.id)
        return click.repeated and before != self._last_clicked
