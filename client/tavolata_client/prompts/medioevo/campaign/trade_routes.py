"""Trade suggests a few routes to each transport, and can choose among them for the player."""

from collections.abc import Iterable

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Route, TradeDraft
from tavolata.medioevo.campaign.modules.market import next_prices
from tavolata.medioevo.campaign.view import View
from tavolata_client.prompts.medioevo.campaign.trade_pirates import SeaRisks

ROUTES_SHOWN = 4
_WEIGHED = 24


class SuggestedRoutes:
    """Routes are found when they are first wanted, and kept, since the board stands still during Trade."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._prospects: dict[str, list[queries.Prospect]] = {}
        self._hunted: dict[tuple[str, Route], bool] = {}

    def of(self, transport: str) -> list[queries.Prospect]:
        if transport not in self._prospects:
            self._prospects[transport] = _best_routes(self._view, transport)
        return self._prospects[transport]

    def meets_pirates(self, transport: str, route: Route) -> bool:
        """Say whether pirates would reach the transport at the end of this round's trip."""
        view = self._view
        if view.pirates and (transport, route) not in self._hunted:
            after = queries.preview(view, queries.with_route(view, TradeDraft(), transport, route))
            self._hunted[transport, route] = SeaRisks(after).is_hunted(transport)
        return self._hunted.get((transport, route), False)

    def added_to(self, draft: TradeDraft, transports: Iterable[str]) -> TradeDraft:
        """Put each transport on its best route, preferring one that is safe and that no other runs."""
        for name in transports:
            run = [_ends(trip.route) for trip in draft.trips if trip.route]
            routes = [prospect.route for prospect in self.of(name)]
            routes = [route for route in routes if not self.meets_pirates(name, route)] or routes
            route = next((route for route in routes if _ends(route) not in run), routes[0])
            draft = queries.with_route(self._view, draft, name, route)
        return draft


def _best_routes(view: View, transport: str) -> list[queries.Prospect]:
    """Each route is given its better way round. One that starts by buying a good whose price is to fall comes last."""
    coming = next_prices(view.exchange) if view.exchange else {}
    falling = {good for good, price in coming.items() if price < queries.market_prices(view, good).buy}
    found: dict[frozenset[str], queries.Prospect] = {}
    for prospect in sorted(queries.best_routes(view, transport, _WEIGHED), key=lambda one: bool(falling & {*one.out})):
        found.setdefault(_ends(prospect.route), prospect)
    return list(found.values())[:ROUTES_SHOWN]


def _ends(route: Route) -> frozenset[str]:
    return frozenset((route.heading, route.then))
