"""Galaxy's book is illustrated with the table's own drawings, fitted to the reference's boxes."""

from pygame import FRect

from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.state import FULL_TABLEAU
from tavolata_client.base.translations import t
from tavolata_client.features.reference.book import Book
from tavolata_client.features.reference.pictures import draw_picture
from tavolata_client.games.galaxy.boards import BACKDROP
from tavolata_client.games.galaxy.cards.faces import ASPECT, action_face, back, face_for
from tavolata_client.games.galaxy.cards.power_icons import power_line
from tavolata_client.games.galaxy.sprites import turned
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.prompts.galaxy.reference import pictures
from tavolata_client.prompts.galaxy.reference.book import galaxy_shelves
from tavolata_client.prompts.reference.pictures import Painting

_LEGIBLE = 96
"""In a narrower box a card shows its picture alone, and a power its numeral."""


def galaxy_book() -> Book:
    return Book("galaxy", t("galaxy.name"), galaxy_shelves(), BACKDROP, "galaxy", theme.Skin())


@draw_picture.register
def _draw_card(picture: pictures.CardPicture, canvas: Canvas, box: FRect) -> None:
    if box.width < _LEGIBLE:
        draw_picture(Painting(picture.sprite), canvas, box)
    else:
        canvas.image(face_for(canvas, picture.card, _card_width(box)), box.center)


@draw_picture.register
def _draw_action(picture: pictures.ActionFace, canvas: Canvas, box: FRect) -> None:
    if box.width < _LEGIBLE:
        draw_picture(Painting(picture.sprite), canvas, box)
    else:
        canvas.image(action_face(picture.action, _card_width(box), canvas.scale), box.center)


@draw_picture.register
def _draw_power(power: pictures.PowerIcons, canvas: Canvas, box: FRect) -> None:
    if box.width < _LEGIBLE:
        draw_picture(pictures.numeral(CARDS[power.card].powers[power.index].row), canvas, box)
        return
    height = min(box.height * 0.6, box.width / 4, 96)
    line = canvas.afford(power_line, power.card, power.index, canvas.px(height), canvas.px(box.width))
    canvas.image(line, box.center)


@draw_picture.register
def _draw_deck(_: pictures.DeckPicture, canvas: Canvas, box: FRect) -> None:
    width = round(_card_width(box) * 0.84)
    for layer in (1, 0, -1):
        shift = layer * width / 14
        canvas.image(canvas.afford(back, width, canvas.scale), (box.centerx + shift, box.centery + shift))


@draw_picture.register
def _draw_discards(_: pictures.DiscardsPicture, canvas: Canvas, box: FRect) -> None:
    card = canvas.afford(back, round(_card_width(box) * 0.78), canvas.scale)
    for angle in (38, -24, 8):
        canvas.image(turned(card, angle), box.center)


@draw_picture.register
def _draw_tableau(_: pictures.TableauPicture, canvas: Canvas, box: FRect) -> None:
    """The tableau is more than half full."""
    columns, color = 4, theme.SEAT_COLORS[1]
    across, rows = min(box.size) / columns, FULL_TABLEAU // columns
    for place in range(FULL_TABLEAU):
        row, column = divmod(place, columns)
        at = box.centerx + (column - (columns - 1) / 2) * across, box.centery + (row - (rows - 1) / 2) * across * 1.3
        fill = color if place <= FULL_TABLEAU / 2 else None
        canvas.panel(box_at(at, across * 0.84, across * 1.14), fill, color, across / 8)


def _card_width(box: FRect) -> int:
    return round(min(box.width, box.height / ASPECT))
