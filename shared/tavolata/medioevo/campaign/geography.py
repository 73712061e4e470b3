"""Ways across the map."""

import heapq
from collections.abc import Container, Mapping, Sequence

from msgspec import Struct

from tavolata.medioevo.atlas import SEAS, TERRITORIES
from tavolata.medioevo.campaign.numbers import CAMPAIGN

MapPath = tuple[str, ...]

BORDERS = {place: territory.neighbours for place, territory in TERRITORIES.items()}
"""Straits included."""
SHORES = {place: territory.seas for place, territory in TERRITORIES.items()}
SEA_LANES = {zone: sea.neighbours for zone, sea in SEAS.items()}
COASTS = {zone: sea.coasts for zone, sea in SEAS.items()}
_ENTRY_COSTS = {
    place: CAMPAIGN.marches.rough_cost if territory.terrain in CAMPAIGN.marches.rough else 1
    for place, territory in TERRITORIES.items()
}
_ONE_EACH = dict.fromkeys((*TERRITORIES, *SEAS), 1)


class CostedPath(Struct, frozen=True, order=True, gc=False):
    cost: int
    path: MapPath


def ways_by_land(start: str, points: int, open_: Container[str]) -> dict[str, CostedPath]:
    """The cheapest way to every open territory within `points`, and to `start` itself."""
    return _ways(start, points, BORDERS, _ENTRY_COSTS, open_, ())


def ways_by_sea(start: str, zones: int, open_: Container[str], stops: Container[str] = ()) -> dict[str, CostedPath]:
    """A ship may enter one of `stops`, or leave it at the start, but not pass through."""
    return _ways(start, zones, SEA_LANES, _ONE_EACH, open_, stops)


def shortest_paths(start: str, open_: Container[str]) -> dict[str, MapPath]:
    """By the number of territories, whatever their ground."""
    return {place: way.path for place, way in _ways(start, len(BORDERS), BORDERS, _ONE_EACH, open_, ()).items()}


def nearest(start: str, places: Sequence[str]) -> str:
    """The closest of these territories over land, or as the crow flies from an island."""
    paths = shortest_paths(start, BORDERS)
    x, y = TERRITORIES[start].point

    def distance(place: str) -> tuple[int, float]:
        other_x, other_y = TERRITORIES[place].point
        return len(paths.get(place, BORDERS)), (other_x - x) ** 2 + (other_y - y) ** 2

    return min(places, key=distance)


def rounds_to(goals: Sequence[str], speed: int, open_: Container[str], *, afloat: bool) -> dict[str, int]:
    """From each place with a way, the rounds to the nearest goal. Points left over in a round are lost."""
    links, costs = (SEA_LANES, _ONE_EACH) if afloat else (BORDERS, _ENTRY_COSTS)
    # Searched backwards: a path splits into as few rounds from its end as from its start.
    found = dict.fromkeys(goals, 0)
    # Each entry is the rounds, and the points of the earliest of them, that it takes to enter a place and go on.
    frontier = sorted((1, costs[goal], goal) for goal in goals if costs[goal] <= speed)
    while frontier:
        rounds, spent, place = heapq.heappop(frontier)
        for before in links[place]:
            if before in found:
                continue
            found[before] = rounds
            if before in open_ and (cost := costs[before]) <= speed:
                fits = spent + cost <= speed
                heapq.heappush(frontier, (rounds, spent + cost, before) if fits else (rounds + 1, cost, before))
    return found


def _ways(
    start: str,
    points: int,
    links: Mapping[str, Sequence[str]],
    costs: Mapping[str, int],
    open_: Container[str],
    stops: Container[str],
) -> dict[str, CostedPath]:
    found: dict[str, CostedPath] = {}
    # Entering a place costs the same from every side, so the first way to reach it is the best.
    reached = {start}
    frontier: list[tuple[int, MapPath]] = [(0, (start,))]
    while frontier:
        spent, path = heapq.heappop(frontier)
        place = path[-1]
        found[place] = CostedPath(spent, path)
        if spent == points or (place in stops and place != start):
            continue
        for onward in links[place]:
            if onward not in reached and onward in open_ and (cost := spent + costs[onward]) <= points:
                reached.add(onward)
                heapq.heappush(frontier, (cost, (*path, onward)))
    return found
