"""The light around and over a place that can be picked."""

from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from pygame import Rect, Surface

from tavolata_client.medioevo.chart.ground import cut_out, enlarged, pixels_of, silhouette
from tavolata_client.medioevo.chart.tiles import scaled
from tavolata_client.ui import images
from tavolata_client.ui.cache import cached
from tavolata_client.ui.theme import Color

_BLUR = 3.2
_EDGE = 128


@cache
def depth_map(place: str) -> Image.Image:
    """A blurred mask. It crosses `_EDGE` on the outline however much it is enlarged, so the outline stays sharp."""
    _, mask = silhouette(place)
    return Image.blend(mask.filter(ImageFilter.GaussianBlur(_BLUR)), mask.filter(ImageFilter.GaussianBlur(1)), 0.25)


@cached(20)
def glow(place: str, color: Color, scale: float, part: tuple[int, int, int, int]) -> Surface:
    """A part of it, in pixels from the sheet's corner at `scale` pixels a map unit."""
    at, _ = silhouette(place)
    box = scaled(Rect(part), 1 / scale)
    rect = pixels_of(box, 2)
    depths = enlarged(cut_out(depth_map(place), rect.move(-at.x, -at.y), 0), rect, box, part[2:])
    image = images.blank(part[2:])
    pygame.surfarray.pixels2d(image).T[:] = _shades(color, round(scale, 1)).take(np.asarray(depths))
    return image


@lru_cache(maxsize=64)
def _shades(color: Color, scale: float) -> NDArray[np.uint32]:
    """The pixel for each depth: a halo, a dark rim, a bright line, and a light fill."""
    half = min(62, 40 / max(scale, 0.3) ** 0.6)
    depths = (0, _EDGE - half - 22, _EDGE - half, _EDGE - half / 2, _EDGE + half / 2, _EDGE + half, 255)
    alphas = (0, 150, 235, 255, 255, 205, 52)
    whiteness = np.array((0, -0.3, -0.25, 0.55, 0.55, 0, 0.25))
    stops = [[*(own + (255 - own if white > 0 else own) * white for own in color[:3])] for white in whiteness]
    channels = [np.interp(range(256), depths, channel).astype(int) for channel in (*zip(*stops, strict=True), alphas)]
    sample = images.blank((1, 1))
    shifted = (channel << shift for channel, shift in zip(channels, sample.get_shifts(), strict=True))
    return np.sum(list(shifted), axis=0).astype(np.uint32)  # type: ignore[no-any-return]
