"""The table's own drawings, fitted to the reference's boxes."""

from dataclasses import dataclass

from pygame import FRect

from tavolata.galaxy.actions import Action
from tavolata.galaxy.cards import CARDS, Row
from tavolata.galaxy.state import FULL_TABLEAU
from tavolata_client.features.reference.pictures import Painting, Tag
from tavolata_client.games.galaxy.cards.faces import ASPECT, action_face, back, face_for
from tavolata_client.games.galaxy.cards.power_icons import power_line
from tavolata_client.games.galaxy.sprites import turned
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.prompts.galaxy import palette
from tavolata_client.prompts.galaxy.symbols import NUMERALS

_LEGIBLE = 96
"""In a narrower box a card shows its picture alone, and a power its numeral."""


@dataclass(frozen=True)
class CardFace:
    card: str

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        if box.width < _LEGIBLE:
            Painting(f"galaxy/cards/{self.card}.jpg")(canvas, box)
        else:
            canvas.image(face_for(canvas, self.card, _card_width(box)), box.center)


@dataclass(frozen=True)
class ActionFace:
    action: Action

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        if box.width < _LEGIBLE:
            action_painting(self.action)(canvas, box)
        else:
            canvas.image(action_face(self.action, _card_width(box), canvas.scale), box.center)


@dataclass(frozen=True)
class PowerIcons:
    """One line of a card."""

    card: str
    index: int

    def __call__(self, canvas: Canvas, box: FRect) -> None:
        if box.width < _LEGIBLE:
            numeral(CARDS[self.card].powers[self.index].row)(canvas, box)
            return
        height = min(box.height * 0.6, box.width / 4, 96)
        line = canvas.afford(power_line, self.card, self.index, canvas.px(height), canvas.px(box.width))
        canvas.image(line, box.center)


def action_painting(action: Action) -> Painting:
    return Painting(f"galaxy/actions/{action}.jpg")


def numeral(row: Row) -> Tag:
    return Tag(NUMERALS[row], palette.ROW_COLORS[row])


def draw_deck(canvas: Canvas, box: FRect) -> None:
    width = round(_card_width(box) * 0.84)
    for layer in (1, 0, -1):
        shift = layer * width / 14
        canvas.image(canvas.afford(back, width, canvas.scale), (box.centerx + shift, box.centery + shift))


def draw_discards(canvas: Canvas, box: FRect) -> None:
    card = canvas.afford(back, round(_card_width(box) * 0.78), canvas.scale)
    for angle in (38, -24, 8):
        canvas.image(turned(card, angle), box.center)


def draw_tableau(canvas: Canvas, box: FRect) -> None:
    """A tableau that is more than half full."""
    columns, color = 4, theme.SEAT_COLORS[1]
    across, rows = min(box.size) / columns, FULL_TABLEAU // columns
    for place in range(FULL_TABLEAU):
        row, column = divmod(place, columns)
        at = box.centerx + (column - (columns - 1) / 2) * across, box.centery + (row - (rows - 1) / 2) * across * 1.3
        fill = color if place <= FULL_TABLEAU / 2 else None
        canvas.panel(box_at(at, across * 0.84, across * 1.14), fill, color, across / 8)


def _card_width(box: FRect) -> int:
    return round(min(box.width, box.height / ASPECT))
