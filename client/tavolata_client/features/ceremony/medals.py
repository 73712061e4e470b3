"""Gold, silver and bronze."""

from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, Point, box_at
from tavolata_client.platform.theme import Color

_METALS = {1: theme.GOLD, 2: (208, 216, 232), 3: (226, 152, 98)}
_PLAIN = (150, 154, 180)


def metal_of(place: int) -> Color:
    return _METALS.get(place, _PLAIN)


def draw_medal(canvas: Canvas, place: int, at: Point, size: int, alpha: float = 1.0) -> None:
    metal = metal_of(place)
    canvas.panel(box_at(at, size, size), metal, theme.mix(metal, theme.INK, 0.35), size / 2, size / 16, alpha)
    canvas.text(str(place), at, max(24, round(size * 0.58)), theme.INK, face="bold", alpha=alpha)
