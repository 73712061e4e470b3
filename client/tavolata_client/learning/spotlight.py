"""Lights up what the coach is talking about, and points at what is to be pressed."""

from collections.abc import Sequence

from pygame import FRect, Rect, Surface

from tavolata_client.locale import t
from tavolata_client.ui import images, theme
from tavolata_client.ui.cache import cached
from tavolata_client.ui.canvas import SAFE, Canvas, box_at
from tavolata_client.ui.motion import pulse

COLOR = theme.GREEN
_RIM = 7
_TAG = 96, 38
_TIP = 20
_BOB = 8


def draw_lights(canvas: Canvas, boxes: Sequence[FRect], time: float, *, dimmed: bool) -> None:
    rings = [box.inflate(2 * _RIM, 2 * _RIM) for box in boxes]
    if dimmed:
        _dim_around(canvas, [ring.inflate(-8, -8) for ring in rings])
    for ring in rings:
        # In steps, or a box that moves would make a new picture in every frame.
        ring = box_at(ring.center, round(ring.width / 4) * 4, round(ring.height / 4) * 4)
        canvas.panel(ring.inflate(6, 6), None, theme.INK, 19, 11)
        canvas.panel(ring, None, COLOR, 16, 5, alpha=0.7 + 0.3 * pulse(time))


def pointer_box(thing: FRect) -> FRect:
    """Above the thing, or below it at the top of the screen."""
    box = FRect(0, 0, _TAG[0], _TAG[1] + _TIP + _BOB).move_to(midbottom=(thing.centerx, thing.top - _RIM))
    return box if box.top >= SAFE.top else box.move_to(top=thing.bottom + _RIM)


def draw_pointer(canvas: Canvas, thing: FRect, time: float, pinned: str) -> None:
    """`pinned` names a thing that bears no words of its own."""
    room = pointer_box(thing)
    above = room.top < thing.top
    room.y += _BOB * pulse(time) * (1 if above else -1)
    tag = box_at(room.center, *_TAG).move_to(**{"top": room.top} if above else {"bottom": room.bottom})
    tip = _tip(canvas.px(_TIP), pointing_down=above)
    canvas.panel(tag, COLOR, theme.INK, 19, 3)
    canvas.image(tip, (tag.centerx, tag.bottom - 4 if above else tag.top + 4), "midtop" if above else "midbottom")
    canvas.text(t("learn.here"), tag.center, 24, theme.INK, face="bold", width=tag.width - 12)
    if pinned:
        label = box_at(thing.center, canvas.text_width(pinned, 24, "bold") + 24, 36).clamp(SAFE)
        canvas.panel(label, theme.faded(theme.INK, 0.9), COLOR, 10)
        canvas.text(pinned, label.center, 24, face="bold")


@cached(1)
def _tip(height: int, *, pointing_down: bool) -> Surface:
    points = "0,0 30,0 15,20" if pointing_down else "0,20 30,20 15,0"
    return images.svg(
        f'<polygon points="{points}" {images.paint("fill", COLOR)}/>', (30, 20), (height * 3 // 2, height)
    )


def _dim_around(canvas: Canvas, boxes: Sequence[FRect]) -> None:
    surface = canvas.surface
    holes = [Rect(canvas.to_pixels(box.topleft), canvas.size_of(box)).clip(surface.get_rect()) for box in boxes]
    kept = [(surface.subsurface(hole).copy(), hole) for hole in holes if hole]
    canvas.dim(0.45)
    surface.blits(kept)
