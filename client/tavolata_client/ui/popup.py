"""A panel over any screen, dressed like that screen."""

from pygame import FRect

from tavolata_client.platform.canvas import Canvas
from tavolata_client.ui.screen import Screen


class Popup(Screen):
    overlay = True

    def render(self, canvas: Canvas) -> None:
        self.skin = self.window.screens.visible[0].skin
        super().render(canvas)

    def draw_panel(self, canvas: Canvas, box: FRect, dim: float = 0.6) -> None:
        canvas.dim(dim)
        canvas.panel(box, self.skin.solid, self.skin.edge, 28)
