"""A little table that moves and reads as the settings say, so that a change can be judged at once."""

import math

from tavolata_client.features.settings.layout import SAMPLE
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.ui.motion import is_reduced
from tavolata_client.ui.widgets import draw_emblem

_MIDDLE = SAMPLE.centerx, SAMPLE.top + 226
_RADIUS = 164
_TURNS_A_SECOND = 0.04
_FASTEST = 3.0


class Sample:
    def __init__(self) -> None:
        self._turn = 0.0

    def update(self, seconds: float, speed: float) -> None:
        if not is_reduced():
            self._turn += seconds * min(speed, _FASTEST) * _TURNS_A_SECOND

    def draw(self, canvas: Canvas, icon: str, words: str) -> None:
        canvas.panel(SAMPLE, (8, 8, 28), radius=20)
        table = box_at(_MIDDLE, 220, 220)
        canvas.glow(table, theme.faded(theme.CYAN, 0.45), 110, 44)
        canvas.panel(table, theme.RAISED, theme.CYAN, 110, 3)
        canvas.icon(icon, _MIDDLE, 124, theme.GOLD)
        seats = len(theme.SEAT_COLORS)
        for seat in range(seats):
            angle = math.tau * (self._turn + seat / seats)
            at = _MIDDLE[0] + _RADIUS * math.sin(angle), _MIDDLE[1] - _RADIUS * math.cos(angle)
            draw_emblem(canvas, seat, at, 62)
        canvas.paragraph(words, (SAMPLE.centerx, SAMPLE.top + 462), SAMPLE.width - 70, 24, theme.SOFT, "midtop")
