"""Changes the name and the device of a seat that is played at this screen."""

from pygame import FRect

from tavolata import TavolataError
from tavolata.protocol import messages as wire
from tavolata.protocol.limits import MAX_NAME_LENGTH
from tavolata.protocol.names import clean_name
from tavolata_client.base.translations import explain, t
from tavolata_client.features.lobby.open_table import OpenTable
from tavolata_client.platform.canvas import STAGE, Canvas, box_at
from tavolata_client.platform.input.commands import KEYBOARD
from tavolata_client.table.couch.labels import device_icon, device_name
from tavolata_client.ui.popup import Popup
from tavolata_client.ui.text_field import Field
from tavolata_client.ui.widgets import Widgets, draw_emblem


class SeatEditor(Popup):
    def __init__(self, table: OpenTable, seat: int) -> None:
        super().__init__(table.window)
        self._table, self._seat = table, seat
        self._name = table.seats[seat].name
        self._field = Field("", MAX_NAME_LENGTH)
        self.focus.id = "name"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._seat not in self._table.couch.seats:
            self.window.screens.close_through(self)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        box, couch = box_at(STAGE.center, 860, 480), self._table.couch
        self.draw_panel(canvas, box)
        draw_emblem(canvas, self._seat, (box.left + 116, box.top + 68), 72)
        canvas.text(
            t("couch.who"), (box.left + 176, box.top + 68), 48, anchor="midleft", face=self.skin.face, width=600
        )
        row = FRect(box.left + 80, box.top + 134, 700, 80)
        widgets.field("name", row, self._field, self._name, self._keep)
        device, icon = device_name(couch.holder(self._seat)), device_icon(couch, self._seat)
        widgets.stepper("device", row.move(0, 100), t("couch.device"), device, self._step_device, 260, icon)
        widgets.button(
            "done", box_at((box.centerx, box.bottom - 82), 340, 70), t("common.done"), self._keep, primary=True
        )

    def _step_device(self, step: int) -> None:
        devices, holder = [KEYBOARD, *sorted(self.window.devices.pads.plugged)], self._table.couch.holder(self._seat)
        index = devices.index(holder) + step if holder in devices else 0
        self._table.couch.give(self._seat, devices[index % len(devices)])

    def _keep(self) -> None:
        try:
            name = clean_name(self._field.text or self._name)
        except TavolataError as error:
            self.window.refuse(explain(error))
            return
        self.window.screens.close_top()
        if name != self._name:
            # The couch knows a seat by its name.
            if (holder := self._table.couch.holder(self._seat)) is not None:
                self._table.couch.promised[self._seat] = holder
            self._table.visit.send(wire.Rename(self._seat, name))


def sit_with_this_device(table: OpenTable, seat: int) -> None:
    """The device that presses the button gets the seat, beside any that it has."""
    table.couch.promised[seat] = table.window.devices.source
    table.sit(seat)


def edit_seat(table: OpenTable, seat: int) -> None:
    table.window.screens.push(SeatEditor(table, seat))


def seat_note(table: OpenTable, seat: int) -> str:
    """What a lobby says under a name."""
    holder = table.couch.holder(seat)
    return device_name(holder) if shows_device(table, seat) else table.roles(seat)


def shows_device(table: OpenTable, seat: int) -> bool:
    """Not for someone alone at a keyboard, who knows."""
    couch = table.couch
    return couch.device_of(seat) is not None or couch.holder(seat) not in (None, KEYBOARD)
