"""These functions turn the campaign's board into a map, and one of its places into a plaque."""

import math
from collections.abc import Iterator, Sequence

from tavolata.medioevo.atlas import TERRITORIES
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import PIECES
from tavolata_client.base.translations import t
from tavolata_client.phones.blocks import Sign
from tavolata_client.phones.map import MapPlace, MapPower, PlaqueBlock
from tavolata_client.platform.theme import hex_of
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.campaign.drafts import MAP, select_id
from tavolata_client.prompts.medioevo.campaign.pieces import Miniature, event_in, pieces_in
from tavolata_client.prompts.medioevo.liveries import ink_on, livery_of
from tavolata_client.prompts.prompt import Option

_HEARTLAND = 450
"""The map opens on the lands within this many map units of the Capital."""
_UNSOLD = ("king", "khan", "pirates", "relic", "siege", "card", "toll")
"""These marks have no name in the shop."""


def powers(view: View, names: Sequence[str]) -> tuple[MapPower, ...]:
    """The barbarians come after the seats."""
    seats = [*enumerate(names), (None, wording.realm_name(view, None))]
    liveries = [(name, livery_of(view, seat)) for seat, name in seats]
    return tuple(MapPower(name, hex_of(one.main), hex_of(ink_on(one.main)), one.arms) for name, one in liveries)


def places(view: View) -> Iterator[MapPlace]:
    """Each place comes with the option that selects it."""
    capitals = {player.capital for player in view.players if not player.eliminated}
    for place in (*view.lands, *view.seas):
        option = Option(select_id(place), wording.place_name(place), MAP)
        marks = tuple(map(_mark, pieces_in(view, place)))
        if land := view.lands.get(place):
            owned, power = land.owner is not None, len(view.players) if land.owner is None else land.owner
            yield MapPlace(place, option, power, owned, str(land.army.vf), place in capitals, marks)
        else:
            yield MapPlace(place, option, marks=marks)


def heartland(view: View) -> tuple[str, ...]:
    """Far conquests are left out, or the map would open too far off to be read."""
    if view.seat is None:
        return ()
    lands, capital = queries.lands_of(view, view.seat), TERRITORIES[view.players[view.seat].capital].point
    return tuple(land for land in lands if math.dist(TERRITORIES[land].point, capital) < _HEARTLAND) or tuple(lands)


def plaque(view: View, place: str, names: Sequence[str], close: Option) -> PlaqueBlock:
    facts: list[tuple[Sign, ...]] = []
    badge = None
    if land := view.lands.get(place):
        owner = wording.realm_name(view, None) if land.owner is None else names[land.owner]
        badge = Sign(owner, wording.shield_of(view, land.owner))
        facts += [(Sign("", text=owner),), *_land_facts(view, place)]
    facts += ((_mark(piece),) for piece in pieces_in(view, place))
    if event := event_in(view, place):
        facts.append((Sign("", text=wording.event_name(event)),))
    return PlaqueBlock("place", tuple(facts), wording.place_name(place), badge, close)


def _land_facts(view: View, place: str) -> Iterator[tuple[Sign, ...]]:
    army, territory = view.lands[place].army, TERRITORIES[place]
    ground = Sign(t(f"battle.ground.{territory.terrain}"), f"medioevo/icons/{territory.terrain}")
    yield Sign("", "medioevo/icons/strength", t("table.vf", vf=army.vf)), ground
    for piece in PIECES if queries.troops_of(view).by_piece else ():
        if count := army.count(piece):
            yield (Sign(wording.piece_name(piece), f"medioevo/icons/{piece}", f"×{count}"),)
    for key, goods in (("sells", territory.offers), ("buys", territory.demands)):
        if wares := [Sign(wording.good_name(good), f"medioevo/goods/{good}") for good in goods]:
            yield Sign("", text=t(f"table.{key}")), *wares


def _mark(piece: Miniature) -> Sign:
    picture, colors, figure = piece
    path = picture.partition("+")[0]
    kind = "toll" if path.startswith("shields/") else path.rpartition("/")[2]
    item = {"merchant": "merchant-ship", "mosque": "cathedral"}.get(kind, kind)
    name = t(f"phone_map.mark.{kind}") if kind in _UNSOLD else wording.item_name(item)
    return Sign(name, f"medioevo/{path}~{colors}", figure)
