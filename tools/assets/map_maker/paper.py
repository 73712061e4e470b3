"""The parchment and all that is brushed on it: soft enough to be enlarged under lines that are drawn afresh."""

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage
from shapely import Geometry

from tools.assets.map_maker.projection import SHEET
from tools.assets.map_maker.scenery import wilds
from tools.assets.map_maker.survey import LANDS
from tools.assets.map_maker.world import World

DETAIL = 0.625
"""Pixels a map unit."""
_SIZE = round(SHEET[0] * DETAIL), round(SHEET[1] * DETAIL)
_PARCHMENT, _STAIN = (243, 228, 188), (206, 172, 116)
_DEEP, _SHALLOW = (160, 190, 182), (84, 140, 148)
_TINTS = {"forest": (190, 196, 134), "mountains": (204, 180, 146), "desert": (242, 208, 138), "hills": (224, 204, 148)}


def paper(world: World, lakes: Geometry) -> Image.Image:
    random = np.random.default_rng(1265)
    land = _mask([world.land]) * (1 - _mask([lakes]))
    inland, offshore = (ndimage.distance_transform_edt(side) / DETAIL for side in (land > 0.5, land <= 0.5))
    sheet = np.full((*land.shape, 3), _PARCHMENT, np.float32)

    def brush(color: tuple[int, int, int], strength: np.ndarray) -> None:
        sheet[:] += (np.float32(color) - sheet) * np.clip(strength, 0, 1)[..., None]

    beyond = wilds(world)
    for terrain, tint in _TINTS.items():
        shapes = [shape for key, shape in world.territories.items() if LANDS[key].terrain == terrain]
        tinted = _mask([*shapes, beyond.get(terrain, shapely.Polygon())])
        brush(tint, ndimage.gaussian_filter(tinted, 7) * (0.42 + 0.1 * _clouds(random, 30)))
    brush(_STAIN, land * 0.55 * np.exp(-inland / 6))
    brush(_DEEP, (1 - land) * (0.9 + 0.06 * _clouds(random, 120)))
    brush(
        _SHALLOW,
        (1 - land) * (0.5 * np.exp(-offshore / 9) + 0.26 * np.exp(-offshore / 45)) * (1 + 0.14 * _clouds(random, 40)),
    )
    brush(_STAIN, 0.09 + 0.095 * _clouds(random, 260))
    sheet *= 1 + 0.014 * _clouds(random, 14)[..., None]

    down, across = np.indices(land.shape)
    edge = np.minimum(np.minimum(across, _SIZE[0] - across), np.minimum(down, _SIZE[1] - down)) + 4 * _clouds(
        random, 60
    )
    brush((110, 72, 36), 0.75 * np.exp(-edge / 70))
    brush((0, 0, 0), (22 - edge) / 3)
    return Image.fromarray(np.clip(sheet, 0, 255).astype(np.uint8))


def _mask(shapes: list[Geometry]) -> np.ndarray:
    image = Image.new("L", (_SIZE[0] * 2, _SIZE[1] * 2))
    pen = ImageDraw.Draw(image)
    parts = (part for part in shapely.get_parts(shapely.get_parts(shapes)) if part.area)
    for part in sorted(parts, key=lambda part: -shapely.Polygon(part.exterior).area):
        for ring, fill in ((part.exterior, 255), *((hole, 0) for hole in part.interiors)):
            pen.polygon((np.array(ring.coords) * DETAIL * 2).ravel().tolist(), fill)
    return np.asarray(image.reduce(2), np.float32) / 255


def _clouds(random: np.random.Generator, largest: float) -> np.ndarray:
    """Noise of about unit strength, with features of up to `largest` pixels."""
    total = np.zeros(_SIZE[::-1], np.float32)
    for octave in range(4):
        cell = max(1.5, largest / 2.3**octave)
        coarse = random.standard_normal((int(_SIZE[1] / cell) + 2, int(_SIZE[0] / cell) + 2), np.float32)
        total += np.asarray(Image.fromarray(coarse).resize(_SIZE, Image.Resampling.BICUBIC)) * 0.68**octave
    return total / total.std()
