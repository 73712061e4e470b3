"""The pieces that stand on the map, and the badge that shows an army."""

from string import ascii_uppercase

from pygame import FRect, Surface

from tavolata.medioevo.armies import Army
from tavolata.medioevo.atlas import REALMS, TERRITORIES
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Captain
from tavolata.medioevo.campaign.modules.pirates import controller
from tavolata.medioevo.campaign.names import FORTIFICATIONS, SETTLEMENTS
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import PIECES
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.battle import art
from tavolata_client.medioevo.campaign.cards import places_of
from tavolata_client.medioevo.campaign.wording import colors_of
from tavolata_client.ui import images, text, theme
from tavolata_client.ui.cache import cached
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.theme import Color

Miniature = tuple[str, str, str]
"""A picture under `sprites/medioevo/`, whose it is, and a figure to write on it.

A picture can wear an icon at its shoulder: `pieces/captain+relic`.
"""
CAPTAIN, KING, KHAN = "pieces/captain", "pieces/king", "pieces/khan"
PIRATES, RELIC = "pieces/pirates", "pieces/relic"
_MEDALS = {CAPTAIN: (255, 255, 255), KING: (255, 226, 120), KHAN: (255, 150, 120)}
_PIRACY = 10
_LASTING = ("famine", "flood", "harvest", "storm")


def event_in(view: View, place: str) -> str | None:
    """This round's Event, if it is in force here."""
    card = view.event
    return card.kind if card and card.kind in _LASTING and place in places_of(card) else None


def captain_piece(*captains: Captain) -> str:
    """The picture of one captain, or of several who ride together."""
    path = KING if any(captain.king for captain in captains) else CAPTAIN
    return path + "+relic" * any(captain.relics for captain in captains)


def is_captain(piece: Miniature) -> bool:
    return piece[0].startswith((CAPTAIN, KING))


def pieces_in(view: View, place: str) -> list[Miniature]:
    """Those that matter most come first, for when there is not room for all."""
    present = [captain for captain in view.captains.values() if queries.place_of(view, captain.at) == place]
    present.sort(key=lambda captain: (not captain.king, not captain.relics))
    found = [(captain_piece(captain), colors_of(view, captain.seat), str(captain.level)) for captain in present]
    found += _strangers_in(view, place)
    if event_in(view, place):
        found.append(("icons/card", "barbarians", "!"))
    if land := view.lands.get(place):
        owner = colors_of(view, land.owner)
        if siege := view.sieges.get(place):
            found.append(("pieces/siege", colors_of(view, siege.seat), ""))
        built = [*FORTIFICATIONS[: land.fortification][-1:], *SETTLEMENTS[: land.settlement][-1:]]
        realm = REALMS.get(TERRITORIES[place].realm if land.owner is None else view.players[land.owner].realm)
        temple = "mosque" if realm and realm.mosque else "cathedral"
        built_up = [f"{temple}+relic", *built] if land.enshrined else [*built, *[temple] * land.cathedral]
        found += [(f"pieces/{piece}", owner, "") for piece in (*built_up, *land.engines.pieces())]
    elif _PIRACY in view.options.modules and (lord := controller(view, place)) is not None:
        found.append((f"shields/{colors_of(view, lord)}+toll", colors_of(view, lord), ""))
    for galley in view.galleys.values():
        if galley.at == place:
            found.append(("pieces/galley", colors_of(view, galley.seat), str(galley.army.vf or "")))
    for transport in view.transports.values():
        if transport.at == place:
            found.append((f"pieces/{transport.kind.removesuffix('-ship')}", colors_of(view, transport.seat), ""))
    return found


def _strangers_in(view: View, place: str) -> list[Miniature]:
    """What belongs to no player."""
    found = [(KHAN, "barbarians", "")] if place in view.khans.values() else []
    if fleet := view.pirates.get(place):
        found.append((PIRATES + "+bribe" * (fleet.paid_by is not None), "barbarians", str(fleet.galleys)))
    if lying := view.relics.get(place):
        count = lying.untouched + lying.dropped
        found.append((RELIC, "barbarians", str(count) if count > 1 else ""))
    return found


@cached(8)
def miniature(piece: Miniature, size: int) -> Surface:
    picture, colors, figure = piece
    path, _, worn = picture.partition("+")
    image = art.dressed(path, colors, (size, size))
    if path in _MEDALS:
        # On a medal, to be found at a glance among towns and carts.
        medal = images.rounded((size, size), size // 2, _MEDALS[path], palette.SEPIA, size / 12).copy()
        medal.blit(image)
        image = medal
    if worn:
        sign = images.icon(art.icon(worn), round(size * 0.52), None)
        image.blit(sign, sign.get_rect(bottomleft=(0, size)))
    if figure:
        number = text.line(figure, "bold", max(12, round(size * 0.42)), palette.CREAM)
        plate = images.rounded((number.width + size // 6, round(size * 0.46)), size // 6, palette.SEPIA, None, 0)
        corner = plate.get_rect(bottomright=(size, size))
        image.blit(plate, corner)
        image.blit(number, number.get_rect(center=corner.center))
    return image


@cached(4)
def badge(colors: str, vf: int, capital: bool, height: int, *, arms: bool, team: int | None = None) -> Surface:
    """A garrison's VF, beside its owner's shield, which is small unless there is room for full `arms`.

    A Capital's is edged in gold. An alliance's bears its letter.
    """
    livery = palette.LIVERIES[colors]
    number = text.line(str(vf), "bold", round(height * 0.74), palette.ink_on(livery.main))
    shield = 0 if colors == "barbarians" else height if arms else round(height * 0.76)
    inset = round(shield * (0.82 if arms else 0.66))
    width, tab = max(height, number.width + height // 3) + inset, round(height * 0.62) * (team is not None)
    canvas = Canvas(images.blank((width + tab, height)), 1)
    box = FRect(inset / 2, 0, width - inset / 2, height)
    if team is not None:
        flag = FRect(width - tab, height * 0.08, 2 * tab, height * 0.84)
        canvas.panel(flag, theme.SEAT_COLORS[team], palette.SEPIA, height * 0.2, height / 14)
        canvas.text(ascii_uppercase[team], (width + tab * 0.42, box.centery), height * 0.7, theme.INK, face="bold")
    canvas.panel(
        box, livery.main, (255, 222, 110) if capital else palette.SEPIA, height * 0.3, height / (8 if capital else 14)
    )
    canvas.image(number, ((inset + box.right) / 2, box.centery))
    if inset:
        canvas.icon(livery.arms, (shield * 0.44, box.centery), shield)
    return canvas.surface


@cached(4)
def muster(army: Army, height: int) -> Surface:
    """How many pieces of each type an army has, the dearest first."""
    counts = {piece: army.count(piece) for piece in reversed(PIECES) if army.count(piece)}
    numbers = {
        piece: text.line(str(count), "bold", round(height * 0.72), palette.CREAM) for piece, count in counts.items()
    }
    edge, icon = height // 6, height - 2
    width = sum(icon + number.width + edge for number in numbers.values()) + edge
    image, x = images.rounded((width, height), height // 3, (88, 58, 36), palette.SEPIA, 1).copy(), edge
    for piece, number in numbers.items():
        image.blit(images.icon(art.icon(piece), icon, None), (x, 1))
        x = image.blit(number, number.get_rect(midleft=(x + icon, height // 2))).right + edge
    return image


def label_size(words: str, size: int) -> tuple[int, int]:
    width, height = text.extent(words, "bold", size)
    return width + 2 * _label_edge(size), height + 2 * _label_edge(size)


def _label_edge(size: int) -> int:
    return max(1, size // 12)


@cached(6)
def label(words: str, size: int, color: tuple[int, int, int]) -> Surface:
    """A name with a pale edge, to stand out from the chart."""
    ink, pale = (text.line(words, "bold", size, shade) for shade in (color, palette.PARCHMENT))
    edge, image = _label_edge(size), images.blank(label_size(words, size))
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
