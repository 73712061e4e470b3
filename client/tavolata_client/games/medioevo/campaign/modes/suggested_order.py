"""The next useful order of a turn, for a player who does not yet know what to look for."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from msgspec.structs import replace

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Attack, March, SeaAttack
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.modules.relics import relic_orders
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.chances import percent
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.modes import khan_watch
from tavolata_client.games.medioevo.campaign.modes import relic_orders as relics
from tavolata_client.games.medioevo.campaign.modes.attack_odds import Assault
from tavolata_client.games.medioevo.campaign.modes.royal_move import RoyalMove, affordable
from tavolata_client.prompts.medioevo.wording import place_name

_WORTH_ATTACKING = 0.75
_SAFE_MARGIN = 2
_VF_A_WALL = 5
_WORTH_MARCHING = 3


class SuggestedOrder(NamedTuple):
    order: Assault | March | relics.RelicOrder
    words: str


def next_order(view: View, chances: Mapping[Assault, float], *, complete: bool) -> SuggestedOrder | None:
    """A relic at hand; the Capital's defence; a likely attack; else, once all the odds are known, a useful march."""
    ideas = chain(_relics(view), _defence(view), _attacks(view, chances))
    ideas = chain(ideas, _errands(view), _advances(view)) if complete else ideas
    return next((idea for idea in ideas if _is_legal(view, idea)), None)


def march_with_all(view: View, origin: str, to: str) -> March:
    """Every captain and army, but for the least that holds a territory."""
    troops, held = queries.troops_of(view), queries.station(view, origin).army
    captains, army = tuple(queries.captains_at(view, origin)), troops.most_of(held, held.vf - (origin in view.lands))
    return March(origin, to, army.vf, captains, pieces=army if troops.by_piece else None)


def _is_legal(view: View, idea: SuggestedOrder) -> bool:
    order = idea.order
    return not queries.why_not(
        view, RoyalMove().order_for(view, affordable(view, order)) if isinstance(order, March) else order
    )


def _relics(view: View) -> Iterator[SuggestedOrder]:
    for order in relic_orders(view, view.mine):
        yield SuggestedOrder(order, relics.label_of(view, order, "advice"))


def _errands(view: View) -> Iterator[SuggestedOrder]:
    for captain, to, key in relics.errands(view):
        origin = view.captains[captain].at
        if not khan_watch.must_be_held(view, origin):
            yield SuggestedOrder(march_with_all(view, origin, to), t(key, place=place_name(to)))


def _defence(view: View) -> Iterator[SuggestedOrder]:
    if menace := khan_watch.menace(view):
        lands, capital = queries.free_lands(view, view.mine), menace.capital
        near = [origin for origin in lands if capital in queries.march_destinations(view, origin)]
        for march in sorted((march_with_all(view, origin, capital) for origin in near), key=lambda each: -each.vf):
            if march.vf >= _WORTH_MARCHING:
                yield SuggestedOrder(march, t("combat.khan.defend", place=place_name(capital)))


def _attacks(view: View, chances: Mapping[Assault, float]) -> Iterator[SuggestedOrder]:
    """The likely ones: on a khan first, and then the likeliest."""

    def on_a_khan(order: Assault) -> bool:
        return isinstance(order, Attack) and order.target in view.khans.values()

    likely = [order for order, chance in chances.items() if chance >= _WORTH_ATTACKING]
    for order in sorted(likely, key=lambda order: (not on_a_khan(order), -chances[order])):
        odds = percent(chances[order])
        if isinstance(order, SeaAttack):
            if order.rival is None:
                yield SuggestedOrder(order, t("combat.pirates.advice", odds=odds, po=ADVANCED.pirates.po))
        elif on_a_khan(order):
            yield SuggestedOrder(order, t("combat.khan.attack", odds=odds, po=ADVANCED.solo.khan_po))
        elif not khan_watch.must_be_held(view, view.captains[order.captain].at):
            yield SuggestedOrder(order, t("table.advice.attack", place=place_name(order.target), odds=odds))


def _advances(view: View) -> Iterator[SuggestedOrder]:
    for _, march in sorted(_marches(view), key=lambda found: -found[0]):
        # Cut down to the King's escort, it would no longer set up the attack.
        if affordable(view, march) == march:
            key = "table.advice.advance" if march.captains else "table.advice.gather"
            yield SuggestedOrder(march, t(key, place=place_name(march.to)))


def _marches(view: View) -> Iterator[tuple[float, March]]:
    """Those after which a captain with an attack left is well ahead of a neighbour, and by how much."""
    ready = [view.captains[name] for name in queries.captains_of(view, view.mine)]
    camps = {captain.at for captain in ready if captain.attacks}
    for origin in queries.free_lands(view, view.mine):
        march = replace(march_with_all(view, origin, origin), engines=view.lands[origin].engines)
        if march.vf < _WORTH_MARCHING or khan_watch.must_be_held(view, origin):
            continue
        for to in queries.march_destinations(view, origin):
            if to in view.lands and (origin in camps or (to in camps and not march.captains)):
                margin = _margin(view, to, march.vf + view.lands[to].army.vf - 1)
                if margin >= _SAFE_MARGIN and (origin not in camps or margin > _margin(view, origin, march.vf)):
                    yield margin, replace(march, to=to)


def _margin(view: View, place: str, vf: int) -> float:
    targets = [view.lands[target] for target in queries.attack_targets(view, place)]
    open_ = [land for land in targets if not queries.pacts_between(view, view.mine, land.owner)]
    return max((vf / (1 + land.army.vf + _VF_A_WALL * land.fortification) for land in open_), default=0)
