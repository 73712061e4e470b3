"""A panel about the table, over whatever is being played on it."""

from pygame import FRect

from tavolata.protocol.messages import AtTable
from tavolata_client.platform.canvas import STAGE, Canvas, box_at
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.popup import Popup

_MARGIN, _HEAD = 40, 136


class Sheet(Popup):
    is_menu = True

    def __init__(self, context: VisitContext) -> None:
        super().__init__(context.window)
        self.context, visit = context, context.visit
        assert visit.at
        self.visit = visit
        self._opened_at = visit.at

    @property
    def at(self) -> AtTable:
        return self.visit.at or self._opened_at

    def draw_frame(self, canvas: Canvas, size: tuple[float, float], heading: str, line: str) -> FRect:
        """Draw the panel around a body of this size, and return the body's place."""
        box = box_at(STAGE.center, size[0] + 2 * _MARGIN, size[1] + _HEAD + _MARGIN)
        body = FRect((box.left + _MARGIN, box.top + _HEAD), size)
        self.draw_panel(canvas, box)
        canvas.text(heading, (body.left, box.top + 54), 48, anchor="midleft", face=self.skin.face, width=body.width)
        canvas.text(line, (body.left, box.top + 104), 26, self.skin.soft, "midleft", width=body.width)
        return body
