"""A small chart of the whole area, on which courses at sea are plotted."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import lru_cache, partial
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from tavolata.medioevo.atlas import Area
from tavolata.medioevo.campaign.board import Board, Galley, Transport
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.battle import art
from tavolata_client.medioevo.campaign import wording
from tavolata_client.medioevo.chart.camera import anchor_of, bounds_of
from tavolata_client.medioevo.chart.chart import Chart
from tavolata_client.ui import backstage, theme
from tavolata_client.ui.canvas import Canvas, box_at
from tavolata_client.ui.theme import Color

_PIN, _DOT_PITCH = 60, 17
_FILL = 0.96
"""The share of a thumbnail that its area takes up."""


class SeaChart:
    def __init__(self, canvas: Canvas, box: FRect, view: Board) -> None:
        """Draws the land and the sea."""
        self._canvas, self._box, self._view = canvas, box.inflate(-8, -8), view
        area = Area(tuple(view.lands), view.seas)
        self._bounds = bounds_of(area)
        colors = tuple(
            (place, wording.livery_of(view, land.owner).main)
            for place, land in view.lands.items()
            if land.owner is not None
        )
        if (picture := _picture(area, colors, canvas.size_of(self._box))).done():
            canvas.image(picture.result(), box.center)
        else:
            canvas.fill(self._box, palette.PARCHMENT)
        canvas.panel(box, None, palette.GILT, 12, 6)

    def at(self, sea: str) -> Vector2:
        scale = _FILL * min(self._box.width / self._bounds.width, self._box.height / self._bounds.height)
        return (Vector2(anchor_of(sea)) - self._bounds.center) * scale + self._box.center

    def draw_course(self, path: Sequence[str], color: Color) -> None:
        for start, end in pairwise(map(self.at, path)):
            dots = max(1, round(start.distance_to(end) / _DOT_PITCH))
            for dot in range(dots + 1):
                x, y = start.lerp(end, dot / dots)
                self._canvas.panel(box_at((x, y), 14, 14), color, palette.SEPIA, 7)

    def draw_ships(self) -> None:
        """The shield of everyone who has a ship in a zone, below its pin."""
        ships: list[Galley | Transport] = [*self._view.galleys.values(), *self._view.transports.values()]
        for sea in self._view.seas:
            seats, (x, y) = sorted({ship.seat for ship in ships if ship.at == sea}), self.at(sea)
            for index, seat in enumerate(seats):
                at = x + 24 * (index - (len(seats) - 1) / 2), y + _PIN / 2 + 14
                self._canvas.icon(wording.shield_of(self._view, seat), at, 34)

    def draw_pin(self, sea: str, icon: str, *, lit: bool) -> FRect:
        x, y = self.at(sea)
        pin = box_at((x, y), _PIN, _PIN)
        self._canvas.glow(pin, theme.GOLD if lit else (40, 20, 6, 110), _PIN / 2, 16 if lit else 8)
        self._canvas.panel(pin, theme.GOLD if lit else palette.CREAM, palette.SEPIA, _PIN / 2, 3)
        self._canvas.icon(art.icon(icon), pin.center, _PIN - 16)
        return pin.inflate(8, 8)


@lru_cache(maxsize=1)
def _picture(area: Area, colors: tuple[tuple[str, Color], ...], size: tuple[int, int]) -> Future[Surface]:
    return backstage.soon(partial(Chart(area).thumbnail, size, dict(colors)))
