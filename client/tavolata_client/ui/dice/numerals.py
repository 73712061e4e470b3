"""Numerals and pips as flat polygons, one unit high and centred, with y up."""

import math
from functools import lru_cache

import numpy as np
import pygame

from tavolata_client.platform import text
from tavolata_client.ui.dice.solids import Array

TRACING_SIZE = 200
TOLERANCE = 1.0
PIP_RADIUS = 0.205
_DIAGONAL, _OTHER_DIAGONAL = ((-1, -1), (1, 1)), ((-1, 1), (1, -1))


def pips(number: int, corners: int) -> list[Array]:
    places = [*_DIAGONAL * (number > 1), *_OTHER_DIAGONAL * (number > 3), *((-1, 0), (1, 0)) * (number == 6)]
    places += [(0, 0)] * (number % 2)
    radius = PIP_RADIUS * (1.5 if number == 1 else 1)
    return [_disc(radius, corners) + np.array(place) / 2 for place in places]


def numeral(number: int, *, dotted: bool) -> list[Array]:
    """A dot after a 6 or a 9 says which way up it is."""
    if number == 10:
        return [_digit(1) * (0.72, 0.92) - (0.31, 0), _digit(0) * (0.8, 0.92) + (0.24, 0)]
    if dotted:
        return [_digit(number) - (0.04, 0), _disc(0.1, 10) + np.array((0.45, -0.39))]
    return [_digit(number)]


def _disc(radius: float, corners: int) -> Array:
    angles = np.linspace(0, math.tau, corners, endpoint=False)
    return np.column_stack([radius * np.cos(angles), radius * np.sin(angles)])


@lru_cache(maxsize=10)
def _digit(digit: int) -> Array:
    """The font's own shape. Each hole is joined to the outline by a seam, so that one polygon fills it all."""
    ink = pygame.mask.from_surface(text.line(str(digit), "bold", TRACING_SIZE, (255, 255, 255)))
    outline = _traced(ink)
    paper = ink.copy()
    paper.invert()
    for hole in paper.connected_components(minimum=20):
        if not hole.get_at((0, 0)):
            rim = _traced(hole)
            seam = int(np.linalg.norm(outline - rim[0], axis=1).argmin())
            outline = np.concatenate([outline[: seam + 1], rim, outline[seam:]])
    low, high = outline.min(axis=0), outline.max(axis=0)
    centred: Array = (outline - (low + high) / 2) / (high[1] - low[1]) * (1, -1)
    return centred


def _traced(shape: pygame.Mask) -> Array:
    """A closed loop: its last point is its first."""
    loop = np.array(shape.outline(), dtype=float)
    half = len(loop) // 2
    return np.array([*_simplified(loop[: half + 1]), *_simplified(loop[half:]), loop[0]])


def _simplified(line: Array) -> list[Array]:
    """Douglas and Peucker's method; the last point is left out."""
    across, down = (line[-1] - line[0]).tolist()
    strays = np.abs((line - line[0]) @ (down, -across))
    worst = int(strays.argmax())
    if strays[worst] <= TOLERANCE * math.hypot(across, down):
        return [line[0]]
    return _simplified(line[: worst + 1]) + _simplified(line[worst:])
