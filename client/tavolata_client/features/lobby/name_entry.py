"""Asks what the player is called."""

import getpass

from pygame import FRect

from tavolata import TavolataError
from tavolata.protocol.limits import MAX_NAME_LENGTH
from tavolata.protocol.names import clean_name, shortened
from tavolata_client.base.translations import explain, t
from tavolata_client.platform.canvas import STAGE, Canvas, box_at
from tavolata_client.ui.popup import Popup
from tavolata_client.ui.text_field import Field
from tavolata_client.ui.widgets import Callback, Widgets
from tavolata_client.ui.window import Window


class NameEntry(Popup):
    def __init__(self, window: Window, then: Callback = lambda: None) -> None:
        super().__init__(window)
        self._then = then
        self._field = Field(window.settings.name, MAX_NAME_LENGTH)
        self.focus.id = "name"

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        box = box_at(STAGE.center, 800, 380)
        self.draw_panel(canvas, box)
        canvas.text(t("name.question"), (box.centerx, box.top + 66), 48, face=self.skin.face, width=720)
        widgets.field("name", FRect(box.left + 80, box.top + 134, 640, 76), self._field, suggested_name(), self._keep)
        widgets.button("cancel", FRect(box.left + 80, box.bottom - 120, 305, 70), t("common.cancel"), self.back)
        widgets.button(
            "done", FRect(box.right - 385, box.bottom - 120, 305, 70), t("common.done"), self._keep, primary=True
        )

    def _keep(self) -> None:
        try:
            self.window.settings.name = clean_name(self._field.text or suggested_name())
        except TavolataError as error:
            self.window.refuse(explain(error))
            return
        self.window.save_settings()
        self.window.screens.close_top()
        self._then()


def suggested_name() -> str:
    try:
        return clean_name(shortened(getpass.getuser().capitalize(), MAX_NAME_LENGTH))
    except (OSError, KeyError, ImportError, TavolataError):
        return t("name.player", number=1)


def own_name(window: Window) -> str:
    """For when there is no occasion to ask."""
    return window.settings.name or suggested_name()


def with_name(window: Window, then: Callback) -> None:
    """Go on, after asking for a name if there is none yet."""
    if window.settings.name.strip():
        then()
    else:
        window.screens.push(NameEntry(window, then))
