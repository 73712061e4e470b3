"""Paints one die in any orientation."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from tavolata_client.platform.canvas import Point
from tavolata_client.platform.theme import Color
from tavolata_client.ui.dice import light
from tavolata_client.ui.dice.mesh import Mesh, mesh
from tavolata_client.ui.dice.solids import Array

Pixels = NDArray[np.uint32]

EYE = 6.0
"""The camera's distance, in widths of the die."""
TILTS = {4: 46, 6: 21, 8: 15, 10: 14}
"""Degrees from straight down. A d4 is read from the side."""
FAINTEST = {4: 0.24, 6: 0.5, 8: 0.34, 10: 0.32}
"""How strongly a number shows when it is far from being the result."""
GRAZING = 0.22
"""A face that is turned further away than this shows no markings."""
MARGIN = 0.035
"""How far a rounded edge may bulge beyond the tips of the die."""
# The shift and the mask that dim all four channels of a colour at once.
WHOLE, QUARTER = (0, 0xFFFFFFFF), (2, 0x3F3F3F3F)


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
        self._lettering = light.lettering(color)[:3]

    def moving(self, orientation: Array, center: Point, size: float, zoom: float) -> Sprite:
        """Four samples a pixel, each painted a quarter as bright: adding them is far faster than a smoothscale."""
        samples, left, top = self._sampled(orientation, center, size * zoom, 2, QUARTER)
        rows = samples[::2] + samples[1::2]
        return self._polished(Sprite(_surface(rows[:, ::2] + rows[:, 1::2]), left, top), center, size)

    def still(self, orientation: Array, center: Point, size: float) -> Sprite:
        """Nine samples a pixel, for a picture that is painted once and looked at long."""
        samples, left, top = self._sampled(orientation, center, size, 3, WHOLE)
        image = pygame.transform.smoothscale(_surface(samples), (samples.shape[1] // 3, samples.shape[0] // 3))
        return self._polished(Sprite(image, left, top), center, size)

    def _polished(self, sprite: Sprite, center: Point, size: float) -> Sprite:
        reach = max(1, round(size))
        corner = center[0] - sprite.left - reach, center[1] - sprite.top - reach
        sprite.image.blit(light.gloss(reach, True), corner, None, pygame.BLEND_RGB_MULT)
        sprite.image.blit(light.gloss(reach, False), corner, None, pygame.BLEND_RGB_ADD)
        return sprite

    def _sampled(
        self, orientation: Array, center: Point, size: float, samples: int, dimming: tuple[int, int]
    ) -> tuple[Pixels, int, int]:
        """The die, `samples` times as large, and the pixel where its top left corner belongs."""
        model = mesh(self._sides, self._fine)
        view = self._camera.dot(orientation)
        seen = view.dot(model.points)
        flat = seen[:2] * (size * samples * EYE / (EYE - seen[2]))
        across, down = flat.take(model.tips, axis=1).tolist()
        x, y = center
        margin = 1 + size * MARGIN
        left, top = math.floor(x + min(across) / samples - margin), math.floor(y + min(down) / samples - margin)
        width = math.ceil(x + max(across) / samples + margin) - left
        height = math.ceil(y + max(down) / samples + margin) - top
        flat[0] += (x - left) * samples
        flat[1] += (y - top) * samples

        pixels = np.zeros((height * samples, width * samples), np.uint32)
        image, points, (shift, mask) = _surface(pixels), flat.T, dimming
        for color, polygon in self._polygons(model, view, orientation):
            pygame.draw.polygon(image, color >> shift & mask, points[polygon].tolist())
        return pixels, left, top

    def _polygons(self, model: Mesh, view: Array, orientation: Array) -> list[tuple[int, slice]]:
        """What can be seen, in the order to paint it."""
        rights, downs, facing = view.dot(model.normals).tolist()
        tones, middle = light.tones(self._color), light.TONES + 0.5

        def tone(facet: int) -> int:
            right, down = int(rights[facet] * light.TONES + middle), int(downs[facet] * light.TONES + middle)
            return int(tones.item(int(facet >= self._sides), right, down))

        edge_on = model.inradius / EYE
        strips = [strip for strip in range(self._sides, len(facing)) if facing[strip] > edge_on]
        polygons = [(tone(strip), model.facets[strip]) for strip in strips]
        upness, faintest = model.winners.dot(orientation[2]).tolist(), FAINTEST[self._sides]
        for face, markings in enumerate(model.markings):
            if facing[face] <= edge_on:
                continue
            body = tone(face)
            polygons.append((body, model.facets[face]))
            if facing[face] <= GRAZING:
                continue
            for number, shapes in markings:
                # Numbers catch the light as they turn upwards, so the result stands out.
                strength = faintest + (1 - faintest) * max(0, upness[number - 1]) ** 5
                color = self._inked(body, min(strength, (facing[face] - GRAZING) * 6))
                polygons += [(color, shape) for shape in shapes]
        return polygons

    def _inked(self, body: int, strength: float) -> int:
        (red, green, blue), bare = self._lettering, 1 - strength
        return (
            0xFF000000
            | int(red * strength + (body >> 16 & 255) * bare) << 16
            | int(green * strength + (body >> 8 & 255) * bare) << 8
            | int(blue * strength + (body & 255) * bare)
        )


def _surface(pixels: Pixels) -> Surface:
    """A surface that shares these pixels."""
    return pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")
