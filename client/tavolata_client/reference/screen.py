"""The reference."""

from typing import TYPE_CHECKING

from tavolata_client.locale import t
from tavolata_client.screens.page import Page
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.widgets import Widgets

if TYPE_CHECKING:
    from tavolata_client.app import App


class Reference(Page):
    def __init__(self, app: "App", game: str | None = None, query: str = "") -> None:
        super().__init__(app)
        self.game, self.query = game, query

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        self.draw_sky(canvas)
        self.draw_heading(canvas, t("reference.title"), t("reference.about"))
        self.draw_back(widgets)
