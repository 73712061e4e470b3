"""These props are shared by the scenes of the campaign and the duel."""

from functools import cache

from pygame import Surface

from tavolata_client.features.explainer.scene import PICTURE, draw_label, since
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.platform import images
from tavolata_client.platform.cache import cached
from tavolata_client.platform.canvas import Canvas, Point
from tavolata_client.ui.dice import Throw
from tavolata_client.ui.motion import is_reduced

X, Y = PICTURE.center
GROUND = PICTURE.bottom - 130
_FRAMES_A_SECOND = {"run": 13, "attack": 7}
_ROLLS = ((8, 7, "red", -1), (6, 3, "blue", 1))
"""Each roll has its die, its face, its livery and its side of the picture."""


def draw_ground(canvas: Canvas, picture: str) -> None:
    canvas.image(images.framed(picture, canvas.size_of(PICTURE), canvas.px(28)), PICTURE.center)
    canvas.panel(PICTURE, None, palette.GILT, 28, 5)


def draw_figure(
    canvas: Canvas, kind: str, colors: str, feet: Point, age: float, pose: str = "idle", size: float = 1.3
) -> None:
    """The blue side faces left."""
    frame = 0 if is_reduced() else int(age * _FRAMES_A_SECOND.get(pose, 5)) % art.frame_counts(kind)[pose]
    picture = art.figure(art.Costume(kind, colors, size, colors == "blue"), pose, frame, canvas.scale)
    canvas.blit(picture, (feet[0], feet[1] + art.BASELINE * size), "midbottom")


def draw_piece(canvas: Canvas, path: str, colors: str, at: Point, size: float, alpha: float = 1.0) -> None:
    canvas.image(_dressed(path, colors, canvas.px(size)), at, alpha=alpha)


@cached(8)
def _dressed(path: str, colors: str, size: int) -> Surface:
    return art.dressed(path, colors, (size, size))


def draw_roll(canvas: Canvas, age: float) -> None:
    """The larger army throws the larger die, and the difference is dealt as damage."""
    draw_ground(canvas, "medioevo/grounds/plains.jpg")
    struck = 4.2 < age < 5.4
    for index, kind in enumerate(("archer", "heavy", "knight")):
        feet = X - 780 + 130 * index + 70 * (kind == "knight"), GROUND + 30 * index
        draw_figure(canvas, kind, "red", feet, age, "attack" if struck else "cheer" if age > 6 else "idle")
    for index, kind in enumerate(("archer", "light", "heavy", "light")):
        pose = "hit" if struck else "idle"
        draw_figure(canvas, kind, "blue", (X + 780 - 120 * index, GROUND + 20 * index), age + index, pose)
    if age > 0.8:
        for throw in _throws():
            throw.draw(canvas, age - 0.8)
    high, low = (face for _, face, _, _ in _ROLLS)
    draw_label(canvas, f"{high} − {low} = {high - low}", (X, Y + 170), since(age, 3.2))


@cache
def _throws() -> list[Throw]:
    return [
        Throw(
            sides,
            face,
            (X + 600 * side, Y + 100),
            (X + 140 * side, Y - 10),
            size=190,
            color=palette.LIVERIES[colors].main,
            seed=face,
        )
        for sides, face, colors, side in _ROLLS
    ]
