"""A die thrown across the stage, and a still one for an icon."""

import math
from random import Random

import pygame
from pygame import Rect, Surface

from tavolata_client.ui.cache import cached
from tavolata_client.ui.canvas import Canvas, Point
from tavolata_client.ui.dice.mesh import mesh
from tavolata_client.ui.dice.painter import Painter, Sprite
from tavolata_client.ui.dice.path import RELEASE_HEIGHT, UP, Path, Pose, Turn
from tavolata_client.ui.dice.solids import SIDES, Array, solid
from tavolata_client.ui.images import blank
from tavolata_client.ui.theme import Color

FINE_FROM = 90
"""Smaller dice come by the dozen, so they have plainer edges and a round shadow."""
RISE = 0.62
"""How far up the screen a die goes for each unit of height."""
LOOM = 0.1
"""How much larger it looks."""
ASKEW = {4: (8, 18), 6: (5, 20), 8: (2, 10), 10: (2, 10)}
"""How many degrees from square a die stops, to one side or the other."""


class Throw:
    """A die that leaves `start` at time 0 and lies at `rest`, showing `face`, from `duration` on."""

    def __init__(
        self,
        sides: int,
        face: int,
        start: Point,
        rest: Point,
        *,
        size: float,
        color: Color,
        seed: int,
        duration: float = 1.6,
    ) -> None:
        if not (size > 0 and duration > 0):
            raise ValueError(f"A throw needs a size and a duration above zero, not {size} and {duration}.")
        self.sides, self.face, self.rest, self.size, self.duration = sides, face, rest, size, duration
        chance = Random(seed)
        die = solid(sides)
        resting = _resting(sides, face, chance.uniform(*ASKEW[sides]) * chance.choice((-1, 1)))
        lifted = RISE * (RELEASE_HEIGHT - die.depth(resting))
        origin = (start[0] - rest[0]) / size, (rest[1] - start[1]) / size - lifted
        self._path = Path(die, face, resting, origin, chance)
        self._painter = Painter(sides, color, fine=size >= FINE_FROM)
        self._still: tuple[float, Sprite] | None = None
        self.impacts = [(time * duration, strength) for time, strength in self._path.impacts]
        """When the die strikes the ground, and how hard, from 0 to 1."""

    def orientation(self, time: float) -> Array:
        """The rotation matrix from the solid's own axes to the world's: x right, y away, z up."""
        return self._pose(time).orientation.copy()

    def height(self, time: float) -> float:
        """Of the die's centre above the ground, in stage units."""
        return self._pose(time).z * self.size

    def position(self, time: float) -> Point:
        """Where on the stage the die's centre is seen."""
        pose = self._pose(time)
        return self._on_stage(pose.x, pose.y + RISE * (pose.z - self._path.rest.z), 1)

    def draw(self, canvas: Canvas, time: float, alpha: float = 1.0) -> None:
        """Before time 0 the die is still in the hand, and nothing is drawn."""
        if time < 0 or alpha <= 0:
            return
        scale = canvas.scale
        sprites = self._sprites(self._pose(time), scale, 2) if time < self.duration else [self._at_rest(scale)]
        for image, left, top in sprites:
            canvas.image(image, (left / scale, top / scale), "topleft", alpha)

    def _pose(self, time: float) -> Pose:
        return self._path.at(time / self.duration)

    def _on_stage(self, x: float, y: float, scale: float) -> Point:
        return (self.rest[0] + x * self.size) * scale, (self.rest[1] - y * self.size) * scale

    def _sprites(self, pose: Pose, scale: float, samples: int) -> list[Sprite]:
        x, y, z, orientation = pose
        height, size = max(0.0, z - self._path.rest.z), self.size * scale
        ground = self._on_stage(x + 0.08 + 0.16 * height, y - 0.13, scale)
        center = self._on_stage(x, y + RISE * height, scale)
        return [
            self._painter.shadow(orientation, ground, size, height),
            self._painter.die(orientation, center, size, 1 + LOOM * height, samples),
        ]

    def _at_rest(self, scale: float) -> Sprite:
        if self._still is None or self._still[0] != scale:
            self._still = scale, _merged(self._sprites(self._path.rest, scale, 3))
        return self._still[1]


@cached(4)
def die_image(sides: int, face: int, size_px: int, color: Color) -> Surface:
    """A still die without a shadow, filling a square of `size_px`. Callers must not draw on it."""
    side = max(1, size_px)
    resting = _resting(sides, face, ASKEW[sides][0] * 2)
    die = Painter(sides, color, fine=True).die(resting, (0, 0), 2 * side, samples=2).image
    die = pygame.transform.smoothscale(die, [max(1, length * side // max(die.size)) for length in die.size])
    image = blank((side, side))
    image.blit(die, die.get_rect(center=image.get_rect().center))
    return image


def prepare_dice() -> None:
    """Build every model now, instead of in the first frame that shows it. Optional."""
    for sides in SIDES:
        for fine in (True, False):
            mesh(sides, fine)


def _resting(sides: int, face: int, askew: float) -> Array:
    die = solid(sides)
    if face not in die.faces:
        raise ValueError(f"A d{sides} has no face {face}.")
    return Turn(UP, die.showing(face)).by(math.radians(askew))


def _merged(sprites: list[Sprite]) -> Sprite:
    boxes = [Rect((left, top), image.size) for image, left, top in sprites]
    whole = boxes[0].unionall(boxes)
    merged = blank(whole.size)
    merged.fblits((image, (left - whole.left, top - whole.top)) for image, left, top in sprites)
    return Sprite(merged, whole.left, whole.top)
