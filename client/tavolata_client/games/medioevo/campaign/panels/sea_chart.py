"""A small chart of the whole area, on which courses at sea are plotted."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from tavolata.medioevo.atlas import Area
from tavolata.medioevo.campaign.board import Board, Galley, Transport
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.map.small_map import SmallMap
from tavolata_client.games.medioevo.chart.chart import Chart
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.platform.theme import Color
from tavolata_client.prompts.medioevo import wording

_PIN, _DOT_PITCH = 60, 17
_DEEP_WATER = (16, 44, 84)


class SeaChart:
    def __init__(self, canvas: Canvas, box: FRect, view: Board) -> None:
        self._view = view
        owners = {place: land.owner for place, land in view.lands.items()}
        self._map = SmallMap(canvas, box, Chart(Area(tuple(view.lands), view.seas)), view, owners)

    def draw_ground(self, canvas: Canvas) -> None:
        self._map.draw(canvas)

    def draw_course(self, canvas: Canvas, path: Sequence[str], color: Color) -> None:
        for start, end in pairwise(Vector2(self._map.at(sea)) for sea in path):
            dots = max(1, round(start.distance_to(end) / _DOT_PITCH))
            for dot in range(dots + 1):
                x, y = start.lerp(end, dot / dots)
                canvas.panel(box_at((x, y), 14, 14), color, palette.SEPIA, 7)

    def draw_ships(self, canvas: Canvas) -> None:
        """The shield of everyone who has a ship in a zone, below its pin, on blue to tell it from a realm's."""
        ships: list[Galley | Transport] = [*self._view.galleys.values(), *self._view.transports.values()]
        for sea in self._view.seas:
            seats, (x, y) = sorted({ship.seat for ship in ships if ship.at == sea}), self._map.at(sea)
            y += _PIN / 2 + 14
            if seats:
                canvas.panel(box_at((x, y), 24 * len(seats) + 24, 42), _DEEP_WATER, palette.CREAM, 21)
            for index, seat in enumerate(seats):
                at = x + 24 * (index - (len(seats) - 1) / 2), y
                canvas.icon(wording.shield_of(self._view, seat), at, 34)

    def draw_pin(self, canvas: Canvas, sea: str, icon: str, *, lit: bool) -> FRect:
        pin = box_at(self._map.at(sea), _PIN, _PIN)
        canvas.glow(pin, theme.GOLD if lit else (40, 20, 6, 110), _PIN / 2, 16 if lit else 8)
        canvas.panel(pin, theme.GOLD if lit else palette.CREAM, palette.SEPIA, _PIN / 2, 3)
        canvas.icon(art.icon(icon), pin.center, _PIN - 16)
        return pin.inflate(8, 8)
