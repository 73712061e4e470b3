"""The map's and the battlefield's own drawings, fitted to the reference's boxes."""

from dataclasses import dataclass

import pygame
from pygame import FRect, Surface

from tavolata.medioevo.campaign.board import EventCard
from tavolata.medioevo.campaign.names import EmpireCard, EventKind
from tavolata_client.features.reference.pictures import Icon
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign import cards
from tavolata_client.games.medioevo.campaign.map import badges, miniatures
from tavolata_client.platform.cache import cached
from tavolata_client.platform.canvas import Canvas
from tavolata_client.ui.dice import die_image

_COLORS = "england"
_OVERSIZE = 1.7
"""A figure has room around it for its other poses. It is drawn this much larger, and cropped."""


def icon(name: str) -> Icon:
    return Icon(art.icon(name))


@dataclass(frozen=True)
class MiniaturePicture:
    """A piece as it stands on the map."""

    name: str
    colors: str = _COLORS
    figure: str = ""

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        piece = f"pieces/{self.name}", self.colors, self.figure
        canvas.image(canvas.afford(miniatures.miniature, piece, canvas.px(min(box.size))), box.center)


@dataclass(frozen=True)
class FigurePicture:
    """A piece as it stands in a battle."""

    kind: str

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        canvas.image(canvas.afford(_figure, self.kind, canvas.px(min(box.size))), box.center)


@dataclass(frozen=True)
class DiePicture:
    sides: int

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        side = canvas.px(min(box.size))
        canvas.image(die_image(self.sides, self.sides, side, palette.LIVERIES[_COLORS].main), box.center)


@dataclass(frozen=True)
class BadgePicture:
    """A garrison."""

    vf: int
    capital: bool = False

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        height = canvas.px(min(box.height, box.width / 2))
        canvas.image(badges.badge(_COLORS, self.vf, self.capital, height, arms=True), box.center)


@dataclass(frozen=True)
class EmpireFace:
    card: EmpireCard

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        canvas.image(cards.empire_face(self.card, _card_width(box), canvas.scale), box.center)


@dataclass(frozen=True)
class EventFace:
    kind: EventKind

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        card = EventCard(kind=self.kind, relic=False, territories=())
        canvas.image(cards.event_face(card, _card_width(box), canvas.scale), box.center)


@dataclass(frozen=True)
class CardBack:
    deck: str

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        canvas.image(canvas.afford(cards.card_back, self.deck, canvas.px(_card_width(box))), box.center)


def _card_width(box: FRect) -> float:
    return min(box.width, box.height / cards.ASPECT)


@cached(4)
def _figure(kind: str, side: int) -> Surface:
    large = round(side * _OVERSIZE)
    image = art.dressed(f"{kind}/idle-0", _COLORS, (large, large))
    image = image.subsurface(image.get_bounding_rect())
    return pygame.transform.smoothscale_by(image, side / max(image.size))
