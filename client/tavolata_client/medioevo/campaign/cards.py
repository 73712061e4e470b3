"""The faces of Empire and Event cards, and the moment in which one is shown to the table."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface

from tavolata.medioevo.campaign.board import EventCard
from tavolata.medioevo.campaign.cards import EMPIRE
from tavolata.medioevo.campaign.events import CardPlayed, CardsDrawn, EventRevealed
from tavolata.medioevo.campaign.names import EmpireCard
from tavolata_client.locale import language, t
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.campaign import wording
from tavolata_client.ui import images
from tavolata_client.ui.cache import cached
from tavolata_client.ui.canvas import LINE_SPACING, Canvas, Point, box_at
from tavolata_client.ui.motion import between, clamp, ease_in_out, ease_out, is_reduced, lerp
from tavolata_client.ui.theme import Color

ASPECT = 1.4
MOMENT = FRect(240, 120, 1155, 785)
"""The part of the stage in which cards are shown."""

_CARD = FRect(0, 0, 380, 380 * ASPECT)
"""A face is laid out at this size, and scaled."""
_PICTURE = FRect(14, 14, 352, 293)
_INKS: dict[str, Color] = {"empire": (140, 30, 34), "event": (32, 58, 128)}
EVENT_BOX = FRect(MOMENT.left + 20, MOMENT.top + 4, 400, 400 * ASPECT)
_EMPIRE_WIDTH = 340
_UNLISTED = ("fair", "revolt", "pilgrimage", "tournament", "comet")
"""The Events that act on the whole map, whatever territories their backs list."""


def empire_face(card: EmpireCard, width: float, scale: float) -> Surface:
    return _face("empire", card, round(width * scale), language())


def event_face(card: EventCard, width: float, scale: float) -> Surface:
    face = _face("event", card.kind, round(width * scale), language())
    return _with_relic(card.kind, face.width, language()) if card.relic else face


def places_of(card: EventCard) -> tuple[str, ...]:
    """The territories or seas that an Event strikes."""
    return () if card.kind in _UNLISTED else card.seas if card.kind == "storm" else card.territories


@cached(4)
def card_back(deck: str, pixels: int) -> Surface:
    size = pixels, round(pixels * ASPECT)
    back = images.blank(size)
    back.blit(images.picture(f"medioevo/cards/back-{deck}.jpg", size))
    images.round_corners(back, pixels // 40)
    return back


def draw_card_moment(
    canvas: Canvas, event: EventRevealed | CardPlayed | CardsDrawn, age: float, seconds: float, caption: str
) -> None:
    """The frame at `age` of a moment that lasts `seconds`. Under reduced motion it only fades in and out."""
    beat = min(0.35, seconds / 5)
    arrived, turned, left = (clamp((age - start) / beat) for start in (0, beat * 0.7, seconds - beat))
    show = partial(_draw_card, canvas, arrived=arrived, turned=turned, left=left)
    if isinstance(event, EventRevealed):
        box = EVENT_BOX
        show(box, "event", partial(event_face, event.card))
        lines = [wording.place_name(place) for place in places_of(event.card)]
    else:
        cards = (event.card,) if isinstance(event, CardPlayed) else event.cards or (None,) * event.count
        box = FRect(MOMENT.left + 20, MOMENT.top + 200, _EMPIRE_WIDTH, _EMPIRE_WIDTH * ASPECT)
        for index, card in enumerate(cards):
            show(box.move(index * (box.width + 16), 0), "empire", partial(empire_face, card) if card else None)
        lines = []
    _draw_slip(canvas, box, caption, lines, min(arrived if is_reduced() else turned, 1 - left))


def _draw_card(
    canvas: Canvas,
    box: FRect,
    deck: str,
    face: Callable[[float, float], Surface] | None,
    *,
    arrived: float,
    turned: float,
    left: float,
) -> None:
    alpha = min(clamp(arrived * (1 if is_reduced() else 3)), 1 - left)
    if is_reduced():
        arrived, turned, left = 1, 1, 0
    turn = ease_in_out(turned) if face else 0
    image = face(box.width, canvas.scale) if face and turn > 0.5 else card_back(deck, canvas.px(box.width))
    at: Point = between((MOMENT.centerx, MOMENT.bottom - box.height * 0.2), box.center, ease_out(arrived))
    zoom = lerp(0.3, 1, ease_out(arrived)) * lerp(1, 0.8, left)
    width = box.width * zoom * abs(math.cos(math.pi * turn))
    if width < box.width:
        image = pygame.transform.smoothscale(image, canvas.size_of(box_at(at, width, box.height * zoom)))
    else:
        canvas.glow(box.move(0, 6), (20, 10, 4, 170), 14, 18, alpha)
    canvas.image(image, at, alpha=alpha)


def _draw_slip(canvas: Canvas, card: FRect, caption: str, places: list[str], alpha: float) -> None:
    """Under a card: the caption, and places in two columns."""
    heading = canvas.wrap(caption, 26, card.width - 30, "bold")[:2]
    rows = math.ceil(len(places) / 2)
    if alpha <= 0 or not (heading or rows):
        return
    box = FRect(card.left, card.bottom + 8, card.width, 20 + 32 * len(heading) + 30 * rows)
    canvas.panel(box, palette.WOOD, palette.GILT, 12, alpha=alpha)
    for row, words in enumerate(heading):
        at = box.centerx, box.top + 26 + 32 * row
        canvas.text(words, at, 26, palette.GILT, face="bold", width=box.width - 30, alpha=alpha)
    for index, name in enumerate(places):
        at = box.left + box.width * (0.26 + 0.48 * (index // rows)), box.bottom - 25 - 30 * (rows - 1 - index % rows)
        canvas.text(name, at, 24, palette.CREAM, width=box.width * 0.45, alpha=alpha)


@cached(4)
def _with_relic(kind: str, pixels: int, spoken: str) -> Surface:
    canvas = Canvas(_face("event", kind, pixels, spoken).copy(), pixels / _CARD.width)
    medal = box_at((_PICTURE.right - 52, _PICTURE.top + 52), 96, 96)
    canvas.panel(medal, _INKS["event"], palette.GILT, 48, 4)
    canvas.icon("medioevo/icons/relic", medal.center, 78)
    return canvas.surface


@cached(24)
def _face(deck: str, name: str, pixels: int, _language: str) -> Surface:
    canvas = Canvas(images.blank((pixels, round(pixels * ASPECT))), pixels / _CARD.width)
    ink = _INKS[deck]
    canvas.panel(_CARD, palette.PARCHMENT, ink, 16, 5)
    canvas.image(images.picture(f"medioevo/cards/{name}.jpg", canvas.size_of(_PICTURE)), _PICTURE.center)
    if deck == "empire":
        title, text = wording.card_name(name), wording.card_text(name)
        when = next(phase for card, phase in EMPIRE.played_in.items() if card == name)
        foot = box_at((_CARD.centerx, _CARD.bottom - 22), 200, 40)
        canvas.panel(foot, ink, None, 10)
        canvas.text(t(f"medioevo.played_in.{when}"), foot.center, 28, palette.CREAM, face="bold", width=184)
        bottom = foot.top - 4
    else:
        title, text, bottom = wording.event_name(name), wording.event_text(name), _CARD.bottom - 16
    ribbon = box_at((_CARD.centerx, _PICTURE.bottom + 20), _PICTURE.width, 54)
    canvas.panel(ribbon, ink, palette.GILT, 8, 3)
    canvas.text(title, ribbon.center, 36, palette.CREAM, face="medioevo", width=ribbon.width - 24)
    room = FRect(22, ribbon.bottom + 4, _CARD.width - 44, bottom - ribbon.bottom - 4)
    heights = {size: len(canvas.wrap(text, size, room.width)) * size * LINE_SPACING for size in (32, 30, 28, 26, 24)}
    size = next((size for size, height in heights.items() if height <= room.height), 24)
    canvas.paragraph(text, (room.centerx, room.centery - heights[size] / 2), room.width, size, palette.SEPIA, "midtop")
    return canvas.surface
