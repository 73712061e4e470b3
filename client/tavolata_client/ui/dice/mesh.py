"""A die as flat polygons: its faces, the strips that round its edges, and its markings."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tavolata_client.ui.dice import numerals
from tavolata_client.ui.dice.solids import Array, Solid, solid, unit

# The height of a numeral, and how far above the middle of its face it sits.
LETTERING = {4: (0.315, 0.225), 6: (0.39, 0.0), 8: (0.42, 0.025), 10: (0.37, -0.01)}


class Marking(NamedTuple):
    number: int
    polygons: list[slice]


class Mesh(NamedTuple):
    points: Array
    """Three rows: x, y and z. Every polygon is a slice of the columns."""
    normals: Array
    """A column for each facet. Face `n` is facet `n - 1`; the strips follow."""
    facets: list[slice]
    markings: list[list[Marking]]
    """What is written on each face."""
    winners: Array
    """A row for each number: the direction that is up when the die shows it."""
    tips: NDArray[np.intp]
    """The points at the corners."""
    inradius: float


@lru_cache(maxsize=8)
def mesh(sides: int, fine: bool) -> Mesh:
    die = solid(sides)
    points: list[list[float]] = []

    def added(polygon: Array) -> slice:
        points.extend(polygon.tolist())
        return slice(len(points) - len(polygon), len(points))

    numbers = range(1, sides + 1)
    facets = [(die.normals[number], _face(die, number)) for number in numbers] + _strips(
        die, 2 if fine and sides == 6 else 1
    )
    polygons = [added(polygon) for _, polygon in facets]
    markings = [
        [Marking(number, [added(shape) for shape in shapes]) for number, shapes in _written(die, face, fine).items()]
        for face in numbers
    ]
    return Mesh(
        points=np.array(points).T.copy(),
        normals=np.array([normal for normal, _ in facets]).T.copy(),
        facets=polygons,
        markings=markings,
        winners=np.array([-die.normals[die.underside(number)] for number in numbers]),
        tips=(np.array(points) @ die.corners.T).argmax(axis=0),
        inradius=die.depth(die.showing(1)),
    )


def _face(die: Solid, number: int) -> Array:
    return die.corners[list(die.faces[number])] + die.rounding * die.normals[number]


def _strips(die: Solid, count: int) -> list[tuple[Array, Array]]:
    """Each strip narrows to a point at both ends, so that together they close the corners too."""
    strips = []
    for (start, end), face in die.edges.items():
        if start > end:
            continue
        left, right = die.normals[face], die.normals[die.edges[end, start]]
        fan = [unit(left + (right - left) * step / count) for step in range(count + 1)]
        first, last = die.corners[start], die.corners[end]
        for near, far in pairwise(fan):
            outwards = np.array([near, unit(first), far, far, unit(last), near])
            strips.append((unit(near + far), np.array([first] * 3 + [last] * 3) + die.rounding * outwards))
    return strips


def _written(die: Solid, face: int, fine: bool) -> dict[int, list[Array]]:
    sides = len(die.faces)
    height, lift = LETTERING[sides]
    middle = _face(die, face).mean(axis=0)

    def laid(shapes: list[Array], head: int | None = None) -> list[Array]:
        frame = die.frame(face, head)
        return [middle + (shape * height + (0, lift)) @ frame[:2] for shape in shapes]

    if sides == 4:
        return {corner + 1: laid(numerals.numeral(corner + 1, dotted=False), corner) for corner in die.faces[face]}
    if sides == 6:
        return {face: laid(numerals.pips(face, 18 if fine else 10))}
    return {face: laid(numerals.numeral(face, dotted=face in (6, 9)))}
