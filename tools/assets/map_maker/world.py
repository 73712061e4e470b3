"""The shapes of the land, the territories and the sea zones, in map units."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from shapely import Geometry, LineString, Polygon

from tools.assets.map_maker import natural_earth
from tools.assets.map_maker.anchors import place_anchors
from tools.assets.map_maker.partition import GRID, Seeds, Shapes, borders, cut, share_out, wander
from tools.assets.map_maker.projection import SHEET, project, projected
from tools.assets.map_maker.survey import LANDS, WATERS, Degrees

_SMALLEST_ISLAND, _SMALLEST_WATER = 45, 1500
_NARROWS_WIDTH = 11
_SHORTEST_SHORE = 14
_SWELLING = {"crete": 9, "cyprus": 9, "sardinia": 4, "sicily": 4, "calabria": 5, "brittany": 3}
"""Islands and capes drawn larger than life, so that pieces can stand on them."""


@dataclass
class World:
    land: Geometry
    territories: Shapes
    seas: Shapes
    anchors: dict[str, tuple[float, float]]
    rooms: dict[str, float]
    contacts: set[tuple[str, str]]
    """Every two places that share a border or a shore, both ways round."""


def make_world(packages: Path) -> World:
    land = _land(packages)
    land_seeds = {key: project(place.seeds) for key, place in LANDS.items()}
    sea_seeds = {key: project(sea.seeds) for key, sea in WATERS.seas.items()}
    known = _known_world()
    territories = share_out(_inside(land, known), land_seeds, roughness=1.5)
    waters = shapely.get_parts(shapely.difference(known, land, grid_size=GRID))
    seas = cut(max(waters, key=shapely.area), sea_seeds, roughness=0)
    pairs = {*borders(territories), *borders(seas), *_shores(territories, seas)}
    shapes = territories | seas
    anchors = place_anchors(territories | _open_waters(seas, sea_seeds))
    rooms = {key: round(shape.boundary.distance(shapely.Point(anchors[key])), 1) for key, shape in shapes.items()}
    return World(land, territories, seas, anchors, rooms, pairs | {(b, a) for a, b in pairs})


def _known_world() -> Geometry:
    ring = Polygon(project(WATERS.frontier)).buffer(-220).buffer(220)
    return shapely.transform(shapely.segmentize(ring, 5), lambda points: points + wander(points))


def _inside(land: Geometry, known: Geometry) -> Geometry:
    """Without the scraps that the frontier cuts from land beyond it."""
    parts = shapely.get_parts(shapely.intersection(land, known, grid_size=GRID))
    return shapely.multipolygons(
        [part for part in parts if part.area > _SMALLEST_WATER or known.buffer(-1).contains(part)]
    )


def _open_waters(seas: Shapes, seeds: Seeds) -> Shapes:
    """Ships gather about a zone's first seed, not in the emptiest ocean."""
    return {key: sea & shapely.Point(seeds[key][0]).buffer(120) for key, sea in seas.items()}


def _land(packages: Path) -> Geometry:
    land = shapely.make_valid(projected(natural_earth.land(packages)), method="structure")
    for key, swelling in _SWELLING.items():
        around = shapely.Point(project(LANDS[key].seeds)[0]).buffer(130)
        parts = shapely.get_parts(land & around)
        land |= parts[shapely.distance(parts, around.centroid).argmin()].buffer(swelling)
    land = (land | _widened(WATERS.isthmuses)) - _widened(WATERS.channels)
    # A pen cannot follow every fjord and spit.
    land = land.buffer(1.4).buffer(-2.4).buffer(1.0).simplify(0.3) & shapely.box(0, 0, *SHEET)
    islands = [
        Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > _SMALLEST_WATER])
        for part in shapely.get_parts(land)
        if part.area > _SMALLEST_ISLAND
    ]
    return shapely.set_precision(shapely.union_all(islands), GRID)


def _widened(narrows: list[list[Degrees]]) -> Geometry:
    return shapely.union_all([LineString(project(line)).buffer(_NARROWS_WIDTH / 2) for line in narrows])


def _shores(territories: Shapes, seas: Shapes) -> set[tuple[str, str]]:
    """An islet gives its territory no coast: only the pieces of land with a seed count."""
    waters = {key: sea.buffer(0.5) for key, sea in seas.items()}
    shores = set()
    for key, shape in territories.items():
        parts = shapely.get_parts(shape)
        seeded = {shapely.distance(parts, seed).argmin() for seed in shapely.points(project(LANDS[key].seeds))}
        edge = shapely.multipolygons(parts[np.array(sorted(seeded))]).boundary
        shores |= {(key, sea) for sea, water in waters.items() if (edge & water).length > _SHORTEST_SHORE}
    return shores
