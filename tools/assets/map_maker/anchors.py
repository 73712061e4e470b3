"""Where each place's pieces stand."""

import numpy as np
import shapely

from tools.assets.map_maker.partition import Shapes

_STEP = 3
_WANTED_GAP = 106
_LEAST_ROOM = 0.65
"""An anchor needs this share of the room at the pole of inaccessibility."""
_PASSES = 8


def place_anchors(shapes: Shapes) -> dict[str, tuple[int, int]]:
    """Each is the point deepest inside its place, moved only as far as it must be to keep clear of the others."""
    choices = [_candidates(shape) for shape in shapes.values()]
    anchors = np.array([points[merits.argmax()] for points, merits in choices])
    for _ in range(_PASSES):
        for index, (points, merits) in enumerate(choices):
            others = np.delete(anchors, index, axis=0)
            gaps = np.linalg.norm(points[:, None] - others, axis=2)
            crowding = (np.maximum(0, _WANTED_GAP - gaps) ** 2).sum(axis=1)
            anchors[index] = points[(merits - crowding / 8).argmax()]
    return {key: (int(x), int(y)) for key, (x, y) in zip(shapes, anchors, strict=True)}


def _candidates(shape: shapely.Geometry) -> tuple[np.ndarray, np.ndarray]:
    pole = shapely.maximum_inscribed_circle(shape, 0.5)
    core = shape.buffer(-pole.length * _LEAST_ROOM)
    left, top, right, bottom = (round(edge) for edge in core.bounds)
    grid = np.mgrid[left:right:_STEP, top:bottom:_STEP].reshape(2, -1).T
    points = grid[shapely.contains_xy(core, grid)]
    rooms = shapely.distance(shape.simplify(1).boundary, shapely.points(points))
    return points, rooms - 0.15 * np.linalg.norm(points - shape.centroid.coords[0], axis=1)
