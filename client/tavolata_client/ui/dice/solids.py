"""The four dice as numbered polyhedra, about one unit wide. x is to the right, y away from the viewer, z up."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

SIDES = (4, 6, 8, 10)


@dataclass(frozen=True, eq=False)
class Solid:
    """A sharp core, padded all over by `rounding`."""

    corners: Array
    faces: dict[int, tuple[int, ...]]
    """The corners of each number's face, anticlockwise from outside, the one above the numeral first.

    A d4 is read at its top corner: corner `n - 1` bears the number `n`, and face `n` is the one it then lies on.
    """
    rounding: float

    @cached_property
    def normals(self) -> dict[int, Array]:
        return {number: _normal(self.corners[list(face)]) for number, face in self.faces.items()}

    @cached_property
    def edges(self) -> dict[tuple[int, int], int]:
        """The face on the left of each edge, in both directions."""
        return {edge: number for number, face in self.faces.items() for edge in edges_of(face)}

    def underside(self, number: int) -> int:
        """The face on the ground when the die shows this number."""
        return number if len(self.faces) == 4 else len(self.faces) + 1 - number

    def depth(self, orientation: Array) -> float:
        """How far the lowest point is below the centre."""
        return self.rounding - float(min(self.corners.dot(orientation[2]).tolist()))

    def frame(self, number: int, head: int | None = None) -> Array:
        """The rows right, up and out of a face, with up towards the corner `head` or else as its numeral reads."""
        face = self.faces[number]
        above = face[:2] if len(self.faces) == 6 else (face[0] if head is None else head,)
        up = unit(self.corners[list(above)].mean(axis=0) - self.corners[list(face)].mean(axis=0))
        return np.array([cross(up, self.normals[number]), up, self.normals[number]])

    def showing(self, number: int) -> Array:
        """The orientation at rest with this number on top and upright."""
        if len(self.faces) != 4:
            return self.frame(number)
        up, front = unit(self.corners[number - 1]), self.normals[number % 4 + 1]
        right = unit(cross(up, front))
        return np.array([right, cross(up, right), up])


@lru_cache(maxsize=len(SIDES))
def solid(sides: int) -> Solid:
    if sides not in SIDES:
        raise ValueError(f"A die has 4, 6, 8 or 10 sides, not {sides}.")
    return {4: _tetrahedron, 6: _cube, 8: _octahedron, 10: _trapezohedron}[sides]()


def unit(vector: Array) -> Array:
    return vector / math.hypot(*vector.tolist())


def cross(first: Array, second: Array) -> Array:
    """Ten times as fast as numpy's for one pair."""
    (a, b, c), (x, y, z) = first.tolist(), second.tolist()
    return np.array([b * z - c * y, c * x - a * z, a * y - b * x])


def edges_of(face: tuple[int, ...]) -> list[tuple[int, int]]:
    return list(zip(face, face[1:] + face[:1], strict=True))


def _normal(polygon: Array) -> Array:
    return unit(cross(polygon[1] - polygon[0], polygon[2] - polygon[0]))


def _outward(corners: Array, faces: dict[int, tuple[int, ...]], rounding: float) -> Solid:
    def anticlockwise(face: tuple[int, ...]) -> tuple[int, ...]:
        return face if _normal(corners[list(face)]) @ corners[face[0]] > 0 else face[:1] + face[:0:-1]

    return Solid(corners, {number: anticlockwise(face) for number, face in faces.items()}, rounding)


def _tetrahedron() -> Solid:
    corners = 0.39 * np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)], dtype=float)
    return _outward(corners, {1: (1, 2, 3), 2: (0, 2, 3), 3: (0, 1, 3), 4: (0, 1, 2)}, 0.04)


def _cube() -> Solid:
    corners = 0.335 * np.array(list(product((-1, 1), repeat=3)), dtype=float)
    faces = {1: (4, 5, 7, 6), 6: (0, 1, 3, 2), 2: (2, 3, 7, 6), 5: (0, 1, 5, 4), 3: (1, 3, 7, 5), 4: (0, 2, 6, 4)}
    return _outward(corners, dict(faces), 0.075)


def _octahedron() -> Solid:
    corners = 0.64 * np.array([(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)], dtype=float)
    faces: dict[int, tuple[int, ...]] = {}
    for place, number in enumerate((1, 7, 3, 5)):
        faces[number] = 4, place, (place + 1) % 4
        faces[9 - number] = 5, (place + 2) % 4, (place + 3) % 4
    return _outward(corners, faces, 0.035)


def _trapezohedron() -> Solid:
    step = math.tau / 10
    # The one height of the zigzag at which the kites are flat.
    zigzag = (1 - math.cos(step)) / (1 + math.cos(step))
    belt = [(math.cos(place * step), math.sin(place * step), zigzag * (-1) ** place) for place in range(10)]
    faces: dict[int, tuple[int, ...]] = {}
    for place, number in zip(range(0, 10, 2), (1, 7, 3, 5, 9), strict=True):
        faces[number] = 10, *((place + along) % 10 for along in (0, 1, 2))
        faces[11 - number] = 11, *((place + along) % 10 for along in (5, 6, 7))
    return _outward(0.55 * np.array([*belt, (0, 0, 1), (0, 0, -1)]), faces, 0.035)
