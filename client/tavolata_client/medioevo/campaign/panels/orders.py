"""Standing orders."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata_client.locale import t
from tavolata_client.medioevo.battle import art
from tavolata_client.medioevo.campaign.desk import Desk
from tavolata_client.medioevo.campaign.panels.panel import Panel
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.widgets import Widgets

_ICONS = {"command": "swords", "skirmishes": "attack", "cards": "card", "auto_trade": "route"}
"""By the field of a Standing."""
_ROW = 116


class OrdersPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        # The view lags behind: a change reaches the server only when the seat is next asked something.
        self._standing = desk.shown.me.standing

    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        refusal = t("medioevo.orders.watching") if self.desk.seat is None else None
        size = 1060, _ROW * len(_ICONS) - 12
        body = self.frame(canvas, size, "king", t("medioevo.orders.title"), refusal or t("medioevo.orders.ask"))
        for row, (order, icon) in enumerate(_ICONS.items()):
            box = FRect(body.left + 98, body.top + _ROW * row, body.width - 98, _ROW - 12)
            name, note, self.notes[order] = (t(f"medioevo.orders.{order}.{part}") for part in ("name", "note", "more"))
            canvas.icon(art.icon(icon), (body.left + 40, box.centery), 64)
            widgets.switch(order, box, name, getattr(self._standing, order), partial(self._flip, order), note, refusal)

    def _flip(self, order: str) -> None:
        self._standing = replace(self._standing, **{order: not getattr(self._standing, order)})
        self.desk.set_standing(self._standing)
