"""Paints one die in any orientation."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from tavolata_client.ui.canvas import Point
from tavolata_client.ui.dice import light
from tavolata_client.ui.dice.mesh import mesh
from tavolata_client.ui.dice.solids import Array, solid
from tavolata_client.ui.images import blank
from tavolata_client.ui.theme import Color, mix

EYE = 6.0
"""The camera's distance, in widths of the die."""
TILTS = {4: 43, 6: 21, 8: 15, 10: 14}
"""Degrees from straight down. A d4 is read from the side."""
FAINTEST = 0.36
"""How strongly a number shows when it is far from being the result."""


class Sprite(NamedTuple):
    image: Surface
    left: int
    top: int


@lru_cache(maxsize=len(TILTS))
def camera(sides: int) -> Array:
    """From the world to the screen: rows for right, down and towards the viewer."""
    tilt = math.radians(TILTS[sides])
    return np.array([(1, 0, 0), (0, -math.cos(tilt), -math.sin(tilt)), (0, -math.sin(tilt), math.cos(tilt))])


class Painter:
    def __init__(self, sides: int, color: Color, *, fine: bool) -> None:
        self._sides, self._color, self._fine = sides, color, fine
        self._camera = camera(sides)
        self._lettering = light.lettering(color)
        # Smoothing mixes this into the silhouette, which parts the die from any ground.
        self._outline = (*mix(color, (0, 0, 0), 0.85)[:3], 0)

    def die(self, orientation: Array, center: Point, size: float, zoom: float = 1, samples: int = 2) -> Sprite:
        """The die, `size` pixels wide before `zoom`, painted `samples` times as large and then smoothed down."""
        model = mesh(self._sides, self._fine)
        view = self._camera.dot(orientation)
        seen = view.dot(model.points)
        flat = seen[:2] * (size * zoom * samples * EYE / (EYE - seen[2]))
        (low_x, low_y), (high_x, high_y) = flat.min(axis=1).tolist(), flat.max(axis=1).tolist()
        x, y = center
        left, top = math.floor(x + low_x / samples), math.floor(y + low_y / samples)
        width, height = int(x - left + high_x / samples) + 1, int(y - top + high_y / samples) + 1
        flat[0] += (x - left) * samples
        flat[1] += (y - top) * samples

        large = blank((width * samples, height * samples))
        large.fill(self._outline)
        self._facets(large, flat.T, view, orientation)
        image = pygame.transform.smoothscale(large, (width, height))
        reach = max(1, round(size))
        corner = x - left - reach, y - top - reach
        image.blit(light.gloss(reach, True), corner, special_flags=pygame.BLEND_RGB_MULT)
        image.blit(light.gloss(reach, False), corner, special_flags=pygame.BLEND_RGB_ADD)
        return Sprite(image, left, top)

    def shadow(self, orientation: Array, center: Point, size: float, height: float) -> Sprite:
        if self._fine:
            image = light.cast_shadow(self._camera[:2].dot(orientation).dot(_spots(self._sides)), height, size)
        else:
            image = light.round_shadow(round(height * 12) / 12, round(size))
        return Sprite(image, round(center[0] - image.width / 2), round(center[1] - image.height / 2))

    def _facets(self, image: Surface, points: Array, view: Array, orientation: Array) -> None:
        model, polygon = mesh(self._sides, self._fine), pygame.draw.polygon
        normals = view.dot(model.normals)
        places = (normals[:2] * light.TONES + (light.TONES + 0.5)).astype(np.intp)
        tones = light.tones(self._color)[places[0], places[1]].tolist()
        facing = normals[2].tolist()
        for strip in sorted(range(self._sides, len(facing)), key=facing.__getitem__):
            if facing[strip] > -0.15:
                polygon(image, tones[strip], points[model.facets[strip]].tolist())

        upness = model.winners.dot(orientation[2]).tolist()
        for face, markings in enumerate(model.markings):
            if facing[face] <= model.inradius / EYE:
                continue
            polygon(image, tones[face], points[model.facets[face]].tolist())
            for number, shapes in markings if facing[face] > 0.16 else ():
                # Numbers catch the light as they turn upwards, so the result stands out.
                strength = FAINTEST + (1 - FAINTEST) * max(0, upness[number - 1]) ** 6
                color = pygame.Color(tones[face]).lerp(self._lettering, min(1, strength, (facing[face] - 0.16) * 6))
                for shape in shapes:
                    polygon(image, color, points[shape].tolist())


@lru_cache(maxsize=len(TILTS))
def _spots(sides: int) -> Array:
    """Points spread through the die, to blur into its shadow."""
    die = solid(sides)
    along = [die.corners[start] * 0.7 + die.corners[end] * 0.3 for start, end in die.edges]
    middles = [die.corners[list(face)].mean(axis=0) for face in die.faces.values()]
    return np.array([*die.corners, *along, *middles, (0, 0, 0)]).T
