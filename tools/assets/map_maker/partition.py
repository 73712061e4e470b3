"""Sharing land or water among seeds, with wandering borders."""

from collections import defaultdict
from itertools import combinations

import numpy as np
import shapely
from shapely import Geometry, MultiPoint, Polygon

from tools.assets.map_maker.projection import SHEET

SHORTEST_BORDER = 22
_NUDGE, _MOST_NUDGES = 2.5, 30
GRID = 0.1

Seeds = dict[str, np.ndarray]
Shapes = dict[str, Geometry]


def share_out(ground: Geometry, seeds: Seeds, roughness: float) -> Shapes:
    """Seeds are drawn together until no border is too short to be seen."""
    seeds = {name: points.copy() for name, points in seeds.items()}
    for _ in range(_MOST_NUDGES):
        shapes = cut(ground, seeds, roughness)
        short = {pair: line for pair, line in borders(shapes).items() if line.length < SHORTEST_BORDER}
        if not short:
            return shapes
        for pair, line in short.items():
            middle = np.array(line.centroid.coords[0])
            for name in pair:
                gaps = middle - seeds[name]
                nearest = np.hypot(*gaps.T).argmin()
                seeds[name][nearest] += gaps[nearest] / np.hypot(*gaps[nearest]) * _NUDGE
    raise ValueError(f"move a seed: these borders stay too short to see: {sorted(short)}")


def borders(shapes: Shapes) -> dict[tuple[str, str], Geometry]:
    edges = {name: shape.boundary for name, shape in shapes.items()}
    touching = ((a, b) for a, b in combinations(sorted(shapes), 2) if edges[a].intersects(edges[b]))
    shared = {(a, b): lines_of(edges[a] & edges[b]) for a, b in touching}
    return {pair: line for pair, line in shared.items() if line.length}


def lines_of(shape: Geometry) -> Geometry:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return shapely.line_merge(shapely.MultiLineString([part for part in parts if part.length]))


def cut(ground: Geometry, seeds: Seeds, roughness: float) -> Shapes:
    names = [name for name, points in seeds.items() for _ in points]
    points = MultiPoint(np.concatenate(list(seeds.values())))
    cells = shapely.voronoi_polygons(points, extend_to=shapely.box(0, 0, *SHEET).buffer(200), ordered=True).geoms
    network = shapely.union_all([cell.boundary for cell in cells]) & shapely.box(-100, -100, *np.add(SHEET, 100))
    network = shapely.transform(shapely.segmentize(network, 4), lambda line: line + roughness * wander(line))
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all([network, ground.boundary], grid_size=GRID)]))
    shapely.prepare(ground)
    pieces = defaultdict(list)
    for face in faces:
        inside = face.representative_point()
        if ground.contains(inside):
            spot = np.array([shapely.maximum_inscribed_circle(face, 4).coords[0]])
            gaps = shapely.get_coordinates(points) - (spot - roughness * wander(spot))
            pieces[names[np.hypot(*gaps.T).argmin()]].append(face)
    return _without_strays({name: shapely.union_all(parts) for name, parts in pieces.items()}, seeds)


def wander(points: np.ndarray) -> np.ndarray:
    """A smooth displacement, so that lines which meet still meet."""
    random = np.random.default_rng(1265)
    shift = np.zeros_like(points)
    for wavelength, height in ((170, 3.0), (75, 1.7), (34, 0.8), (17, 0.35)):
        for _ in range(4):
            heading, phase = random.uniform(0, 2 * np.pi, 2)
            along = np.array([np.cos(heading), np.sin(heading)])
            wave = np.sin(points @ along * 2 * np.pi / wavelength + phase)
            shift += height * wave[:, None] * (-along[1], along[0])
    return shift


def _without_strays(shapes: Shapes, seeds: Seeds) -> Shapes:
    """A piece cut off from its seeds joins the neighbour with which it has the longest border. Islands stay."""
    kept: dict[str, list[Polygon]] = defaultdict(list)
    strays = []
    for name, shape in shapes.items():
        parts = shapely.get_parts(shape)
        seeded = {shapely.distance(parts, seed).argmin() for seed in shapely.points(seeds[name])}
        kept[name] += [parts[index] for index in sorted(seeded)]
        strays += [(name, part) for index, part in enumerate(parts) if index not in seeded]
    while strays:
        homes = [(name, part) for name, parts in kept.items() for part in parts]
        tree = shapely.STRtree([part for _, part in homes])
        waiting = []
        for name, stray in strays:
            touching = (homes[index] for index in tree.query(stray, "intersects"))
            length, best = max((((part & stray).length, other) for other, part in touching), default=(0, name))
            if length:
                kept[best].append(stray)
            else:
                waiting.append((name, stray))
        if len(waiting) == len(strays):
            # Only islands are left: each goes whole to whoever has most of it.
            for island in shapely.get_parts(shapely.union_all([part for _, part in waiting])):
                _, owner = max((part.area, name) for name, part in waiting if island.intersects(part))
                kept[owner].append(island)
            break
        strays = waiting
    return {name: shapely.union_all(parts) for name, parts in kept.items()}
