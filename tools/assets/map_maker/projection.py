"""From degrees to map units: a conic projection, swollen where territories crowd and shrunk where they are few."""

from functools import cache

import numpy as np
import shapely
from numpy.typing import ArrayLike
from scipy import fft, ndimage
from shapely import Geometry

from tools.assets.map_maker.survey import LANDS

SHEET = (4400, 2800)
"""The whole parchment. The places fill its middle."""
_SEEDS_SPAN = (2640, 1560)

_CONE, _MERIDIAN, _PARALLEL, _EARTH_KM = 0.5, 18, 45, 6371
_CELL_KM, _CELLS = 50, 320
_BLUR_KM, _REACH_KM = 200, 190
_DAMPING = 0.25
_STEPS, _STEP = 7, 0.2


def project(degrees: ArrayLike) -> np.ndarray:
    flows, seeds = _flows()
    points = _conic(degrees)
    for flow in flows:
        points = _carried(points, flow)
    low, high = seeds.min(axis=0), seeds.max(axis=0)
    return (points - (low + high) / 2) / (high - low) * _SEEDS_SPAN + np.divide(SHEET, 2)


def projected(shape: Geometry) -> Geometry:
    return shapely.transform(shapely.segmentize(shape, 0.5), project)


def _conic(degrees: ArrayLike) -> np.ndarray:
    """In cells of the grid on which the warp is worked out."""
    longitude, latitude = np.radians(np.asarray(degrees, float) - (_MERIDIAN, _PARALLEL)).T
    apex = np.cos(np.radians(_PARALLEL)) / _CONE
    radius, angle = apex - latitude, longitude * _CONE
    flat = np.column_stack([radius * np.sin(angle), radius * np.cos(angle) - apex])
    return flat * _EARTH_KM / _CELL_KM + _CELLS / 2


@cache
def _flows() -> tuple[list[np.ndarray], np.ndarray]:
    """Small displacements that each even out the seeds' density a little, and where the seeds end."""
    seeds = _conic([land.seeds[0] for land in LANDS.values()])
    waves = (np.pi * np.arange(_CELLS) / _CELLS) ** 2
    laplacian = waves[:, None] + waves
    laplacian[0, 0] = np.inf
    weights = [land.swell for land in LANDS.values()]
    extent = [(-0.5, _CELLS - 0.5)] * 2
    flows = []
    for _ in range(_STEPS):
        counts, _, _ = np.histogram2d(*seeds.T, bins=_CELLS, range=extent, weights=weights)
        # Only the ground near seeds is evened out, so the world around keeps its shape.
        settled = ndimage.distance_transform_edt(counts == 0) <= _REACH_KM / _CELL_KM
        even = settled * counts.sum() / settled.sum()
        actual, wanted = (ndimage.gaussian_filter(grid, _BLUR_KM / _CELL_KM) for grid in (counts, even))
        crowding = (actual + _DAMPING * even.max()) / (wanted + _DAMPING * even.max())
        pressure = fft.idctn(fft.dctn(np.log(crowding)) / laplacian)
        flows.append(-_STEP * np.array(np.gradient(pressure)))
        seeds = _carried(seeds, flows[-1])
    return flows, seeds


def _carried(points: np.ndarray, flow: np.ndarray) -> np.ndarray:
    return points + np.column_stack([ndimage.map_coordinates(axis, points.T, order=1, mode="nearest") for axis in flow])
