"""Find the nearest triangle at every pixel."""

import numpy as np
from numpy.typing import NDArray

from .fields import Field


def _runs(counts: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """For runs of these lengths laid end to end: each item's run, and its place within the run."""
    owner = np.repeat(np.arange(len(counts)), counts)
    return owner, np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]


def rasterise(corners: Field, rows: int, columns: int) -> tuple[NDArray[np.int64], Field, NDArray[np.float64]]:
    """Corners are (column, row, nearness), with nearness above 0.

    Returns each pixel's triangle and nearness (0 where there is none), and for each triangle the
    matrix that turns (column, row, 1) into barycentric weights.
    """
    x, y, nearness = np.moveaxis(corners.astype(np.float64), -1, 0)
    x_next, y_next, x_last, y_last = (np.roll(axis, shift, 1) for shift in (-1, -2) for axis in (x, y))
    weights = np.stack([y_next - y_last, x_last - x_next, x_next * y_last - x_last * y_next], -1)
    area = weights[..., 2].sum(axis=1)
    drawn = (np.abs(area) > 1e-6) & (nearness.min(axis=1) > 0)
    weights /= np.where(drawn, area, 1)[:, None, None]
    top, bottom = (np.clip(np.ceil(edge), 0, rows).astype(int) for edge in (y.min(axis=1), y.max(axis=1)))
    triangle, step = _runs((bottom - top) * drawn)
    row = top[triangle] + step
    slope, offset = weights[triangle, :, 0], weights[triangle, :, 1] * row[:, None] + weights[triangle, :, 2]
    crossing = -offset / np.where(slope == 0, 1, slope)
    left = np.clip(np.ceil(np.where(slope > 0, crossing, 0).max(axis=1)), 0, columns).astype(int)
    right = np.clip(np.ceil(np.where(slope < 0, crossing, columns).min(axis=1)), 0, columns).astype(int)
    span, step = _runs(np.maximum(right - left, 0))
    column = left[span] + step
    near = (slope * nearness[triangle]).sum(axis=1)[span] * column + (offset * nearness[triangle]).sum(axis=1)[span]
    # Positive floats sort as their bits do, so one maximum keeps both the nearness and its triangle.
    packed = near.astype(np.float32).view(np.int32).astype(np.int64) << 32 | triangle[span]
    best = np.zeros(rows * columns, np.int64)
    np.maximum.at(best, row[span] * columns + column, packed)
    best = best.reshape(rows, columns)
    return best & 0xFFFFFFFF, (best >> 32).astype(np.int32).view(np.float32), weights
