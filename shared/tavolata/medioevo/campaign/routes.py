"""Trade routes: which pay best, and the trip that a transport on one makes this round."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from tavolata.medioevo.atlas import GOODS, TERRITORIES, Good
from tavolata.medioevo.campaign import commerce, holdings
from tavolata.medioevo.campaign.answers import Route, Trip
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.breakdowns import market_prices, sale_bonuses, total
from tavolata.medioevo.campaign.geography import SHORES, rounds_to
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.refusals import refusal_of

_LONGEST_LEG = 2
_HORIZON = 6
"""Routes are ranked by what they earn within this many rounds, so that a near one can beat a richer one."""

_Margins = tuple[tuple[Good, int], ...]
_Load = tuple[tuple[Good, int], ...]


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
        if approach > _LONGEST_LEG + 1:
            continue
        for second, leg in chart.legs(first, approaches).items():
            out, worth = _load(first, margins[second], hold)
            if out:
                (back, worth_back), rounds = _load(second, margins[first], hold), 2 * max(1, leg)
                profit = (worth + worth_back) // rounds
                earnings = profit * max(0.5, _HORIZON - approach - rounds / 4)
                found.append((earnings, first, second, profit, rounds, out, back))
    found.sort(key=itemgetter(0), reverse=True)
    return [
        Prospect(Route(first, second), profit, approaches[first], rounds, dict(out), dict(back))
        for _, first, second, profit, rounds, out, back in found[:count]
    ]


def follow_route(market: commerce.Market, transport: str, route: Route) -> Trip:
    """Towards the route's heading. There it sells what it can, buys for the other end, and turns round."""
    board, chart = market.board, _Chart(market.board, transport)
    reachable = commerce.transport_destinations(board, transport)
    ahead = chart.towards(route.heading)
    ranked = [place for place in reachable if place in ahead]
    if not ranked:
        return Trip(transport, route=route)
    # Of equally good places, the one that leaves the shortest way back.
    to = min(ranked, key=lambda place: (ahead[place], 0 if ahead[place] else chart.rounds(place, route.then)))
    if ahead[to] or refusal_of(commerce.check_market, board, market.seat, to, route.heading):
        return Trip(transport, to, route=route)
    centre, cargo = route.heading, Counter(board.transports[transport].cargo)
    sell = {good: units for good, held in cargo.items() if (units := min(held, market.demand_left(centre, good)))}
    bonus = total(sale_bonuses(board, market.seat, centre))
    purse = market.screen.florins + sum(
        units * (market_prices(board, good).sell + bonus) for good, units in sell.items()
    )
    cargo.subtract(sell)
    room, buy = commerce.capacity(board, transport) - cargo.total(), {}
    for good, _ in _wanted(centre, _margins(board, market.seat, route.then)):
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
        self._towards: dict[str, dict[str, int]] = {}

    def docks(self, centre: str) -> tuple[str, ...]:
        return tuple(place for place in (SHORES[centre] if self._afloat else (centre,)) if place in self._open)

    def towards(self, centre: str) -> dict[str, int]:
        """From every place that has a way to the centre."""
        if centre not in self._towards:
            self._towards[centre] = _rounds_to(self.docks(centre), self._speed, self._open, afloat=self._afloat)
        return self._towards[centre]

    def rounds(self, place: str, centre: str) -> int:
        """From a place to a centre, or -1 if there is no way."""
        return self.towards(centre).get(place, -1)

    def legs(self, first: str, centres: Iterable[str]) -> dict[str, int]:
        """From one centre to each other that is near enough for a route."""
        docks, legs = self.docks(first), {}
        for second in centres:
            distances, leg = self.towards(second), _LONGEST_LEG + 1
            for dock in docks:
                if dock in distances and distances[dock] < leg:
                    leg = distances[dock]
            if leg <= _LONGEST_LEG and second != first:
                legs[second] = leg
        return legs


_rounds_to = lru_cache(maxsize=512)(rounds_to)


def _margins(board: Board, seat: int, centre: str) -> _Margins:
    """What each good that the centre demands earns there, less its cost."""
    bonus, demands = total(sale_bonuses(board, seat, centre)), TERRITORIES[centre].demands
    prices = [(good, market_prices(board, good)) for good in GOODS if good in demands]
    return tuple((good, price.sell + bonus - price.buy) for good, price in prices)


def _wanted(source: str, margins: _Margins) -> list[tuple[Good, int]]:
    """The goods on offer that pay, the best first, with their margins."""
    offers = TERRITORIES[source].offers
    paying = [(good, margin) for good, margin in margins if margin > 0 and good in offers]
    return sorted(paying, key=lambda entry: -entry[1])


@lru_cache(maxsize=4096)
def _load(source: str, margins: _Margins, room: int) -> tuple[_Load, int]:
    """The units of each good in the best load, and what it earns."""
    load, worth = [], 0
    for good, margin in _wanted(source, margins):
        if units := min(room, CAMPAIGN.trade.demand):
            load.append((good, units))
            room, worth = room - units, worth + units * margin
    return tuple(load), worth
