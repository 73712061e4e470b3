"""Everyone chooses at once, by button. The screen shows the legend and who has chosen, and never what."""

from collections.abc import Callable, Mapping

from tavolata import Answer
from tavolata_client.base.translations import t
from tavolata_client.platform.canvas import Canvas
from tavolata_client.platform.input.commands import KEYBOARD, Click, Command, Hover, Input, Press, Source
from tavolata_client.table.hot_seat.blind_choice import KEYS, PAD_BUTTONS, BlindChoice, pad_controls
from tavolata_client.table.hot_seat.legend import Legend, PickStatus
from tavolata_client.table.screen import TableScreen
from tavolata_client.ui.screen import Screen
from tavolata_client.ui.widgets import Widgets
from tavolata_client.ui.window import Window

_PAUSE_SECONDS = 0.7
"""A run of presses that was hurrying the table must not seal an empty pick."""
_KEY_SLOTS = {name: slot for slot in range(len(PAD_BUTTONS)) for name in (f"{slot + 1}", f"keypad {slot + 1}")}
_PAD_SLOTS = {button: slot for slot, button in enumerate(PAD_BUTTONS)}


class BlindScreen(Screen):
    overlay = True

    def __init__(
        self,
        window: Window,
        table: TableScreen,
        blind_choices: Mapping[int, BlindChoice],
        send: Callable[[int, Answer], None],
        look: Callable[[int], None],
    ) -> None:
        super().__init__(window)
        self.blind_choices = blind_choices
        self.awaited = set(blind_choices)
        """The seats that the server still waits for."""
        self._table, self._send, self._look = table, send, look
        self._sealed: set[int] = set()
        self._presses: dict[int, list[int]] = {seat: [] for seat in blind_choices}
        self._last_seal: dict[Source, float] = {}

    @property
    def choosing(self) -> list[int]:
        return sorted(self.awaited - self._sealed)

    def seat_at(self, source: Source) -> int | None:
        """Those who share a device take turns."""
        device_of = self._table.context.couch.device_of
        return next((seat for held in (source, None) for seat in self.choosing if device_of(seat) == held), None)

    def is_ready(self, source: Source) -> bool:
        return self.time - self._last_seal.get(source, 0) > _PAUSE_SECONDS

    def unseal(self) -> None:
        self._sealed.clear()

    def take(self, press: Press) -> bool:
        on_a_pad = pad_controls(self.window.devices.buttons), _PAD_SLOTS
        controls, slots = (KEYS, _KEY_SLOTS) if press.source == KEYBOARD else on_a_pad
        if press.button not in (*controls.values(), *slots):
            return False
        seat = self.seat_at(press.source)
        if seat is None:
            return True
        if press.button == controls["seal"]:
            self._seal(seat, press.source)
        elif press.button == controls["clear"]:
            self._presses[seat].clear()
        elif press.button == controls["look"]:
            self._look(seat)
        elif (slot := slots[press.button]) in self.blind_choices[seat].options:
            self._presses[seat].append(slot)
        return True

    def handle(self, given: Input) -> None:
        if given in (Command.LOG, Command.HELP, Command.CHAT):
            self._table.handle(given)
        elif given is Command.BACK or isinstance(given, Hover | Click):
            super().handle(given)

    def back(self) -> None:
        self._table.open_menu()

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        devices = {self._table.context.couch.device_of(seat) for seat in self.blind_choices}
        pads = bool(devices - {None, KEYBOARD} or (None in devices and self.window.devices.pads.plugged))
        legend = Legend(widgets, self._table.skin, pads=pads, keys=bool(devices & {None, KEYBOARD}))
        legend.draw_blind_choices(list(self.blind_choices.values()))
        seats = [(seat, self._table.name(seat), self._standing(seat)) for seat in self.blind_choices]
        legend.draw_seats(seats, self._table.draw_badge, self._look)

    def _standing(self, seat: int) -> PickStatus:
        if seat not in self.choosing:
            return "chosen"
        device_of = self._table.context.couch.device_of
        first = next(other for other in self.choosing if device_of(other) == device_of(seat))
        return "choosing" if first == seat else "next"

    def _seal(self, seat: int, source: Source) -> None:
        meant = self._presses[seat] or self.is_ready(source)
        self._last_seal[source] = self.time
        if not meant:
            return
        answer = self.blind_choices[seat].read(self._presses[seat])
        if answer is None:
            self.window.refuse(t("sharing.incomplete", name=self._table.name(seat)))
            return
        self._sealed.add(seat)
        self.window.audio.play("confirm")
        self._send(seat, answer)
