"""The eight emotes: a wooden playing piece, pulling faces."""

from pygame import Surface

from tavolata.protocol.party import Emote
from tavolata_client.platform import images
from tavolata_client.platform.cache import cached
from tavolata_client.platform.canvas import Canvas, Point

_INK, _TEAR, _SPARK, _GLOVE = "#2a1838", "#7fdcff", "#ffe680", "#fff8ee"
_PAWN = "M36 62A29 29 0 1 1 64 62Q66 76 78 86Q82 95 72 95H28Q18 95 22 86Q34 76 36 62Z"


def _line(path: str, color: str = _INK, width: float = 4) -> str:
    return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="round"/>'


def _shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}" stroke="{_INK}" stroke-width="2.5" stroke-linejoin="round"/>'


def _disc(x: float, y: float, radius: float, fill: str = _INK) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{_INK}" stroke-width="2.5"/>'


def _hand(x: float, y: float, tilt: float, *, left: bool = False) -> str:
    mitten = _shape("M-7 12Q-12 6 -15 -1Q-13 -6 -8 -1V-9Q-8 -16 1 -16Q9 -16 9 -9V5Q9 12 4 12Z", _GLOVE)
    fingers = _line("M-2 -14V-5M4 -14V-5", width=1.6)
    return f'<g transform="translate({x} {y}) rotate({tilt}) scale({-1 if left else 1} 1)">{mitten}{fingers}</g>'


_EYES = _disc(39, 33, 2.8) + _disc(61, 33, 2.8)
_GLAD_EYES = _line("M33 34Q39 26 45 34M55 34Q61 26 67 34")
_SMILE = _line("M39 45Q50 56 61 45")
_PICTURES: dict[Emote, tuple[str, tuple[str, ...]]] = {
    "hello": ("#ffce54", (_EYES, _SMILE, _hand(85, 58, 20), _line("M86 33Q94 35 97 42", _SPARK, 3))),
    "laugh": (
        "#ffab5c",
        (
            _line("M33 25L44 30L33 34M67 25L56 30L67 34"),
            _shape("M34 41H66Q64 59 50 59Q36 59 34 41Z", _INK),
            _shape("M41 55Q50 46 59 55Q50 62 41 55Z", "#ff7a8a"),
            _line("M13 22L6 17M12 35H4M87 22L94 17M88 35H96", _SPARK),
        ),
    ),
    "wow": (
        "#d696ff",
        (
            *(_disc(x, 31, 8.5, _GLOVE) + _disc(x, 31, 2.4) for x in (38, 62)),
            _disc(50, 51, 6.5),
            _line("M91 8V27M91 36V37", _SPARK, 6),
        ),
    ),
    "cry": (
        "#6f9cf5",
        (
            _line("M37 36V54M63 36V54", _TEAR, 7),
            _line("M31 32Q38 37 44 30M69 32Q62 37 56 30M43 52Q50 43 57 52"),
            _shape("M12 54Q24 72 12 74Q0 72 12 54ZM88 60Q100 78 88 80Q76 78 88 60Z", _TEAR),
        ),
    ),
    "angry": (
        "#ff6b5e",
        (
            _EYES,
            _line("M32 22L45 30M68 22L55 30"),
            _shape("M37 44H63V54H37Z", _GLOVE),
            _line("M44 44V54M50 44V54M56 44V54", width=1.6),
            _line("M14 26Q6 21 12 15Q17 10 9 5M86 26Q94 21 88 15Q83 10 91 5", _GLOVE),
        ),
    ),
    "applause": (
        "#82e68c",
        (
            _GLAD_EYES,
            _SMILE,
            _hand(39, 79, 22),
            _hand(61, 79, -22, left=True),
            _line("M20 66L12 60M16 77H6M80 66L88 60M84 77H94", _SPARK),
        ),
    ),
    "hurry": (
        "#5ae6cd",
        (
            _disc(43, 35, 2.6) + _disc(63, 35, 2.6),
            _line("M33 31H46M54 31H67M41 50L57 48"),
            _shape("M69 55H95Q95 69 85 75Q95 81 95 95H69Q69 81 79 75Q69 69 69 55Z", _GLOVE),
            _shape("M72 95L82 83L92 95ZM76 66H88L82 73Z", "#ffb02e"),
        ),
    ),
    "good-game": (
        "#ff8cbe",
        (
            _disc(39, 33, 2.8),
            _line("M55 34Q61 28 67 34"),
            _SMILE,
            _line("M69 63Q58 64 70 75M91 63Q102 64 90 75", "#ffce54", 3),
            _shape("M68 57H92Q92 78 83 81V88H90V95H70V88H77V81Q68 78 68 57Z", "#ffce54"),
        ),
    ),
}


@cached(2)
def picture(emote: Emote, size: int) -> Surface:
    paint, features = _PICTURES[emote]
    shine = _line("M28 24Q32 14 42 11", "#ffffff", 2.5)
    return images.svg(_shape(_PAWN, paint) + shine + "".join(features), (100, 100), (max(1, size), max(1, size)))


def draw_emote(canvas: Canvas, emote: Emote, at: Point, size: float, alpha: float = 1.0) -> None:
    canvas.image(picture(emote, canvas.px(size)), at, alpha=alpha)
