"""Module 4: fetching the relics in its own land, and carrying them to a cathedral."""

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import March
from tavolata.medioevo.campaign.bots.normal.evaluation import Evaluation
from tavolata.medioevo.campaign.bots.normal.forces import march, spare_army
from tavolata.medioevo.campaign.geography import ways_by_land
from tavolata.medioevo.campaign.marches import march_destinations
from tavolata.medioevo.campaign.modules.relics import empty_shrines

_DETOUR = 4
"""The points of movement that a relic is worth while there is time to pass by later."""
_LAST_DETOUR = 8


def errand(outlook: Evaluation, captain: str) -> March | None:
    """A march that brings this captain nearer to a relic or, if he carries one, to a cathedral."""
    view = outlook.view
    at = view.captains[captain].at
    goals = [place for place in view.relics if place in outlook.lands]
    if view.captains[captain].relics:
        goals += [place for place in empty_shrines(view, outlook.seat) if place in outlook.lands]
    if not goals or at not in outlook.lands or at in outlook.besieging:
        return None
    ways = ways_by_land(at, _LAST_DETOUR if outlook.rounds_left <= 1 else _DETOUR, set(outlook.lands))
    way = min((ways[goal] for goal in goals if goal in ways), default=None)
    within = march_destinations(view, at)
    to = next((place for place in reversed(way.path) if place in within), None) if way else None
    if to is None:
        return None
    return march(outlook, at, to, spare_army(outlook, at), (captain,), holdings.station(view, at).engines)


def lacks_shrine(outlook: Evaluation) -> bool:
    carried = sum(outlook.view.captains[name].relics for name in outlook.captains)
    return carried > 0 and carried > len(empty_shrines(outlook.view, outlook.seat))
