"""Trade routes: which pay best, and the trip that a transport on one makes this round."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from tavolata.medioevo.atlas import GOODS, TERRITORIES, Good
from tavolata.medioevo.campaign import commerce, holdings
from tavolata.medioevo.campaign.answers import Route, Trip
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.figures import market_prices, sale_bonuses, total
from tavolata.medioevo.campaign.geography import SHORES, ways_by_land, ways_by_sea
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.refusals import refusal_of

_LONGEST_LEG = 2
_HORIZON = 6
"""Routes are ranked by what they earn within this many rounds, so that a near one can beat a richer one."""


class Prospect(NamedTuple):
    route: Route
    profit: int
    """Florins a round, once under way with full loads."""
    approach: int
    """Rounds until the first purchase, this one included."""
    rounds: int
    """There and back."""
    out: dict[Good, int]
    """Bought at the route's `heading`."""
    back: dict[Good, int]


def best_routes(board: Board, transport: str, count: int = 5) -> list[Prospect]:
    carrier, hold, chart = board.transports[transport], commerce.capacity(board, transport), _Chart(board, transport)
    centres = [
        place
        for place in board.lands
        if TERRITORIES[place].centre and not refusal_of(commerce.check_open_market, board, carrier.seat, place)
    ]
    approaches = {centre: max(1, rounds) for centre in centres if (rounds := chart.rounds(carrier.at, centre)) >= 0}
    margins = {centre: _margins(board, carrier.seat, centre) for centre in approaches}
    found = []
    for first, approach in approaches.items():
        for second in approaches if approach <= _LONGEST_LEG + 1 else ():
            if first == second or margins[second].keys().isdisjoint(TERRITORIES[first].offers):
                continue
            legs = [leg for dock in chart.docks(first) if (leg := chart.rounds(dock, second)) >= 0]
            if legs and min(legs) <= _LONGEST_LEG and (out := _load(first, margins[second], hold)):
                back, rounds = _load(second, margins[first], hold), 2 * max(1, min(legs))
                profit = (_worth(out, margins[second]) + _worth(back, margins[first])) // rounds
                found.append(Prospect(Route(first, second), profit, approach, rounds, out, back))
    found.sort(key=lambda each: -each.profit * max(0.5, _HORIZON - each.approach - each.rounds / 4))
    return found[:count]


def follow_route(market: commerce.Market, transport: str, route: Route) -> Trip:
    """Towards the route's heading. There it sells what it can, buys for the other end, and turns round."""
    board, chart = market.board, _Chart(market.board, transport)
    reachable = commerce.transport_destinations(board, transport)
    ranked = [(rounds, place) for place in reachable if (rounds := chart.rounds(place, route.heading)) >= 0]
    if not ranked:
        return Trip(transport, route=route)
    # Of equally good places, the one that leaves the shortest way back.
    rounds, to = min(ranked, key=lambda entry: (entry[0], chart.rounds(entry[1], route.then) * (entry[0] == 0)))
    if rounds or refusal_of(commerce.check_market, board, market.seat, to, route.heading):
        return Trip(transport, to, route=route)
    centre, cargo = route.heading, Counter(board.transports[transport].cargo)
    sell = {good: units for good, held in cargo.items() if (units := min(held, market.demand_left(centre, good)))}
    bonus = total(sale_bonuses(board, market.seat, centre))
    purse = market.screen.florins + sum(
        units * (market_prices(board, good).sell + bonus) for good, units in sell.items()
    )
    cargo.subtract(sell)
    room, buy = commerce.capacity(board, transport) - cargo.total(), {}
    for good in _wanted(centre, _margins(board, market.seat, route.then)):
        price = market_prices(board, good).buy
        if (units := min(room, CAMPAIGN.trade.demand - cargo[good], purse // price)) > 0:
            buy[good], room, purse = units, room - units, purse - units * price
    return Trip(transport, to, centre, sell, buy, route=Route(route.then, centre))


def route_trips(market: commerce.Market, routes: Mapping[str, Route]) -> tuple[Trip, ...]:
    """Make, on `market`, the trips of the seat's transports that have a route."""
    trips = []
    for transport in holdings.transports_of(market.board, market.seat):
        if transport in routes:
            trips.append(follow_route(market, transport, routes[transport]))
            market.make(trips[-1])
    return tuple(trips)


class _Chart:
    """Distances in rounds for one transport."""

    def __init__(self, board: Board, transport: str) -> None:
        self._afloat = board.transports[transport].kind == "merchant-ship"
        self._open = commerce.open_places(board, transport)
        if not self._afloat:
            self._open |= {board.transports[transport].at}
        self._speed = commerce.speed(board, transport)
        self._distances: dict[str, dict[str, int]] = {}

    def docks(self, centre: str) -> tuple[str, ...]:
        return tuple(place for place in (SHORES[centre] if self._afloat else (centre,)) if place in self._open)

    def rounds(self, place: str, centre: str) -> int:
        """From a place to a centre, or -1 if there is no way."""
        if place not in self._distances:
            self._distances[place] = _rounds_from(place, self._speed, self._open, self._afloat)
        distances = self._distances[place]
        return min((distances[dock] for dock in self.docks(centre) if dock in distances), default=-1)


@lru_cache(maxsize=2048)
def _rounds_from(start: str, speed: int, open_: frozenset[str], afloat: bool) -> dict[str, int]:
    rounds, frontier = {start: 0}, [start]
    for place in frontier:
        for onward in _one_round(place, speed, open_, afloat):
            if onward not in rounds:
                rounds[onward] = rounds[place] + 1
                frontier.append(onward)
    return rounds


@lru_cache(maxsize=4096)
def _one_round(start: str, speed: int, open_: frozenset[str], afloat: bool) -> tuple[str, ...]:
    return tuple(ways_by_sea(start, speed, open_) if afloat else ways_by_land(start, speed, open_))


def _margins(board: Board, seat: int, centre: str) -> dict[Good, int]:
    """What each good that the centre demands earns there, less its cost."""
    bonus = total(sale_bonuses(board, seat, centre))
    prices = {good: market_prices(board, good) for good in GOODS if good in TERRITORIES[centre].demands}
    return {good: price.sell + bonus - price.buy for good, price in prices.items()}


def _wanted(source: str, margins: Mapping[Good, int]) -> Iterable[Good]:
    goods = [good for good, margin in margins.items() if margin > 0 and good in TERRITORIES[source].offers]
    return sorted(goods, key=lambda good: -margins[good])


def _load(source: str, margins: Mapping[Good, int], room: int) -> dict[Good, int]:
    load: dict[Good, int] = {}
    for good in _wanted(source, margins):
        if units := min(room - sum(load.values()), CAMPAIGN.trade.demand):
            load[good] = units
    return load


def _worth(load: Mapping[Good, int], margins: Mapping[Good, int]) -> int:
    return sum(units * margins[good] for good, units in load.items())
