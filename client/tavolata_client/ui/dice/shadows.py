"""Soft shadows: a round one under a spinning die, and its true shape once it lies still."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from tavolata_client.platform.cache import cached
from tavolata_client.platform.images import blank
from tavolata_client.ui.dice.painter import Sprite, camera
from tavolata_client.ui.dice.path import resting
from tavolata_client.ui.dice.solids import solid

SHADOW = (10, 8, 22)
SLANT = (0.24, -0.17)
"""Where on the ground the lamp throws a point one unit high."""
CELLS = 28
"""To the width of a die, in the small picture that is blurred and enlarged."""
BLUR = 2


@cached(12)
def spinning(height: float, size: int) -> Surface:
    across, down = np.mgrid[-1:1:32j, -1:1:32j]
    cover = np.clip((1 - np.hypot(across, down)) / (0.6 + 0.15 * height), 0, 1)
    small = blank(cover.shape)
    small.fill(SHADOW)
    pygame.surfarray.pixels_alpha(small)[:] = cover**2 * (3 - 2 * cover) * 140 / (1 + 0.55 * height)
    width = (1.4 + 0.1 * height) * size
    return pygame.transform.smoothscale(small, (max(1, round(width)), max(1, round(width * 0.9))))


@lru_cache(maxsize=48)
def lying(sides: int, askew: int, size: int) -> Sprite:
    """Placed from the centre of the die."""
    die = solid(sides)
    orientation = resting(die, 1, askew)
    depth = die.depth(orientation)
    corners = die.corners @ orientation.T * 1.12
    fallen = corners + np.outer(corners[:, 2] + depth, (*SLANT, -1))
    cells = fallen @ camera(sides)[:2].T * CELLS
    corner = cells.min(axis=0) - 2 * BLUR
    small = blank((np.ptp(cells, axis=0) + 4 * BLUR + 1).astype(int).tolist())
    small.fill((*SHADOW, 0))
    for face in die.faces.values():
        pygame.draw.polygon(small, (*SHADOW, 150), (cells[list(face)] - corner).tolist())
    soft = pygame.transform.box_blur(pygame.transform.box_blur(small, BLUR), 1)
    image = pygame.transform.smoothscale(soft, [max(1, round(length * size / CELLS)) for length in small.size])
    return Sprite(image, round(corner[0] * size / CELLS), round(corner[1] * size / CELLS))
