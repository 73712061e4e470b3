"""The reference draws each picture as large as fits a box. A game registers how its own are drawn."""

from functools import singledispatch

from pygame import FRect

from tavolata_client.platform import images, theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.prompts.reference.pictures import Icon, Illustration, SeatEmblems, Tag, ThinkingDots
from tavolata_client.ui.widgets import draw_dots, draw_emblem


@singledispatch
def draw_picture(picture: Illustration, canvas: Canvas, box: FRect) -> None:
    """A picture with no drawing of its own is its sprite, cropped to fill the box."""
    corner = canvas.px(min(box.size) / 12)
    canvas.image(canvas.afford(images.framed, picture.sprite, canvas.size_of(box), corner), box.center)


@draw_picture.register
def _draw_icon(icon: Icon, canvas: Canvas, box: FRect) -> None:
    canvas.icon(icon.name, box.center, min(box.size), theme.color_of(icon.tint) if icon.tint else None)


@draw_picture.register
def _draw_tag(tag: Tag, canvas: Canvas, box: FRect) -> None:
    side = min(box.size)
    canvas.panel(box_at(box.center, side, side * 0.82), theme.color_of(tag.color), None, side / 5)
    canvas.text(tag.letters, box.center, side * 0.62, theme.INK, face="bold")


@draw_picture.register
def _draw_emblems(_: SeatEmblems, canvas: Canvas, box: FRect) -> None:
    step = min(box.size) / 4
    for seat, (across, down) in enumerate(((-1, -1), (1, -1), (-1, 1), (1, 1))):
        draw_emblem(canvas, seat, (box.centerx + across * step, box.centery + down * step), step * 1.85)


@draw_picture.register
def _draw_thinking(_: ThinkingDots, canvas: Canvas, box: FRect) -> None:
    draw_dots(canvas, box.center, 1 / 3, theme.CYAN, min(box.size) / 4.5)
