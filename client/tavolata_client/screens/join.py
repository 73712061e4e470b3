"""Finding a server: those that answer on the LAN, or a typed address."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from tavolata import TavolataError
from tavolata.protocol.addresses import Address, loopback_only, read_address
from tavolata_client.locale import explain, t
from tavolata_client.net.finder import Finder, Found
from tavolata_client.screens.page import Page
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas
from tavolata_client.ui.widgets import Field, Widgets, draw_dots
from tavolata_client.visit import Plan, Visit

if TYPE_CHECKING:
    from tavolata_client.app import App

_FOUND = FRect(SAFE.left, 230, 1040, 700)
_TYPED = FRect(_FOUND.right + 30, 230, SAFE.right - _FOUND.right - 30, 700)
_MOST_LISTED = 6
_TIME_TO_ANSWER = 1.5


class Join(Page):
    def __init__(self, app: "App", plan: Plan | None = None, *, take_the_only_one: bool = False) -> None:
        super().__init__(app)
        self._plan = plan or Plan([app.settings.name])
        self._take_the_only_one = take_the_only_one
        self._address = Field(app.settings.address)
        self._finder: Finder | None = None
        self._found: list[Found] = []
        self.focus.id = "address"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._finder = self._finder or Finder()
        self._found = self._finder.poll()
        if self._take_the_only_one and self.time > _TIME_TO_ANSWER and len(self._found) == 1:
            self._join(self._found[0].address)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        self.draw_sky(canvas)
        self.draw_heading(canvas, t("title.join"), t("join.prompt"))
        self._draw_found(canvas, widgets)
        canvas.panel(_TYPED)
        left, width = _TYPED.left + 36, _TYPED.width - 72
        canvas.text(t("join.typed"), (left, _TYPED.top + 50), 34, anchor="midleft", face="bold", width=width)
        widgets.field(
            "address", FRect(left, _TYPED.top + 100, width, 80), self._address, t("join.example"), self._typed
        )
        widgets.button(
            "connect", FRect(left, _TYPED.top + 204, width, 76), t("join.connect"), self._typed, primary=True
        )
        for number in (1, 2, 3):
            top = _TYPED.top + 230 + 112 * number
            canvas.text(str(number), (left + 16, top + 30), 48, theme.GOLD, face="galaxy")
            canvas.paragraph(t(f"join.step_{number}"), (left + 60, top), width - 60, 26, theme.SOFT)
        self.draw_back(widgets)

    def back(self) -> None:
        self._stop_looking()
        super().back()

    def _draw_found(self, canvas: Canvas, widgets: Widgets) -> None:
        canvas.panel(_FOUND)
        canvas.text(t("join.found"), (_FOUND.left + 36, _FOUND.top + 50), 34, anchor="midleft", face="bold")
        for row, found in enumerate(self._found[:_MOST_LISTED]):
            box = FRect(_FOUND.left + 36, _FOUND.top + 100 + 96 * row, _FOUND.width - 72, 82)
            label = f"{found.greeting.name}  ·  {found.address}"
            widgets.button(
                ("server", found.address), box, label, partial(self._join, found.address), icon="host", size=32
            )
        if not self._found:
            x, y = _FOUND.center
            canvas.icon("host", (x, y - 50), 190, theme.CYAN, 0.8)
            canvas.text(t("join.off" if loopback_only() else "join.looking"), (x, y + 100), 30, theme.SOFT, width=960)
            if not loopback_only():
                draw_dots(canvas, (x, y + 170), self.ambient_time, size=14)

    def _typed(self) -> None:
        try:
            address = read_address(self._address.text)
        except TavolataError as error:
            self.app.refuse(explain(error))
            return
        self.app.settings.address = str(address)
        self.app.save_settings()
        self._join(address)

    def _join(self, address: Address) -> None:
        self._take_the_only_one = False
        self._stop_looking()
        self.app.begin_visit(Visit(self._plan, address))

    def _stop_looking(self) -> None:
        if self._finder:
            self._finder.close()
        self._finder = None
