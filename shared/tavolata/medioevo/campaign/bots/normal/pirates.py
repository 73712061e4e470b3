"""Module 10: keeping cargo away from pirates, and paying them to go elsewhere."""

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import Bribe
from tavolata.medioevo.campaign.commerce import cargo_worth
from tavolata.medioevo.campaign.modules.pirates import least_bribe, pirate_course, pirate_destinations
from tavolata.medioevo.campaign.view import View

_INSURANCE = 0.4
"""The share of the cargo in danger that it will pay."""


def infested(view: View) -> set[str]:
    """The zones where a merchant ship could be caught at this round's End with no galley beside it."""
    hunting = [sea for sea, fleet in view.pirates.items() if fleet.paid_by is None]
    escorted = {view.galleys[name].at for name in holdings.galleys_of(view, view.mine)}
    return {zone for sea in hunting for zone in pirate_destinations(view, sea)} - escorted


def bribes(view: View, florins: int) -> tuple[Bribe, ...]:
    """A fleet that is coming for its cargo is sent to its rivals'."""

    def cargo(sea: str, seats: list[int]) -> int:
        return sum(cargo_worth(view, name) for seat in seats for name in holdings.transports_of(view, seat, at=sea))

    team, rivals = holdings.team_of(view, view.mine), holdings.rivals(view, view.mine)
    for sea in view.pirates:
        price, goal = least_bribe(view, sea), pirate_course(view, sea)[-1]
        elsewhere = [zone for zone in pirate_destinations(view, sea) if not cargo(zone, team)]
        if elsewhere and price <= min(florins, _INSURANCE * cargo(goal, [view.mine])):
            return (Bribe(sea, max(elsewhere, key=lambda zone: cargo(zone, rivals)), price),)
    return ()
