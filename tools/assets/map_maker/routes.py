"""The way from each place's anchor to each neighbour's."""

import numpy as np
import shapely
from scipy import ndimage, sparse
from shapely import Geometry, LineString

from tools.assets.map_maker.survey import WATERS
from tools.assets.map_maker.world import World

_STEP = 3
_TRESPASS = 150
"""What a step outside the two places costs, as across a strait."""
_BERTH = 14
_MOVES = ((0, 1), (1, 0), (1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1))


def find_routes(world: World) -> dict[tuple[str, str], LineString]:
    shapes = world.territories | world.seas
    pairs = sorted({(min(pair), max(pair)) for pair in (*world.contacts, *WATERS.straits)})
    routes = {}
    for a, b in pairs:
        ground = (shapes[a] | shapes[b]).buffer(0.3)
        steps = _cheapest_way(
            ground, world.anchors[a], world.anchors[b], 40 if a in world.seas or b in world.seas else 4
        )
        routes[a, b] = _smoothed(steps, ground)
    return routes


def _cheapest_way(ground: Geometry, start: tuple[float, float], end: tuple[float, float], shyness: float) -> np.ndarray:
    """Over a grid. The shyer a way is, the more it keeps to the middle of its ground."""
    left, top, right, bottom = ground.bounds
    grid = np.mgrid[left - 9 : right + 9 : _STEP, top - 9 : bottom + 9 : _STEP]
    depth = ndimage.distance_transform_edt(shapely.contains_xy(ground.buffer(-1.5), *grid)) * _STEP
    cost = np.where(depth, 1 + shyness / (depth + _BERTH / 4), _TRESPASS * shyness).ravel()
    cells = np.arange(depth.size).reshape(depth.shape)
    here = np.tile(cells[2:-2, 2:-2].ravel(), len(_MOVES))
    there = np.concatenate([np.roll(cells, move, (0, 1))[2:-2, 2:-2].ravel() for move in _MOVES])
    passed = np.concatenate([np.roll(cells, np.sign(move), (0, 1))[2:-2, 2:-2].ravel() for move in _MOVES])
    points = grid.reshape(2, -1).T
    weights = np.hypot(*(points[here] - points[there]).T) * (cost[here] + cost[passed] + cost[there])
    graph = sparse.csr_array((weights, (here, there)), shape=(depth.size, depth.size))
    first, last = (np.hypot(*(points - point).T).argmin() for point in (start, end))
    _, towards_end = sparse.csgraph.dijkstra(graph, directed=False, indices=last, return_predecessors=True)
    way = [first]
    while way[-1] != last:
        way.append(towards_end[way[-1]])
    return np.array([start, *points[way[1:-1]], end])


def _smoothed(steps: np.ndarray, ground: Geometry) -> LineString:
    """As smooth as can be without straying further from the ground."""
    rough = LineString(steps)
    for blur in (9, 5, 3, 2, 1):
        margin = 4 * blur
        padded = np.pad(steps, ((margin, margin), (0, 0)), "reflect", reflect_type="odd")
        line = LineString(ndimage.gaussian_filter1d(padded, blur, axis=0)[margin:-margin]).simplify(0.3)
        if (line - ground).length <= (rough - ground).length * 1.3:
            return line
    return rough
