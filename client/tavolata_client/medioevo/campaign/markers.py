"""Fits armies, pieces and names on the map so that none hides another. What finds no room is left out."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from statistics import median
from typing import Literal

from pygame import Rect, Surface, Vector2

from tavolata.medioevo.atlas import TERRITORIES, Area
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.view import View
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.campaign.miniatures import (
    KHAN,
    PIRATES,
    RELIC,
    Miniature,
    badge,
    is_captain,
    label,
    label_size,
    miniature,
    muster,
    pieces_in,
    tag,
)
from tavolata_client.medioevo.campaign.wording import colors_of, place_name
from tavolata_client.medioevo.chart import Chart
from tavolata_client.medioevo.chart.camera import bounds_of
from tavolata_client.ui import backstage
from tavolata_client.ui.motion import clamp
from tavolata_client.ui.stage import SMALLEST_TEXT
from tavolata_client.ui.theme import Color

Overlay = Literal["pieces", "trade", "terrain", "pacts"]
OVERLAYS: tuple[Overlay, ...] = ("pieces", "trade", "terrain", "pacts")
_SEA_INK = (30, 70, 104)
_CELL = 96
_OUTPOST = 5
_CROWDED = 0.8
_IN_TRADE = ("pieces/caravan", "pieces/merchant", PIRATES, "shields/")
"""With the carriers go those who prey on them: pirates, and the lord of a zone."""
_TAG_HEIGHTS = (30, 23)
NAME_SIZE = 24
"""A name is smaller than this only where it would else be left out."""


class Markers:
    """Laid out in pixels from the map's origin, so that panning only moves them."""

    def __init__(
        self,
        view: View,
        chart: Chart,
        overlay: Overlay,
        tags: Mapping[str, tuple[str, Color]],
        zoom: float,
        scale: float,
        name_size: float = NAME_SIZE,
    ) -> None:
        """While the window's loop runs, nothing is laid out until `work` is called."""
        self.placed: list[tuple[Surface, Rect]] = []
        self._standing_at: list[str] = []
        self.badges: dict[str, Rect] = {}
        self.captains: set[str] = set()
        """The places at which one is shown."""
        self.musters: dict[str, Rect] = {}
        """Under module 1, where the pieces of an army are shown."""
        self._chart, self._factor, self._name_size = chart, zoom * scale, name_size
        self._cells: defaultdict[tuple[int, int], list[Rect]] = defaultdict(list)
        places = (*view.lands, *view.seas)
        self._at = {place: Vector2(chart.anchor(place)) * self._factor for place in places}
        self._room = {place: chart.room(place) * self._factor for place in places}
        self._steps = self._lay_out(view, overlay, tags, zoom, scale)
        self.done = False
        self._armies = 0
        if not backstage.is_working():
            self.work(math.inf)

    def work(self, seconds: float) -> bool:
        """One frame's share. Says if all is in place."""
        for _ in backstage.within(seconds, self._steps):
            pass
        return self.done

    def shifts(self, factor: float) -> dict[str, tuple[int, int]]:
        """How far each place has moved, now that a map unit takes `factor` pixels."""
        growth = factor / self._factor - 1
        return {place: (round(at.x * growth), round(at.y * growth)) for place, at in self._at.items()}

    def draw(self, surface: Surface, origin: tuple[int, int], factor: float) -> None:
        """Through a zoom, pieces keep their size and ride on their places. If they would pile up, armies alone show."""
        (x, y), placed = origin, self.placed
        if factor != self._factor:
            shifts = self.shifts(factor)
            placed = [
                (image, spot.move(shifts[at])) for (image, spot), at in zip(placed, self._standing_at, strict=True)
            ]
        if factor < _CROWDED * self._factor:
            placed = placed[: self._armies]
        surface.fblits([(image, (spot.x + x, spot.y + y)) for image, spot in placed])

    def _lay_out(
        self, view: View, overlay: Overlay, tags: Mapping[str, tuple[str, Color]], zoom: float, scale: float
    ) -> Iterator[None]:
        places = tuple(self._at)
        room = median(self._chart.room(place) * zoom for place in view.lands)

        def sized(share: float, least: float, most: float) -> int:
            """In steps of two, so that a zoom does not paint every size there is."""
            return round(2 * round(clamp(room * share, least, most) / 2) * scale)

        yield from self._place_armies(view, sized(0.55, 26, 40), arms=room > 34)
        self._armies = len(self.placed)
        pieces: dict[str, list[Miniature]] = {}
        for place in places:
            yield
            pieces[place] = _shown_in(view, place, overlay)
            for piece in _foremost(pieces[place]):
                pieces[place].remove(piece)
                self._place_foremost(place, piece, sized(0.8, 34, 76), at_sea=place in view.seas)
        for place, (words, edge) in tags.items():
            self._place_tag(place, [tag(words, edge, round(height * scale)) for height in _TAG_HEIGHTS])
        if overlay == "pieces" and queries.troops_of(view).by_piece:
            yield from self._place_musters(view, sized(0.4, 26, 32))
        for turn in range(max(1, *map(len, pieces.values()))):
            for place in (place for place in places if turn < len(pieces[place])):
                image = miniature(pieces[place][turn], sized(0.5, 26, 56) if overlay == "trade" else sized(0.7, 28, 76))
                self._put(place, image, self._spots_for_piece(place, image, at_sea=place in view.seas))
                yield
            if turn == 0:
                yield from self._place_names(view, sized(0.36, self._name_size, self._name_size + 4), scale)
        self.done = True

    def _place_armies(self, view: View, height: int, *, arms: bool) -> Iterator[None]:
        capitals = {player.capital for player in view.players if not player.eliminated}
        teams: dict[int | None, int | None] = {
            seat: player.team
            for seat, player in enumerate(view.players)
            if 1 < len(queries.team_of(view, seat)) < len(view.players)
        }
        for place, land in view.lands.items():
            yield
            team = teams.get(land.owner)
            image = badge(colors_of(view, land.owner), land.army.vf, place in capitals, height, arms=arms, team=team)
            self.badges[place] = self._put(place, image, self._spots_for_badge(place, image)) or image.get_rect(
                center=self._at[place]
            )
        for sea in view.seas:
            self.badges[sea] = Rect(0, 0, 2 * height, height).move_to(center=self._at[sea])

    def _place_foremost(self, place: str, piece: Miniature, size: int, *, at_sea: bool) -> None:
        """Rather than be left out it shrinks, and if need be stands half over the border, touching the army."""
        around = self.badges[place]
        for share in (1, 0.8, 0.65, 0.5):
            image = miniature(piece, round(size * share))
            ring = around.inflate(image.width, image.height)
            sides = ring.midtop, ring.midright, ring.midleft, ring.midbottom
            corners = ring.topright, ring.topleft, ring.bottomright, ring.bottomleft
            touching = (image.get_rect(center=at) for at in (*sides, *corners))
            if self._put(place, image, chain(self._spots_for_piece(place, image, at_sea=at_sea), touching)):
                if is_captain(piece):
                    self.captains.add(place)
                return

    def _place_musters(self, view: View, height: int) -> Iterator[None]:
        """Outposts and barbarians wait for a closer look, and 1 VF can only be one thing."""
        for place, land in sorted(view.lands.items(), key=lambda entry: (entry[1].owner is None, -entry[1].army.vf)):
            yield
            notable = (land.owner is not None and land.army.vf > _OUTPOST) or place in view.khans.values()
            if land.army.vf < 2:
                continue
            image, around = muster(land.army, height), self.badges[place]
            if max(image.width, 3 * height) <= self._room[place] * (3.2 if notable else 1.1):
                spots = image.get_rect(midtop=around.midbottom), image.get_rect(midbottom=around.midtop)
                if spot := self._put(place, image, spots):
                    self.musters[place] = spot

    def _place_tag(self, place: str, sizes: Iterable[Surface]) -> None:
        around = self.badges[place]
        for image in sizes:
            beside = image.get_rect(midleft=around.midright), image.get_rect(midright=around.midleft)
            over = image.get_rect(midbottom=around.midtop), image.get_rect(midtop=around.midbottom)
            slid = [spot.move(0, way * image.height // 2) for way in (1, -1) for spot in beside]
            slid += [spot.move(way * image.width // 3, 0) for way in (1, -1) for spot in over]
            if self._put(place, image, (*beside, *over, *slid)):
                return

    def _place_names(self, view: View, largest: int, scale: float) -> Iterator[None]:
        # With the whole map in view, panels lie just beyond its bounds.
        bounds = bounds_of(Area(tuple(view.lands), view.seas))
        left, right = bounds.left * self._factor - 9 * scale, bounds.right * self._factor + 9 * scale
        smallest = round(SMALLEST_TEXT * scale)
        sizes = largest, (largest + smallest) // 2, smallest
        for place in sorted(self._at, key=lambda place: -self._room[place]):
            around = self.badges[place].union(self.musters.get(place, self.badges[place]))
            for size in sizes:
                yield
                # Measured first, since most sizes of most names are never painted.
                box = Rect((0, 0), label_size(place_name(place), size))
                spots = box.move_to(midtop=around.midbottom), box.move_to(midbottom=around.midtop)
                clear = (spot for spot in spots if left <= spot.left and spot.right <= right and self._is_free(spot))
                spot = next((spot for spot in clear if self._belongs(spot, place)), None)
                if spot and box.width <= 4 * self._room[place]:
                    ink = _SEA_INK if place in view.seas else palette.SEPIA
                    self._put(place, label(place_name(place), size, ink), [spot])
                    break

    def _belongs(self, spot: Rect, place: str) -> bool:
        """Whatever stands for a place is never in the middle of another of its kind."""
        if self._at[place].distance_to(spot.center) <= self._room[place]:
            return True
        under = self._chart.place_at((spot.centerx / self._factor, spot.centery / self._factor))
        return under == place or (
            place in TERRITORIES and under not in TERRITORIES and spot.inflate(4, 4).colliderect(self.badges[place])
        )

    def _spots_for_badge(self, place: str, image: Surface) -> Iterator[Rect]:
        x, y = self._at[place]
        for reach in range(0, image.height + 1, max(1, image.height // 4)):
            for across, down in ((0, -1), (0, 1), (-1, 0), (1, 0)):
                yield image.get_rect(center=(x + across * reach, y + down * reach))

    def _spots_for_piece(self, place: str, image: Surface, *, at_sea: bool) -> Iterator[Rect]:
        """Round the badge and above it, nearest first, and never so far as to seem to be elsewhere."""
        around, size = self.badges[place], image.width
        above = around.top - size / 2
        spots = [
            (around.centerx + column * size, above - row * size)
            for row in range(2)
            for column in (-0.5, 0.5, 0, -1.5, 1.5)
        ]
        spots += [
            (
                around.centerx + side * (around.width / 2 + size * (column + 0.5)),
                around.centery - max(0, size - around.height) / 2,
            )
            for column in range(2)
            for side in (-1, 1)
        ]
        spots += [
            (around.centerx + column * size, around.bottom + size * drop)
            for drop in (0.5, 1.3)
            for column in (-0.5, 0.5, -1.5, 1.5)
        ]
        if at_sea:
            spots += [(around.centerx + column * size, around.centery) for column in (-0.5, 0.5)]
        spots.sort(key=lambda spot: math.dist(spot, around.center) + size * (spot[1] > around.bottom))
        return (spot for spot in (image.get_rect(center=at) for at in spots) if self._belongs(spot, place))

    def _put(self, place: str, image: Surface, spots: Iterable[Rect]) -> Rect | None:
        if spot := next(filter(self._is_free, spots), None):
            for cell in self._cells_under(spot):
                cell.append(spot.inflate(-2, -2))
            self.placed.append((image, spot))
            self._standing_at.append(place)
        return spot

    def _is_free(self, spot: Rect) -> bool:
        tight = spot.inflate(-2, -2)
        return all(tight.collidelist(cell) < 0 for cell in self._cells_under(spot))

    def _cells_under(self, spot: Rect) -> list[list[Rect]]:
        columns = range(spot.left // _CELL, spot.right // _CELL + 1)
        rows = range(spot.top // _CELL, spot.bottom // _CELL + 1)
        return [self._cells[column, row] for column in columns for row in rows]


def _foremost(pieces: list[Miniature]) -> list[Miniature]:
    """One captain, and whatever a player must not miss."""
    captains = [piece for piece in pieces if is_captain(piece)]
    return captains[:1] + [piece for piece in pieces if piece[0].startswith((KHAN, PIRATES, RELIC))]


def _shown_in(view: View, place: str, overlay: Overlay) -> list[Miniature]:
    pieces, territory = pieces_in(view, place), TERRITORIES.get(place)
    if overlay == "terrain" and territory:
        return [(f"icons/{territory.terrain}", "barbarians", "")]
    if overlay == "trade":
        carriers = [piece for piece in pieces if piece[0].startswith(_IN_TRADE)]
        goods = (
            [*((good, "") for good in territory.offers), *((good, "?") for good in territory.demands)]
            if territory
            else []
        )
        return carriers + [(f"goods/{good}", "barbarians", mark) for good, mark in goods]
    return pieces
