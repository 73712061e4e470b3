"""Where the mountains, trees, waves and ornaments stand."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely import Geometry

from tools.assets.map_maker.glyphs import FAMILIES
from tools.assets.map_maker.projection import SHEET, project
from tools.assets.map_maker.survey import LANDS
from tools.assets.map_maker.world import World

ROSES = ((850, 690, 250), (2215, 1980, 110), (3700, 2130, 190))
"""Across, down and width."""
RAGGED_EDGE = 56
"""Nothing is drawn this near the edge of the sheet."""
_SERPENT = (735, 1160, 210)
_LEGENDS = (
    ("OCEANVS", (620, 960), (880, 930), 38),
    ("AFRICA", (1020, 2130), (1620, 2260), 54),
    ("HIC SVNT LEONES", (1900, 2340), (2560, 2350), 30),
    ("ASIA", (3640, 800), (3900, 880), 54),
    ("SEPTENTRIO", (2560, 500), (3200, 560), 34),
)
_SPACING = {"mountains": 25, "hills": 27, "forest": 12.5, "desert": 29, "plains": 31, "sea": 88}
_MARGIN = {"mountains": 13, "hills": 13, "forest": 8, "desert": 14, "plains": 11, "sea": 28}
_BARE, _FAINT = 19, 38
"""Distances from an anchor."""
_CONIFERS_FROM_LATITUDE = 53


class Mark(NamedTuple):
    glyph: str
    place: str | None
    x: float
    y: float
    width: float
    strength: float


class Letter(NamedTuple):
    letter: str
    x: float
    y: float
    size: float


def letters() -> Iterator[Letter]:
    for words, start, end, size in _LEGENDS:
        for letter, (x, y) in zip(words, np.linspace(start, end, len(words)), strict=True):
            if letter != " ":
                yield Letter(letter, round(x), round(y), size)


def marks(world: World, rivers: Geometry, lakes: Geometry) -> list[Mark]:
    """From the back to the front."""
    random = np.random.default_rng(1265)
    ornaments = [Mark("rose", None, *rose, 1) for rose in ROSES] + [Mark("serpent", None, *_SERPENT, 1)]
    taken = [shapely.Point(mark.x, mark.y).buffer(mark.width * 0.55) for mark in ornaments]
    taken += [shapely.Point(letter.x, letter.y).buffer(letter.size) for letter in letters()]
    clear = shapely.union_all([rivers.buffer(3.5), lakes.buffer(12), *taken])
    anchors = np.array(list(world.anchors.values()))
    sheet = shapely.box(0, 0, *SHEET).buffer(-RAGGED_EDGE)
    found = []
    for terrain, place, shape in _grounds(world):
        ground = (shape & sheet).buffer(-_MARGIN[terrain]) - clear
        for x, y in _scattered(ground, _SPACING[terrain] * (1 if place or terrain == "sea" else 1.35), random):
            gap = np.hypot(*(anchors - (x, y)).T).min()
            if gap > (_FAINT if terrain == "sea" else _BARE) and (terrain != "forest" or _wooded(x, y, place)):
                family = FAMILIES[_family(terrain, place, random)]
                glyph = family.names[random.integers(len(family.names))]
                found.append(Mark(glyph, place, round(x), round(y), family.width, 0.5 if gap < _FAINT else 1))
    return sorted(found, key=lambda mark: mark.y) + ornaments


def wilds(world: World) -> dict[str, Geometry]:
    """The terrain beyond the frontier."""
    left = world.land - shapely.union_all(list(world.territories.values()))
    ranges = ([(7, 61.8), (13, 64.5), (18, 68)], [(58, 52), (59, 60), (61, 66)], [(47, 35), (52, 30.5), (57, 28)])
    ranges += ([(49, 37), (52, 36), (57, 37)], [(37, 27), (41, 21)], [(4, 25), (8, 23)], [(16, 22), (19, 20)])
    mountains = shapely.union_all([shapely.LineString(project(line)).buffer(48) for line in ranges])
    parallels = [project([(longitude, latitude) for longitude in range(-45, 101, 5)]) for latitude in (79, 54, 44, 3)]
    belts = [shapely.make_valid(shapely.Polygon([*north, *south[::-1]])) for north, south in pairwise(parallels)]
    lowlands = {
        terrain: belt & left - mountains for terrain, belt in zip(("forest", "plains", "desert"), belts, strict=True)
    }
    return lowlands | {"mountains": left & mountains}


def _grounds(world: World) -> Iterator[tuple[str, str | None, Geometry]]:
    yield from ((LANDS[key].terrain, key, shape) for key, shape in world.territories.items())
    yield from ((terrain, None, shape) for terrain, shape in wilds(world).items())
    yield from (("sea", key, shape) for key, shape in world.seas.items())
    yield "sea", None, shapely.box(0, 0, *SHEET) - world.land - shapely.union_all(list(world.seas.values()))


def _scattered(ground: Geometry, spacing: float, random: np.random.Generator) -> Iterator[tuple[float, float]]:
    """At random, but never closer than `spacing`. Rows may be closer, as the drawings are wider than tall."""
    if ground.is_empty:
        return
    corners = np.reshape(ground.bounds, (2, 2))
    darts = random.uniform(*corners, (int(np.prod(corners[1] - corners[0]) / spacing**2 * 14) + 20, 2))
    darts = darts[shapely.contains_xy(ground, darts)]
    squeezed = darts * (1, 1.35)
    tree, free = KDTree(squeezed), np.ones(len(darts), bool)
    for index, (x, y) in enumerate(darts):
        if free[index]:
            free[tree.query_ball_point(squeezed[index], spacing)] = False
            yield x, y


def _wooded(x: float, y: float, place: str | None) -> bool:
    """Forests have clearings."""
    return np.sin(x / 15 + 2 * np.sin(y / 31)) + np.sin(y / 12 + 2 * np.sin(x / 37)) > (-0.75 if place else 0.45)


def _family(terrain: str, place: str | None, random: np.random.Generator) -> str:
    if terrain == "forest":
        northern = place is None or LANDS[place].seeds[0][1] > _CONIFERS_FROM_LATITUDE
        return "fir" if random.random() < (0.85 if northern else 0.15) else "oak"
    if terrain == "desert":
        return "palm" if random.random() < (0.2 if place else 0.04) else "dune"
    return {"mountains": "mountain", "hills": "hill", "plains": "grass", "sea": "wave"}[terrain]
