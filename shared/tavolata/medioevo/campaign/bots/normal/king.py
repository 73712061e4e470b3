"""Module 7: the King's free move, and keeping him out of reach."""

from tavolata.medioevo.campaign.answers import March, Order, RoyalMarch
from tavolata.medioevo.campaign.bots.normal.evaluation import Evaluation
from tavolata.medioevo.campaign.bots.normal.forces import detach, march
from tavolata.medioevo.campaign.marches import march_destinations
from tavolata.medioevo.campaign.modules.king import king_of, most_escort

_SAFER = 0.12
"""The peril that a withdrawal must spare him."""


def free_if_royal(outlook: Evaluation, order: Order) -> Order:
    """The same march, as the King's free move if it can be."""
    view = outlook.view
    if not isinstance(order, March) or view.turns[outlook.seat].royal_march:
        return order
    by_land = order.origin in view.lands and order.to in view.lands
    if by_land and order.captains == (king_of(view, outlook.seat),) and order.vf <= most_escort(view, outlook.seat):
        return RoyalMarch(order.origin, order.to, order.vf, order.captains, order.engines, order.pieces)
    return order


def withdrawal(outlook: Evaluation, *, can_march: bool) -> March | None:
    """At the end of a turn, to where he is clearly safer."""
    view = outlook.view
    king = king_of(view, outlook.seat)
    if king is None or not (can_march or not view.turns[outlook.seat].royal_march):
        return None
    at = view.captains[king].at
    if at not in outlook.lands or at in outlook.besieging:
        return None
    if (peril := outlook.peril(at, outlook.vf(at))) < _SAFER:
        return None
    escort = detach(outlook, view.lands[at].army, outlook.vf(at) - outlook.picket(at))
    if not can_march:
        escort = detach(outlook, escort, most_escort(view, outlook.seat))
    refuges = [place for place in march_destinations(view, at) if place in view.lands]
    perils = {place: outlook.peril(place, outlook.vf(place) + escort.vf) for place in refuges}
    to = min(perils, key=perils.__getitem__, default=None)
    return march(outlook, at, to, escort, (king,)) if to and perils[to] <= peril - _SAFER else None
