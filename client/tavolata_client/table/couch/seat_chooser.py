"""Asks a device which seat it picks up in a running match."""

from functools import partial

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import STAGE, Canvas, box_at
from tavolata_client.platform.input.commands import Source
from tavolata_client.table.badges import badge_of
from tavolata_client.table.couch.labels import device_icon, device_name
from tavolata_client.table.screen import TableScreen
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.popup import Popup
from tavolata_client.ui.widgets import Callback, Widgets

_ROW, _MOST_IN_A_COLUMN = 88, 5


class SeatChooser(Popup):
    def __init__(self, context: VisitContext, source: Source, open_menu: Callback) -> None:
        super().__init__(context.window)
        self._context = context
        self.worked_by = self._source = source
        self._open_menu = open_menu
        self.focus.id = next((("seat", seat) for seat in context.couch.unplugged() + context.couch.unheld()), "menu")

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        couch = self._context.couch
        seats = [seat for seat in couch.seats if couch.holder(seat) != self._source]
        columns = 1 if len(seats) <= _MOST_IN_A_COLUMN else 2
        rows = -(-len(seats) // columns)
        box = box_at(STAGE.center, 400 + 540 * columns, 300 + _ROW * rows)
        self.draw_panel(canvas, box, 1.0 if shows_secrets(self._context) else 0.7)
        heading = t("couch.which_seat", device=device_name(self._source))
        canvas.text(heading, (box.centerx, box.top + 62), 48, face=self.skin.face, width=box.width - 80)
        canvas.text(t("couch.pick_up"), (box.centerx, box.top + 120), 26, self.skin.soft, width=box.width - 80)
        width = (box.width - 84) / columns
        for index, seat in enumerate(seats):
            left, top = box.left + 50 + width * (index // rows), box.top + 162 + _ROW * (index % rows)
            self._draw_seat(widgets, seat, FRect(left, top, width - 16, _ROW - 12))
        self._draw_foot(widgets, FRect(box.left + 50, box.bottom - 112, box.width - 84, 68))

    def _draw_seat(self, widgets: Widgets, seat: int, box: FRect) -> None:
        canvas, couch = widgets.canvas, self._context.couch
        widgets.button(("seat", seat), box, "", partial(self._pick_up, [seat]))
        badge_of(self._context, seat, couch.name(seat))(canvas, seat, (box.left + 44, box.centery), 52, 1)
        room = box.width - 390
        canvas.text(couch.name(seat), (box.left + 86, box.centery), 30, anchor="midleft", face="bold", width=room)
        color = theme.GOLD if seat in couch.unplugged() else self.skin.soft
        canvas.text(device_name(couch.holder(seat)), (box.right - 76, box.centery), 24, color, "midright", width=220)
        canvas.icon(device_icon(couch, seat), (box.right - 42, box.centery), 38, color)

    def _draw_foot(self, widgets: Widgets, box: FRect) -> None:
        buttons: list[tuple[str, str, Callback]] = [
            ("menu", t("menu.name"), self._go_to_menu),
            ("cancel", t("common.cancel"), self.back),
        ]
        if len(unheld := self._context.couch.unheld()) > 1:
            buttons.insert(0, ("all", t("couch.pass_round"), partial(self._pick_up, unheld)))
        width = box.width / len(buttons)
        for index, (key, label, action) in enumerate(buttons):
            widgets.button(key, FRect(box.left + width * index, box.top, width - 16, box.height), label, action)

    def _pick_up(self, seats: list[int]) -> None:
        for seat in seats:
            self._context.couch.give(seat, self._source)
        self.window.screens.close_top()

    def _go_to_menu(self) -> None:
        self.window.screens.close_top()
        self._open_menu()


def shows_secrets(context: VisitContext) -> bool:
    """One of several players has the screen to themselves."""
    table = context.window.screens[0]
    return len(context.couch.seats) > 1 and isinstance(table, TableScreen) and not table.common
