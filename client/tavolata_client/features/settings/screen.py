"""The sheet of settings: its tabs, and the page that is open."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.features.settings.controls import Controls
from tavolata_client.features.settings.layout import FOOT, LINE, SHEET, TABS
from tavolata_client.features.settings.pages import Pages
from tavolata_client.features.settings.rebinding import clear
from tavolata_client.features.settings.sample import Sample
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.platform.input.commands import Command, Input
from tavolata_client.ui.motion import follow
from tavolata_client.ui.rows import across
from tavolata_client.ui.screen import Screen
from tavolata_client.ui.widgets import Widgets
from tavolata_client.ui.window import Window

_ICONS = {"sound": "speaker", "screen": "monitor", "access": "access", "controls": "gamepad", "language": "globe"}
_TABS = dict(zip(_ICONS, across(TABS, len(_ICONS)), strict=True))


class SettingsScreen(Screen):
    overlay = True
    hides_most = True

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        pages, self._controls = Pages(window), Controls(window)
        self._pages: dict[str, Callable[[Widgets], None]] = {
            "sound": pages.draw_sound,
            "screen": pages.draw_screen,
            "access": pages.draw_access,
            "controls": self._controls.draw,
            "language": pages.draw_language,
        }
        self._page = "sound"
        self._underline = _TABS[self._page].left
        self._sample = Sample()
        self.focus.id = None if window.devices.last == "mouse" else ("page", self._page)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        left = _TABS[self._page].left
        self._underline = follow(self._underline, left, seconds)
        self._sample.update(seconds, self.window.settings.speed)

    def handle(self, given: Input) -> None:
        if given in (Command.LOG, Command.ERASE) and (slot := self._controls.filled(self.focus.id)):
            clear(self.window, slot)
        else:
            super().handle(given)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        canvas.dim(0.6)
        canvas.panel(SHEET, theme.faded(theme.SOLID, 1), radius=28)
        for page, box in _TABS.items():
            name, turn = t(f"settings.page.{page}.name"), partial(setattr, self, "_page", page)
            widgets.button(("page", page), box, name, turn, primary=page == self._page, icon=_ICONS[page], size=30)
        canvas.panel(FRect(self._underline + 40, TABS.bottom + 8, _TABS[self._page].width - 80, 6), theme.GOLD, None, 3)
        canvas.text(t(f"settings.page.{self._page}.line"), LINE, 28, theme.GOLD, "midleft", width=TABS.width)
        self._pages[self._page](widgets)
        if self._page not in ("controls", "language"):
            self._sample.draw(canvas, _ICONS[self._page], t(f"settings.sample.{self._page}"))
        done = FRect(FOOT.right - 360, FOOT.top, 360, FOOT.height)
        widgets.button("done", done, t("common.done"), self.back, primary=True)
        widgets.key_cap(Command.BACK, (done.left + 20, done.centery))
