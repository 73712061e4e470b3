"""Solid models, built from a few primitives. x is right, y is up and z is towards the viewer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from scipy.interpolate import PchipInterpolator, make_interp_spline
from scipy.spatial import ConvexHull

from .fields import Field, Point, floats, noise, rotation, unit
from .materials import Material

ORIGIN = (0, 0, 0)


@dataclass(frozen=True)
class Part:
    corners: Field  # triangle, corner, axis
    normals: Field
    local: Field  # the corners as first built, so that a pattern moves with its part
    material: Material
    casts_shadow: bool = True


@dataclass(frozen=True)
class Beam:
    """A streak of light; one with no length is a lamp that lights what is near it."""

    ends: Field
    widths: Field
    colour: str
    power: float
    fades: bool


def face_normals(corners: Field) -> Field:
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])


class Model:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.beams: list[Beam] = []

    def add(
        self, other: "Model", at: Point = ORIGIN, size: float = 1, yaw: float = 0, pitch: float = 0, roll: float = 0
    ) -> "Model":
        return self._merge(other, rotation(yaw, pitch, roll), size, floats(at))

    def mirror(self, axis: int = 0) -> "Model":
        """Add the reflection of everything built so far."""
        return self._merge(self, floats(np.diag(np.where(np.arange(3) == axis, -1, 1))), 1, floats(ORIGIN))

    def _merge(self, other: "Model", turn: Field, size: float, at: Field) -> "Model":
        matrix = floats(turn.T * size)
        self.parts += [
            replace(part, corners=part.corners @ matrix + at, normals=part.normals @ turn.T) for part in other.parts
        ]
        self.beams += [replace(beam, ends=beam.ends @ matrix + at, widths=beam.widths * size) for beam in other.beams]
        return self

    def facets(self, corners: Field, material: Material) -> "Model":
        normals = np.repeat(unit(face_normals(corners))[:, None], 3, axis=1)
        self.parts.append(Part(corners, normals, corners, material))
        return self

    def sheet(self, grid: Field, material: Material, smooth: bool = True, casts_shadow: bool = True) -> "Model":
        """A surface through a (row, column, axis) grid of points."""
        points = floats(grid).reshape(-1, 3)
        index = np.arange(len(points)).reshape(grid.shape[:2])
        quads = np.stack([index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]], -1).reshape(-1, 4)
        faces = np.concatenate([quads[:, [0, 1, 2]], quads[:, [0, 2, 3]]])
        if not smooth:
            return self.facets(points[faces], material)
        normals = np.zeros_like(points)
        np.add.at(normals, faces, face_normals(points[faces])[:, None])
        if np.allclose(grid[:, 0], grid[:, -1], atol=1e-3):
            normals[index[:, 0]] = normals[index[:, -1]] = normals[index[:, 0]] + normals[index[:, -1]]
        self.parts.append(Part(points[faces], unit(normals)[faces], points[faces], material, casts_shadow))
        return self

    def hull(self, points: Sequence[Point], material: Material) -> "Model":
        return self.facets(floats(points)[ConvexHull(points).simplices], material)

    def box(self, base: Point, size: Point, material: Material, taper: float = 1) -> "Model":
        """A bevelled block that stands on `base`."""
        half, bevel = floats(size) / 2, min(size) * 0.1
        points = floats(
            [(half - bevel * (1 - axis)) * signs for signs in product((-1, 1), repeat=3) for axis in np.eye(3)]
        )
        points[:, 1] += half[1]
        points[:, ::2] *= 1 + (taper - 1) * points[:, 1:2] / size[1]
        return self.hull(points + floats(base), material)

    def plate(self, outline: Sequence[Point], z: float, boss: float, material: Material) -> "Model":
        """A shape that faces the viewer, with facets that rise by `boss` to its middle."""
        rim = floats([(x, y, z) for x, y in [*outline, outline[0]]])
        middle = np.broadcast_to(rim[:-1].mean(axis=0), rim.shape)
        rise = floats([0, 0, boss])
        return self.sheet(np.stack([middle + rise, rim, middle - rise]), material, smooth=False)

    def lathe(
        self, base: Point, profile: Sequence[Point], material: Material, sides: int = 36, curved: bool = False
    ) -> "Model":
        """Spin (radius, height) pairs about the vertical through `base`."""
        steps = floats(profile)
        if curved:
            steps = make_interp_spline(range(len(steps)), steps, k=2)(np.linspace(0, len(steps) - 1, len(steps) * 5))
        else:
            steps = np.repeat(steps, 2, axis=0)
        angle = np.linspace(0, 2 * np.pi, sides + 1)
        radius, height = steps[:, :1], steps[:, 1:]
        grid = np.stack(np.broadcast_arrays(radius * np.cos(angle), height, radius * np.sin(angle)), -1)
        return self.sheet(grid + floats(base), material, smooth=sides > 12)

    def drum(self, base: Point, radius: float, height: float, material: Material, sides: int = 36) -> "Model":
        edge = min(radius, height) * 0.12
        return self.lathe(
            base, [(0, 0), (radius, 0), (radius, height - edge), (radius - edge, height), (0, height)], material, sides
        )

    def ball(self, at: Point, radii: float | Point, material: Material, roll: float = 0) -> "Model":
        grid = _globe(9 if np.max(radii) < 2.5 else 20) * floats(radii)
        return self.sheet(grid @ rotation(roll=roll).T + floats(at), material)

    def dome(self, base: Point, radii: float | Point, material: Material) -> "Model":
        return self.sheet(_globe(25)[:13] * floats(radii) + floats(base), material)

    def rock(self, at: Point, radii: float | Point, material: Material) -> "Model":
        grid = _globe(8 if np.max(radii) < 4 else 22)
        lumps = noise(*np.moveaxis(grid * 0.11 + floats(at) * 0.137, -1, 0), smoothness=1.2)
        return self.sheet(grid * (1 + 0.14 * lumps[..., None]) * floats(radii) + floats(at), material, smooth=False)

    def tube(self, path: Sequence[Point], radii: float | Point, material: Material, sides: int = 14) -> "Model":
        """A smooth limb through `path`; its `radii` are spread evenly along it."""
        radii = np.repeat(radii, 2) if np.ndim(radii) == 0 else radii
        along = np.linspace(0, 1, min(120, max(2 if len(path) == 2 else len(path) * 6, len(radii) * 4 - 6)))
        spine = make_interp_spline(np.linspace(0, 1, len(path)), floats(path), k=min(2, len(path) - 1))(along)
        girth = PchipInterpolator(np.linspace(0, 1, len(radii)), radii)(along)
        heading = unit(np.gradient(spine, axis=0))
        # The axis that the path follows least gives a frame that never flips.
        side = unit(np.cross(heading, np.eye(3)[np.abs(heading).max(axis=0).argmin()]))
        angle = np.linspace(0, 2 * np.pi, sides + 1)[None, :, None]
        circle = side[:, None] * np.cos(angle) + np.cross(heading, side)[:, None] * np.sin(angle)
        wall = spine[:, None] + circle * girth[:, None, None]
        start, end = (np.broadcast_to(spine[tip], wall[:1].shape) for tip in (0, -1))
        return self.sheet(np.concatenate([start, wall[:1], wall, wall[-1:], end]), material, smooth=sides > 8)

    def rod(self, start: Point, end: Point, radii: float | Point, material: Material, sides: int = 14) -> "Model":
        return self.tube([start, end], radii, material, sides)

    def crystal(self, start: Point, end: Point, radius: float, material: Material) -> "Model":
        shoulder = floats(start) * 0.25 + floats(end) * 0.75
        return self.rod(start, shoulder, (radius * 0.7, radius), material, 6).rod(
            shoulder, end, (radius, 0), material, 6
        )

    def ring(
        self,
        at: Point,
        radius: float,
        girth: float,
        material: Material,
        pitch: float = 0,
        roll: float = 0,
        arc: Point = (0, 360),
        depth: float = 0,
    ) -> "Model":
        """A hoop that lies flat, or faces the viewer at a pitch of 90. With a `depth` it is a square band."""
        if depth:
            section = np.repeat(
                [(girth, depth), (girth, -depth), (-girth, -depth), (-girth, depth), (girth, depth)], 2, 0
            )
        else:
            section = girth * floats([(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 13)])
        angle = np.radians(np.linspace(*arc, 64))
        reach, height = radius + section[:, :1], section[:, 1:]
        grid = np.stack(np.broadcast_arrays(reach * np.cos(angle), height, -reach * np.sin(angle)), -1)
        return self.add(Model().sheet(grid, material), at, pitch=pitch, roll=roll)

    def beam(
        self, start: Point, end: Point, widths: Point, colour: str, power: float = 3, fades: bool = False
    ) -> "Model":
        self.beams.append(Beam(floats([start, end]), floats(widths), colour, power, fades))
        return self

    def jet(self, start: Point, end: Point, width: float, colour: str = "#48b8ff") -> "Model":
        return self.beam(start, end, (width, width * 0.35), colour, 6, fades=True)

    def flare(self, at: Point, width: float, colour: str, power: float = 3) -> "Model":
        return self.beam(at, at, (width, width), colour, power)


def _globe(rows: int) -> Field:
    polar, azimuth = np.meshgrid(np.linspace(0, np.pi, rows), np.linspace(0, 2 * np.pi, rows * 2), indexing="ij")
    return floats(np.stack([np.sin(polar) * np.cos(azimuth), np.cos(polar), np.sin(polar) * np.sin(azimuth)], -1))
