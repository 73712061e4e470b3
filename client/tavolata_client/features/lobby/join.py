"""Finding a server: those that answer on the LAN, or a typed address."""

import math
from functools import partial

from pygame import FRect

from tavolata import TavolataError
from tavolata.protocol.addresses import Address, loopback_only, read_address
from tavolata.protocol.limits import DEFAULT_PORT
from tavolata.protocol.names import printable
from tavolata_client.base.translations import explain, t
from tavolata_client.features.menu_context import MenuContext
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.session.finder import Finder, Found
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.ui.page import Page
from tavolata_client.ui.text_field import Field
from tavolata_client.ui.widgets import Widgets, draw_dots

_FOUND = FRect(SAFE.left, 230, 1040, 700)
_TYPED = FRect(_FOUND.right + 30, 230, SAFE.right - _FOUND.right - 30, 700)
_MOST_LISTED = 6
_TIME_TO_ANSWER = 1.5
_TIME_TO_WORRY = 5.0


class Join(Page):
    def __init__(self, menus: MenuContext, plan: VisitPlan | None = None, *, take_the_only_one: bool = False) -> None:
        super().__init__(window := menus.window)
        self._begin_visit = menus.begin_visit
        self._plan = plan or VisitPlan([window.settings.name])
        self._take_the_only_one = take_the_only_one
        self._address = Field(window.settings.address)
        self._finder: Finder | None = None
        self._found: list[Found] = []
        self._page = 0
        self.focus.id = "address"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._finder = self._finder or Finder()
        found = self._finder.poll()
        if found and not self._found and self.focus.id == "address" and self.window.devices.last == "gamepad":
            self.focus.id = ("server", found[0].address)
        self._found = found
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
        box = FRect(_TYPED.left, SAFE.bottom - 68, _TYPED.width, 68)
        widgets.switch("television", box, t("tv.switch"), self._plan.television, self._switch_television)
        self.draw_back(widgets)

    def back(self) -> None:
        self._stop_looking()
        super().back()

    def _draw_found(self, canvas: Canvas, widgets: Widgets) -> None:
        canvas.panel(_FOUND)
        canvas.text(t("join.found"), (_FOUND.left + 36, _FOUND.top + 50), 34, anchor="midleft", face="bold")
        pages = max(1, math.ceil(len(self._found) / _MOST_LISTED))
        first = self._page % pages * _MOST_LISTED
        for row, found in enumerate(self._found[first : first + _MOST_LISTED]):
            self._draw_server(
                canvas, widgets, FRect(_FOUND.left + 36, _FOUND.top + 100 + 96 * row, _FOUND.width - 72, 82), found
            )
        if pages > 1:
            label = t("join.page", page=self._page % pages + 1, pages=pages)
            widgets.button("page", FRect(_FOUND.right - 356, _FOUND.top + 20, 320, 60), label, self._turn, icon="right")
        if not self._found:
            self._draw_search(canvas)

    def _draw_server(self, canvas: Canvas, widgets: Widgets, box: FRect, found: Found) -> None:
        widgets.button(("server", found.address), box, "", partial(self._join, found.address))
        locked, y = found.greeting.password, box.centery
        canvas.icon("lock" if locked else "host", (box.left + 50, y), 44, theme.GOLD if locked else theme.TEXT)
        name = printable(found.greeting.name)
        canvas.text(name, (box.left + 98, y), 32, anchor="midleft", face="bold", width=box.width - 460)
        note, color = (str(found.address), theme.SOFT) if found.playable else (t("join.other_version"), theme.GOLD)
        canvas.text(note, (box.right - 26, y), 28, color, "midright", width=320)

    def _draw_search(self, canvas: Canvas) -> None:
        x, y = _FOUND.center
        canvas.icon("host", (x, y - 80), 190, theme.CYAN, 0.8)
        canvas.text(t("join.off" if loopback_only() else "join.looking"), (x, y + 70), 30, theme.SOFT, width=960)
        if not loopback_only():
            draw_dots(canvas, (x, y + 135), self.ambient_time, size=14)
            if self.time > _TIME_TO_WORRY:
                trouble = self._finder.trouble if self._finder else None
                advice = explain(trouble) if trouble else t("join.nothing_yet", port=DEFAULT_PORT)
                canvas.paragraph(advice, (x, y + 190), 900, 26, theme.GOLD, "midtop")

    def _switch_television(self) -> None:
        self._plan.television = not self._plan.television

    def _turn(self) -> None:
        self._page += 1

    def _typed(self) -> None:
        if not self._address.text.strip():
            self.window.refuse(t("join.prompt"))
            return
        try:
            address = read_address(self._address.text)
        except TavolataError as error:
            self.window.refuse(explain(error))
            return
        self.window.settings.address = str(address)
        self.window.save_settings()
        self._join(address)

    def _join(self, address: Address) -> None:
        self._take_the_only_one = False
        self._stop_looking()
        self._begin_visit(Visit(self._plan, address))

    def _stop_looking(self) -> None:
        if self._finder:
            self._finder.close()
        self._finder = None
