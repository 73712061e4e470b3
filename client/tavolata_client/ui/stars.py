"""Slowly drifting stars, the nearer ones faster."""

import random

from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.images import rounded

_rng = random.Random(7)
_STARS = [(_rng.random(), _rng.random(), _rng.choice((1, 1, 1, 2, 2, 3))) for _ in range(170)]


def draw_stars(canvas: Canvas, time: float, share: float = 1.0) -> None:
    """Stars over the left `share` of the window."""
    width, height = canvas.surface.size
    sizes = {near: max(1, canvas.px(near + 1)) for near in (1, 2, 3)}
    dots = {near: rounded((size, size), size, (205, 215, 255, 50 + 50 * near), None, 0) for near, size in sizes.items()}
    drifted = (((x - time * near * near * 0.0007) % 1, y, near) for x, y, near in _STARS)
    canvas.surface.fblits((dots[near], (x * width, y * height)) for x, y, near in drifted if x < share)
