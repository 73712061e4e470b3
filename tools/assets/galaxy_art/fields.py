"""Colours, noise and blurs: the arrays that every brush is made of."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import fft, ndimage

Field = NDArray[np.float32]
Point = Sequence[float]


def floats(values: ArrayLike) -> Field:
    return np.asarray(values, dtype=np.float32)


def rgb(colour: str) -> Field:
    """Linear light for "#rrggbb"."""
    return (floats(list(bytes.fromhex(colour[1:]))) / 255) ** 2.2


def ramp(position: Field, colours: str) -> Field:
    """Colours, separated by spaces, spread evenly from position 0 to 1."""
    stops = floats([rgb(colour) for colour in colours.split()]) ** (1 / 2.2)
    steps, knots = np.linspace(0, 1, 2048), np.linspace(0, 1, len(stops))
    table = floats([np.interp(steps, knots, channel) for channel in stops.T]).T ** 2.2
    return table[(np.clip(position, 0, 1) * 2047).astype(int)]


def smoothstep(start: float, end: float, value: Field) -> Field:
    share = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def mix(first: Field, second: Field, share: Field) -> Field:
    return first + (second - first) * share[..., None]


def dot(first: Field, second: Field) -> Field:
    return np.einsum("...i,...i->...", first, second)


def unit(vectors: ArrayLike) -> Field:
    vectors = floats(vectors)
    return vectors / np.sqrt(dot(vectors, vectors) + 1e-18)[..., None]


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Field:
    """Turn about y, then x, then z, in degrees."""
    angles = np.radians([yaw, pitch, roll])
    (cos_y, cos_x, cos_z), (sin_y, sin_x, sin_z) = np.cos(angles), np.sin(angles)
    about_y = floats([[cos_y, 0, sin_y], [0, 1, 0], [-sin_y, 0, cos_y]])
    about_x = floats([[1, 0, 0], [0, cos_x, -sin_x], [0, sin_x, cos_x]])
    about_z = floats([[cos_z, -sin_z, 0], [sin_z, cos_z, 0], [0, 0, 1]])
    return about_z @ about_x @ about_y


def around(count: int, radius: float, start: float = 0, span: float = 360) -> list[tuple[float, float, float]]:
    """Evenly spaced places on a circle, each as (cosine part, sine part, degrees)."""
    angles = np.linspace(start, start + span, count, endpoint=span != 360)
    return [(radius * np.cos(np.radians(angle)), radius * np.sin(np.radians(angle)), angle) for angle in angles]


@cache
def _fractal_tile(dimensions: int, slope: float) -> Field:
    size = 1024 if dimensions == 2 else 128
    axes = np.meshgrid(*[fft.fftfreq(size, 1 / size)] * dimensions, indexing="ij", sparse=True)
    frequency = np.sqrt(sum(axis**2 for axis in axes) + 12)
    white = np.random.default_rng(dimensions).standard_normal((size,) * dimensions)
    tile = fft.ifftn(fft.fftn(white) / frequency ** (slope + dimensions / 2)).real
    return np.pad(floats((tile - tile.mean()) / tile.std()), (0, 1), mode="wrap")


def noise(*coordinates: Field, smoothness: float = 1.0) -> Field:
    """Fractal noise in two or three dimensions, of deviation 1, that repeats every 1."""
    tile = _fractal_tile(len(coordinates), smoothness)
    places = [(axis - np.floor(axis)) * (len(tile) - 1) for axis in np.broadcast_arrays(*coordinates)]
    return ndimage.map_coordinates(tile, places, order=1, mode="nearest")


def cell_noise(across: Field, down: Field) -> Field:
    """One fixed value from 0 to 1 for each square of the unit grid."""
    table = np.random.default_rng(7).random((64, 64), dtype=np.float32)
    return table[np.floor(across).astype(int) & 63, np.floor(down).astype(int) & 63]


def blur(image: Field, sigma: float) -> Field:
    """A Gaussian blur, approximated by three boxes so that a wide one costs no more."""
    width = max(1, round(sigma)) * 2 + 1
    for _ in range(3 if sigma >= 1 else 1):
        image = ndimage.uniform_filter(image, width, axes=(0, 1), mode="nearest")
    return image
