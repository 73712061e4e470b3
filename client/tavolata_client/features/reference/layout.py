"""Where the parts of the reference lie, and the plate that they all stand on."""

from pygame import FRect

from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.platform.theme import Color, Skin

_BAR = 64
PAGE = FRect(SAFE.right - 650, SAFE.top, 650, SAFE.height)
SHELVES = FRect(SAFE.left, SAFE.top + _BAR + 16, 272, SAFE.height - 2 * _BAR - 28)
GRID = FRect(SHELVES.right + 12, SHELVES.top - 6, 808, SHELVES.height + 12)
HEAD = FRect(GRID.left + 6, SAFE.top, GRID.width - 12, _BAR)
FOOT = HEAD.move_to(bottom=SAFE.bottom)
BACK = FRect(SHELVES.left, FOOT.top, SHELVES.width, _BAR)


def ground_of(skin: Skin) -> Color:
    """Opaque, which is both easier to read on and quicker to draw."""
    return theme.faded(theme.mix(skin.glass, (0, 0, 0), 0.15), 1)


def draw_plate(canvas: Canvas, box: FRect, fill: Color, edge: Color, *, focused: bool) -> None:
    if focused:
        canvas.glow(box, theme.faded(theme.CYAN, 0.8), 14, 14)
    canvas.panel(box, fill, theme.TEXT if focused else edge, 14, 3 if focused else 2)
