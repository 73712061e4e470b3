"""The pieces that stand on the map, and the badge that shows an army."""

from pygame import FRect, Surface

from tavolata.medioevo.atlas import REALMS, TERRITORIES
from tavolata.medioevo.campaign.names import FORTIFICATIONS, SETTLEMENTS
from tavolata.medioevo.campaign.view import View
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.battle import art
from tavolata_client.medioevo.campaign.cards import places_of
from tavolata_client.medioevo.campaign.wording import colors_of
from tavolata_client.ui import images, text
from tavolata_client.ui.cache import cached
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.theme import Color

Miniature = tuple[str, str, str]
"""A picture under `sprites/medioevo/`, whose it is, and a figure to write on it."""
CAPTAIN = "pieces/captain"
_LASTING = ("famine", "flood", "harvest", "storm")


def event_in(view: View, place: str) -> str | None:
    """This round's Event, if it is in force here."""
    card = view.event
    return card.kind if card and card.kind in _LASTING and place in places_of(card) else None


def pieces_in(view: View, place: str) -> list[Miniature]:
    """Those that matter most come first, for when there is not room for all."""
    found: list[Miniature] = [
        (CAPTAIN, colors_of(view, captain.seat), str(captain.level))
        for captain in view.captains.values()
        if place == (view.galleys[captain.at].at if captain.at in view.galleys else captain.at)
    ]
    if event_in(view, place):
        found.append(("icons/card", "barbarians", "!"))
    if land := view.lands.get(place):
        owner = colors_of(view, land.owner)
        if siege := view.sieges.get(place):
            found.append(("pieces/siege", colors_of(view, siege.seat), ""))
        built = [*FORTIFICATIONS[: land.fortification][-1:], *SETTLEMENTS[: land.settlement][-1:]]
        realm = REALMS.get(TERRITORIES[place].realm if land.owner is None else view.players[land.owner].realm)
        temple = ["mosque" if realm and realm.mosque else "cathedral"] * land.cathedral
        found += [(f"pieces/{piece}", owner, "") for piece in (*built, *temple, *land.engines.pieces())]
    for galley in view.galleys.values():
        if galley.at == place:
            found.append(("pieces/galley", colors_of(view, galley.seat), str(galley.army.vf or "")))
    for transport in view.transports.values():
        if transport.at == place:
            found.append((f"pieces/{transport.kind.removesuffix('-ship')}", colors_of(view, transport.seat), ""))
    return found


@cached(16)
def miniature(piece: Miniature, size: int) -> Surface:
    path, colors, figure = piece
    image = art.dressed(path, colors, (size, size))
    if path == CAPTAIN:
        # On a white medal, to be found at a glance among towns and carts.
        medal = images.rounded((size, size), size // 2, (255, 255, 255), palette.SEPIA, size / 12).copy()
        medal.blit(image)
        image = medal
    if figure:
        number = text.line(figure, "bold", max(12, round(size * 0.42)), palette.CREAM)
        plate = images.rounded((number.width + size // 6, round(size * 0.46)), size // 6, palette.SEPIA, None, 0)
        corner = plate.get_rect(bottomright=(size, size))
        image.blit(plate, corner)
        image.blit(number, number.get_rect(center=corner.center))
    return image


@cached(8)
def badge(colors: str, vf: int, capital: bool, height: int, *, arms: bool) -> Surface:
    """A garrison's VF, beside its owner's shield if there is room. A Capital's is edged in gold."""
    livery = palette.LIVERIES[colors]
    number = text.line(str(vf), "bold", round(height * 0.74), palette.ink_on(livery.main))
    inset = round(height * 0.82) if arms and colors != "barbarians" else 0
    canvas = Canvas(images.blank((max(height, number.width + height // 3) + inset, height)), 1)
    box = FRect(inset / 2, 0, canvas.surface.width - inset / 2, height)
    canvas.panel(
        box, livery.main, (255, 222, 110) if capital else palette.SEPIA, height * 0.3, height / (8 if capital else 14)
    )
    canvas.image(number, ((inset + box.right) / 2, box.centery))
    if inset:
        canvas.icon(livery.arms, (height * 0.44, box.centery), height)
    return canvas.surface


@cached(8)
def label(words: str, size: int, color: tuple[int, int, int]) -> Surface:
    """A name with a pale edge, to stand out from the chart."""
    ink, pale = (text.line(words, "bold", size, shade) for shade in (color, palette.PARCHMENT))
    edge = max(1, size // 12)
    image = images.blank((ink.width + 2 * edge, ink.height + 2 * edge))
    image.fblits((pale, (x * edge, y * edge)) for x in range(3) for y in range(3))
    image.blit(ink, (edge, edge))
    return image


@cached(2)
def tag(words: str, edge: Color, height: int) -> Surface:
    """A few characters beside a badge: the odds, or the armies being added."""
    written = text.line(words, "bold", round(height * 0.8), palette.CREAM)
    image = images.rounded((written.width + height // 2, height), height // 3, palette.WOOD, edge, height / 10).copy()
    image.blit(written, written.get_rect(center=image.get_rect().center))
    return image
