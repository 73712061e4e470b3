"""These functions say which pieces stand in a place, for any map to draw."""

from tavolata.medioevo.atlas import REALMS, TERRITORIES
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Captain, EventCard
from tavolata.medioevo.campaign.modules.pirates import controller
from tavolata.medioevo.campaign.names import FORTIFICATIONS, PIRACY, SETTLEMENTS
from tavolata.medioevo.campaign.view import View
from tavolata_client.prompts.medioevo.wording import colors_of

Miniature = tuple[str, str, str]
"""A picture under `sprites/medioevo/`, whose it is, and a figure to write on it.

A picture can wear an icon at its shoulder: `pieces/captain+relic`.
"""
CAPTAIN, KING, KHAN = "pieces/captain", "pieces/king", "pieces/khan"
PIRATES, RELIC = "pieces/pirates", "pieces/relic"
_UNLISTED = ("fair", "revolt", "pilgrimage", "tournament", "comet")
"""The Events that act on the whole map, whatever territories their backs list."""
_LASTING = ("famine", "flood", "harvest", "storm")


def places_of(card: EventCard) -> tuple[str, ...]:
    """The territories or seas that an Event strikes."""
    return () if card.kind in _UNLISTED else card.seas if card.kind == "storm" else card.territories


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
    elif PIRACY in view.options.modules and (lord := controller(view, place)) is not None:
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
