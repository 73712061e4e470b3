"""Ways across the map."""

import heapq
from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from tavolata.medioevo.atlas import SEAS, TERRITORIES
from tavolata.medioevo.campaign.numbers import CAMPAIGN

Path = tuple[str, ...]

BORDERS = {place: territory.neighbours for place, territory in TERRITORIES.items()}
"""Straits included."""
SHORES = {place: territory.seas for place, territory in TERRITORIES.items()}
SEA_LANES = {zone: sea.neighbours for zone, sea in SEAS.items()}
COASTS = {zone: sea.coasts for zone, sea in SEAS.items()}
_ROUGH = {place for place, territory in TERRITORIES.items() if territory.terrain in CAMPAIGN.marches.rough}


class Way(NamedTuple):
    cost: int
    path: Path


def entry_cost(place: str) -> int:
    return CAMPAIGN.marches.rough_cost if place in _ROUGH else 1


def ways_by_land(start: str, points: int, open_: Container[str]) -> dict[str, Way]:
    """The cheapest way to every open territory within `points`, and to `start` itself."""
    return _ways(start, points, BORDERS, entry_cost, open_, ())


def ways_by_sea(start: str, zones: int, open_: Container[str], stops: Container[str] = ()) -> dict[str, Way]:
    """A ship may enter one of `stops`, or leave it at the start, but not pass through."""
    return _ways(start, zones, SEA_LANES, lambda _: 1, open_, stops)


def shortest_paths(start: str, open_: Container[str]) -> dict[str, Path]:
    """By the number of territories, whatever their ground."""
    return {place: way.path for place, way in _ways(start, len(BORDERS), BORDERS, lambda _: 1, open_, ()).items()}


def nearest(start: str, places: Sequence[str]) -> str:
    """The closest of these territories over land, or as the crow flies from an island."""
    paths = shortest_paths(start, BORDERS)
    x, y = TERRITORIES[start].point

    def distance(place: str) -> tuple[int, float]:
        other_x, other_y = TERRITORIES[place].point
        return len(paths.get(place, BORDERS)), (other_x - x) ** 2 + (other_y - y) ** 2

    return min(places, key=distance)


def _ways(
    start: str,
    points: int,
    links: Mapping[str, Sequence[str]],
    cost_of: Callable[[str], int],
    open_: Container[str],
    stops: Container[str],
) -> dict[str, Way]:
    found: dict[str, Way] = {}
    frontier = [Way(0, (start,))]
    while frontier:
        way = heapq.heappop(frontier)
        place = way.path[-1]
        if place in found:
            continue
        found[place] = way
        if way.cost == points or (place in stops and place != start):
            continue
        for onward in links[place]:
            if onward in open_ and onward not in found and (cost := way.cost + cost_of(onward)) <= points:
                heapq.heappush(frontier, Way(cost, (*way.path, onward)))
    return found
