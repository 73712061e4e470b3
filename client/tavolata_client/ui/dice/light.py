"""The look of polished resin under a lamp at the upper left."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from tavolata_client.platform.cache import cached
from tavolata_client.platform.images import blank
from tavolata_client.platform.theme import INK, Color
from tavolata_client.ui.dice.solids import Array, unit

IVORY = (255, 250, 232)
TONES = 40
"""A table of tones runs from -TONES to TONES each way."""


def lettering(color: Color) -> Color:
    """Ink on a light die, ivory on a dark one."""
    red, green, blue = ((channel / 255) ** 2.2 for channel in color[:3])
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.3 else IVORY


@lru_cache(maxsize=32)
def tones(color: Color) -> NDArray[np.uint32]:
    """0xAARRGGBB for a face (0) or a bevel (1), by how far its normal points to the right and down the screen."""
    lamp, glints = _lighting()
    body = 0.05 + 0.95 * np.array(color[:3], dtype=np.float32) / 255
    # Shade deepens the hue instead of greying it.
    lit = body ** (1.45 - 0.5 * lamp) * (0.52 + 0.53 * lamp)
    channels = (255 * np.clip(lit + (1 - lit) * glints, 0, 1)).astype(np.uint32)
    return np.asarray(channels[..., 0] << 16 | channels[..., 1] << 8 | channels[..., 2] | 0xFF000000, np.uint32)


@lru_cache(maxsize=1)
def _lighting() -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    right, down = np.mgrid[-TONES : TONES + 1, -TONES : TONES + 1] / TONES
    normals = np.dstack([right, down, np.sqrt(np.clip(1 - right**2 - down**2, 0, 1))])

    def facing(x: float, y: float, z: float) -> Array:
        share: Array = np.clip(normals @ unit(np.array([x, y, z])), 0, 1)[..., None]
        return share

    flash = facing(-0.62, -0.66, 0.42)
    on_bevels = 0.06 + 0.6 * flash**6 + 0.42 * facing(-0.35, 0.3, 0.88) ** 7 + 0.14 * facing(0.85, 0.2, 0.45) ** 6
    glints = np.array([0.34 * flash**18, on_bevels], dtype=np.float32)
    return (facing(-0.33, -0.33, 0.88) ** 1.4).astype(np.float32), glints


@cached(8)
def gloss(size: int, darkening: bool) -> Surface:
    """What flat facets lack, over a die `size` pixels wide: a falling-off to multiply by, or a sheen to add."""
    x, y = np.mgrid[-1:1:96j, -1:1:96j]
    if darkening:
        strength = 1 - 0.3 * np.clip(np.hypot(x + 0.15, y + 0.25) / 0.85, 0, 1) ** 2
    else:
        window = np.clip((0.66 - np.hypot(x + 0.42, y + 0.6)) / 0.03, 0, 1)
        strength = 0.11 * np.exp(-((x + 0.2) ** 2 + (y + 0.32) ** 2) / 0.05) + 0.055 * window
    small = blank(strength.shape)
    pygame.surfarray.pixels3d(small)[:] = 255 * strength[..., None]
    return pygame.transform.smoothscale(small, (2 * size, 2 * size))
