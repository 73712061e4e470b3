"""A whole-window screen under the night sky, with a heading and a way back."""

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.platform.fonts import Face
from tavolata_client.platform.input.commands import Command
from tavolata_client.ui.screen import Screen
from tavolata_client.ui.stars import draw_stars
from tavolata_client.ui.widgets import Widgets

SKY = "galaxy/space.jpg"


class Page(Screen):
    def draw_sky(self, canvas: Canvas, backdrop: str = SKY) -> None:
        canvas.backdrop(backdrop)
        if backdrop == SKY:
            draw_stars(canvas, self.ambient_time)

    def draw_heading(self, canvas: Canvas, heading: str, line: str, face: Face = "galaxy") -> None:
        canvas.text(heading, (SAFE.left, SAFE.top + 46), 76, anchor="midleft", face=face, width=1000, shadow=True)
        canvas.text(line, (SAFE.left, SAFE.top + 118), 30, theme.GOLD, "midleft", width=1100, shadow=True)

    def draw_back(self, widgets: Widgets, label: str | None = None) -> None:
        box = FRect(SAFE.left, SAFE.bottom - 68, 300, 68)
        widgets.button("back", box, label or t("common.back"), self.back, icon="left")
        widgets.key_cap(Command.BACK, (box.right + 14, box.centery))
