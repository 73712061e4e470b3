"""The next order of a Combat turn. Each one spends an attack, a march, a zone, a card or a relic, so the turn ends."""

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import Attack, EndTurn, March, Order, PlayCard
from tavolata.medioevo.campaign.bots.normal.evaluation import Evaluation
from tavolata.medioevo.campaign.bots.normal.fleet import sea_order
from tavolata.medioevo.campaign.bots.normal.forces import march, spare_army
from tavolata.medioevo.campaign.bots.normal.king import free_if_royal, withdrawal
from tavolata.medioevo.campaign.bots.normal.raids import SAFE, best_raid
from tavolata.medioevo.campaign.bots.normal.relics import errand
from tavolata.medioevo.campaign.geography import BORDERS
from tavolata.medioevo.campaign.marches import march_destinations, marches_left
from tavolata.medioevo.campaign.modules.relics import relic_orders

_WORTHWHILE = 0.2
"""In PO."""
_RICH = 1.0
"""A raid worth this much comes before a relic."""
_COLUMN = 4
"""Fewer VF than this are not worth a march."""


def next_order(outlook: Evaluation) -> Order:
    return next(iter(relic_orders(outlook.view, outlook.seat)), None) or free_if_royal(outlook, _order(outlook))


def _order(outlook: Evaluation) -> Order:
    view = outlook.view
    ready = [name for name in outlook.captains if view.captains[name].attacks and outlook.temperament.attacks]
    can_march = marches_left(view, outlook.seat) > 0
    best = best_raid(outlook, ready)
    errands = (errand(outlook, name) for name in outlook.captains if can_march and (not best or best.worth < _RICH))
    if trip := next(filter(None, errands), None):
        return trip
    if best and best.worth >= _WORTHWHILE:
        if isinstance(best.order, Attack) and best.win < SAFE and can_march:
            return _fetch(outlook, [view.captains[best.order.captain].at]) or best.order
        return best.order
    if regrouping := withdrawal(outlook, can_march=can_march) or (regroup(outlook, ready) if can_march else None):
        return regrouping
    if ready and not can_march and "forced-march" in view.me.hand:
        return PlayCard()
    return (sea_order(outlook) if outlook.temperament.attacks else None) or EndTurn()


def regroup(outlook: Evaluation, ready: list[str]) -> March | None:
    """Bring idle captains to the front and armies to them, and then to the towns that are in danger."""
    view = outlook.view
    for name in ready:
        # A King who has withdrawn stays where he is safe.
        withdrawn = view.captains[name].king and view.turns[outlook.seat].royal_march
        if not withdrawn and (advance := _to_the_front(outlook, name)):
            return advance
    camps = [view.captains[name].at for name in (outlook.captains if outlook.rounds_left else ready)]
    exposed = [place for place in outlook.lands if outlook.garrison(place) >= outlook.vf(place) + _COLUMN]
    last_stand = [place for place in exposed if outlook.solo and place == view.players[outlook.seat].capital]
    return _fetch(outlook, last_stand) or _fetch(outlook, camps) or _fetch(outlook, exposed)


def _fetch(outlook: Evaluation, posts: list[str]) -> March | None:
    """The largest idle army that can reach one of these territories."""
    view = outlook.view
    posts = [post for post in posts if post in outlook.lands]
    idle = [*outlook.lands, *holdings.galleys_of(view, outlook.seat)] if posts else []
    idle = [name for name in idle if outlook.vf(name) >= _COLUMN and not holdings.captains_at(view, name)]
    for origin in sorted(idle, key=outlook.spare, reverse=True):
        if outlook.spare(origin) < _COLUMN:
            break
        within = march_destinations(view, origin)
        army = spare_army(outlook, origin)
        if army.size and (reached := [post for post in posts if post in within]):
            engines = holdings.station(view, origin).engines
            return march(outlook, origin, min(reached, key=outlook.vf), army, (), engines)
    return None


def _to_the_front(outlook: Evaluation, captain: str) -> March | None:
    """Ashore, if he is afloat; otherwise nearer to something that could be attacked."""
    view = outlook.view
    at = view.captains[captain].at
    if at in view.lands and outlook.prey(at):
        return None
    distances = _distances_to_the_front(outlook)
    far = len(view.lands)
    camps = [camp for camp in march_destinations(view, at) if camp in view.lands]
    camp = min(camps, key=lambda place: distances.get(place, far), default=None)
    if camp is None or (at in view.lands and distances.get(camp, far) >= distances.get(at, far)):
        return None
    return march(outlook, at, camp, spare_army(outlook, at), (captain,), holdings.station(view, at).engines)


def _distances_to_the_front(outlook: Evaluation) -> dict[str, int]:
    reached = [place for place in outlook.lands if outlook.prey(place)]
    distances = dict.fromkeys(reached, 0)
    for place in reached:
        for onward in BORDERS[place]:
            if onward not in distances and onward in outlook.lands:
                distances[onward] = distances[place] + 1
                reached.append(onward)
    return distances
