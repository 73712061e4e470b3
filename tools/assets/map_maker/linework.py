"""Every line of the chart, in short strokes that each know the places they belong to."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage
from shapely import Geometry, LineString
from shapely.ops import substring

from tools.assets.map_maker import natural_earth
from tools.assets.map_maker.partition import Shapes, borders, lines_of
from tools.assets.map_maker.projection import SHEET, projected
from tools.assets.map_maker.scenery import RAGGED_EDGE, ROSES
from tools.assets.map_maker.survey import KINGDOMS, REALMS, WATERS
from tools.assets.map_maker.world import World

_LONGEST_STROKE = 70
"""So that a tile of the chart takes little of a line that it does not show."""
_RIPPLES = {"ripple": 4.5, "far-ripple": 10.5}
_COUNTRY_OF = {land: key for key, country in (REALMS | KINGDOMS).items() for land in country.territories}


class Stroke(NamedTuple):
    pen: str
    places: tuple[str, ...]
    line: LineString


def inland_waters(world: World, packages: Path) -> tuple[Geometry, Geometry]:
    """Rivers and lakes."""
    lakes = shapely.get_parts(projected(natural_earth.lakes(packages)).buffer(0).buffer(-1.2).buffer(1.6))
    # Within the frontier most of today's lakes are reservoirs, or would be taken for seas.
    settled = shapely.union_all(list(world.territories.values()))
    kept = shapely.union_all([lake for lake in lakes if lake.area > 300 and not lake.intersects(settled)])
    courses = shapely.get_parts(shapely.segmentize(projected(natural_earth.rivers(packages)), 2))
    rivers = shapely.union_all([_flowing(course) for course in courses])
    return lines_of(rivers & world.land - kept), kept & world.land


def strokes(world: World, rivers: Geometry, lakes: Geometry) -> Iterator[Stroke]:
    sheet = shapely.box(0, 0, *SHEET).buffer(-RAGGED_EDGE)
    roses = shapely.union_all([shapely.Point(x, y).buffer(size * 0.34) for x, y, size in ROSES])
    yield from _shared("rhumb", _rhumb_lines() & sheet - world.land.buffer(2) - roses, {})
    for pen, gap in _RIPPLES.items():
        ripple = world.land.buffer(gap + 3).buffer(-3).boundary.simplify(0.25)
        yield from _shared(pen, ripple & sheet, world.seas)
    yield from _shared("river", rivers | lakes.boundary, world.territories)
    for pair, line in borders(world.seas).items():
        yield from _dashes("sea-border", pair, line, 9, 7)
    known_waters = shapely.union_all(list(world.seas.values())).boundary - world.land.buffer(1)
    for key, sea in world.seas.items():
        yield from _dashes("sea-border", (key,), known_waters & sea.buffer(0.2), 9, 7)
    for (a, b), line in borders(world.territories).items():
        yield from _cut_up("border" if _COUNTRY_OF[a] == _COUNTRY_OF[b] else "frontier", (a, b), line)
    known_land = shapely.union_all(list(world.territories.values())).boundary & world.land.buffer(-0.5)
    yield from (stroke for stroke in _shared("frontier", known_land, world.territories) if stroke.places)
    yield from _shared("coast", world.land.boundary & sheet, world.territories)
    for a, b in WATERS.straits:
        yield Stroke("strait", (a, b), _crossing(world.territories[a], world.territories[b]))


def _flowing(course: LineString) -> LineString:
    points = np.array(course.coords)
    points[1:-1] = ndimage.gaussian_filter1d(points, 1.2, axis=0, mode="nearest")[1:-1]
    return LineString(points)


def _rhumb_lines() -> Geometry:
    headings = np.exp(2j * np.pi * np.arange(16) / 16)
    rays = [[(x, y), (x + way.real * 5000, y + way.imag * 5000)] for x, y, _ in ROSES for way in headings]
    return shapely.multilinestrings(rays)


def _crossing(one: Geometry, other: Geometry) -> LineString:
    """Across the narrowest water between the two mainlands, and a little way ashore."""
    shores = (shape.buffer(-7).buffer(2) for shape in (one, other))
    mainlands = (shapely.multipolygons([p for p in shapely.get_parts(shore) if p.area > 500]) for shore in shores)
    return shapely.shortest_line(*mainlands)


def _shared(pen: str, lines: Geometry, shapes: Shapes) -> Iterator[Stroke]:
    for key, shape in shapes.items():
        around = shape.buffer(0.3)
        yield from _cut_up(pen, (key,), lines & around)
        lines -= around
    yield from _cut_up(pen, (), lines)


def _cut_up(pen: str, places: tuple[str, ...], lines: Geometry) -> Iterator[Stroke]:
    for line in shapely.get_parts(lines_of(lines).simplify(0.2)):
        marks = np.linspace(0, line.length, int(line.length // _LONGEST_STROKE) + 2)
        yield from (Stroke(pen, places, substring(line, *span)) for span in pairwise(marks))


def _dashes(pen: str, places: tuple[str, ...], lines: Geometry, dash: float, gap: float) -> Iterator[Stroke]:
    for line in shapely.get_parts(lines_of(lines)):
        for start in np.arange(1, line.length - 2, dash + gap):
            yield Stroke(pen, places, substring(line, start, start + dash).simplify(0.5))
