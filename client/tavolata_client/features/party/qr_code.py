"""A QR code is drawn with a whole number of pixels to each square, so that it stays crisp in any window."""

import pygame
import segno
from pygame import FRect, Surface

from tavolata_client.platform import theme
from tavolata_client.platform.cache import cached
from tavolata_client.platform.canvas import Canvas

_QUIET_SQUARES = 4
_PAPER = (255, 255, 255)


def draw_qr_code(canvas: Canvas, text: str, box: FRect) -> None:
    canvas.fill(box.inflate(-16, -16), _PAPER)
    canvas.panel(box, None, _PAPER, 20, 14)
    canvas.image(_squares(text, canvas.px(box.width)), box.center)


@cached(4)
def _squares(text: str, room: int) -> Surface:
    """The picture leaves the quiet zone of `room` to the paper around it."""
    rows = segno.make_qr(text, error="l").matrix
    picture = Surface((len(rows), len(rows)), 0, 32)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            picture.set_at((x, y), theme.INK if dark else _PAPER)
    return pygame.transform.scale_by(picture, max(1, room // (len(rows) + 2 * _QUIET_SQUARES)))
