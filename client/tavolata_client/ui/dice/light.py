"""The look of polished resin under a lamp at the upper left, and the shadow it casts."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from tavolata_client.ui.cache import cached
from tavolata_client.ui.dice.solids import Array, unit
from tavolata_client.ui.images import blank
from tavolata_client.ui.theme import INK, Color

IVORY = (255, 250, 232)
SHADOW = (10, 8, 22)
TONES = 48
"""A table of tones runs from -TONES to TONES each way."""
SHADOW_CELLS = 28
_CELLS = np.linspace(-1, 1, SHADOW_CELLS)


def lettering(color: Color) -> Color:
    """Ink on a light die, ivory on a dark one."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in color[:3])
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.3 else IVORY


@lru_cache(maxsize=32)
def tones(color: Color) -> NDArray[np.uint8]:
    """The colour of a facet, by how far its normal points to the right of the screen and down it."""
    right, down = np.mgrid[-TONES : TONES + 1, -TONES : TONES + 1] / TONES
    out = np.sqrt(np.clip(1 - right**2 - down**2, 0, 1))
    normals = np.dstack([right, down, out])

    def facing(x: float, y: float, z: float) -> Array:
        share: Array = np.clip(normals @ unit(np.array([x, y, z])), 0, 1)[..., None]
        return share

    body = np.array(color[:3]) / 255
    lamp = facing(-0.3, -0.5, 0.8)
    # Shade deepens the hue instead of greying it.
    lit = (0.05 + 0.95 * body) ** (1.45 - 0.5 * lamp) * (0.5 + 0.55 * lamp**1.3)
    glints = 0.7 * facing(-0.62, -0.62, 0.48) ** 14 + 0.42 * facing(-0.3, 0.42, 0.85) ** 26
    glints += 0.2 * facing(0.85, 0.35, 0.3) ** 8
    return (255 * np.clip(lit + (1 - lit) * glints, 0, 1)).astype(np.uint8)


@cached(8)
def gloss(size: int, darkening: bool) -> Surface:
    """What flat facets lack, over a die `size` pixels wide: a falling-off to multiply by, or a sheen to add."""
    x, y = np.mgrid[-1:1:64j, -1:1:64j]
    if darkening:
        strength = 1 - 0.3 * np.clip(np.hypot(x + 0.18, y + 0.28) / 0.85, 0, 1) ** 2
    else:
        window = np.clip((0.62 - np.hypot(x + 0.42, y + 0.56)) / 0.05, 0, 1)
        strength = 0.12 * np.exp(-((x + 0.2) ** 2 + (y + 0.3) ** 2) / 0.06) + 0.05 * window
    small = blank((64, 64))
    pygame.surfarray.pixels3d(small)[:] = 255 * strength[..., None]
    return pygame.transform.smoothscale(small, (2 * size, 2 * size))


def cast_shadow(spots: Array, height: float, size: float) -> Surface:
    """A shadow with the die's own shape: a blur round each of `spots`, given as rows of x and y."""
    blur = 0.13 + 0.07 * height
    reach = 0.62 + 2 * blur
    across, down = np.exp(-np.square(_CELLS * (reach / blur) - spots[..., None] / blur))
    return _shadow(np.tanh(across.T @ down * (0.3 / blur) ** 2 * (6 / spots.shape[1])), height, 2 * reach * size)


@cached(6)
def round_shadow(height: float, size: int) -> Surface:
    """For a die too small for the shape of its shadow to be seen."""
    cover = np.clip((1 - np.hypot(_CELLS[:, None], _CELLS)) / (0.5 + 0.15 * height), 0, 1)
    return _shadow(cover**2 * (3 - 2 * cover), height, (1.45 + 0.12 * height) * size)


def _shadow(cover: Array, height: float, width: float) -> Surface:
    small = blank((SHADOW_CELLS, SHADOW_CELLS))
    small.fill(SHADOW)
    pygame.surfarray.pixels_alpha(small)[:] = cover * (150 / (1 + 0.8 * height))
    return pygame.transform.smoothscale(small, (max(1, round(width)),) * 2)
