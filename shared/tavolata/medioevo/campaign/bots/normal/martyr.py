"""Dying on purpose under module 6, to measure whether that pays.

A player with no territory at End is out, so the martyr raises nothing, walks his armies onto galleys, and throws
what does not fit at his strongest neighbour.
"""

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import Attack, CouncilDraft, EndTurn, March, Order, Purchase
from tavolata.medioevo.campaign.bots.normal.evaluation import Evaluation
from tavolata.medioevo.campaign.bots.normal.forces import aboard, attack_odds, detach, march, named
from tavolata.medioevo.campaign.changes import NO_ENGINES
from tavolata.medioevo.campaign.committed_armies import following
from tavolata.medioevo.campaign.drafts import council_after
from tavolata.medioevo.campaign.geography import SHORES, shortest_paths
from tavolata.medioevo.campaign.marches import march_destinations, marches_left, room_aboard
from tavolata.medioevo.campaign.names import COMEBACK, TECHNOLOGIES
from tavolata.medioevo.campaign.refusals import refusal_of

_PATIENCE = 4
"""If he is still alive after this round, he makes the best of it."""
_DOOMED = 0.4


def seeks_death(outlook: Evaluation) -> bool:
    view = outlook.view
    fresh = not view.players[outlook.seat].returned and view.round <= _PATIENCE
    return outlook.temperament.martyr and COMEBACK in view.options.modules and fresh


def harbour(outlook: Evaluation) -> str:
    """Where the armies gather: by a galley, as near to the Capital as can be."""
    view = outlook.view
    seas = {view.galleys[name].at for name in holdings.galleys_of(view, outlook.seat)}
    paths = shortest_paths(view.players[outlook.seat].capital, view.lands)
    return min(outlook.lands, key=lambda place: (seas.isdisjoint(SHORES[place]), len(paths.get(place, view.lands))))


def last_council(outlook: Evaluation) -> CouncilDraft:
    """Galleys for everyone, and a technology, which outlives him."""
    view = outlook.view
    council = council_after(view, CouncilDraft())
    fleet = [view.galleys[name] for name in holdings.galleys_of(view, outlook.seat)]
    ashore = sum(outlook.troops.spaces(view.lands[place].army) for place in outlook.lands)

    def buy(purchase: Purchase) -> bool:
        if allowed := not refusal_of(council.check, purchase):
            council.buy(purchase)
        return allowed

    def room() -> int:
        return sum(room_aboard(council.board, name) for name in holdings.galleys_of(council.board, outlook.seat))

    while fleet and room() < ashore and buy(Purchase("galley", fleet[0].at)):
        pass
    for technology in TECHNOLOGIES:
        buy(Purchase(technology))
    return CouncilDraft(purchases=tuple(council.bought), confirm=True)


def last_order(outlook: Evaluation) -> Order:
    can_march = outlook.lands and marches_left(outlook.view, outlook.seat) > 0
    return _forlorn_hope(outlook) or (_evacuation(outlook) if can_march else None) or EndTurn()


def _forlorn_hope(outlook: Evaluation) -> Attack | None:
    """The largest attack that is likely to be wiped out."""
    view, attacks = outlook.view, []
    for name in outlook.captains:
        pool = following(view, name)
        for target in outlook.prey(view.captains[name].at) if view.captains[name].attacks else ():
            for army in (detach(outlook, pool, vf) for vf in range(pool.vf, 0, -1)):
                if army.size and attack_odds(outlook, name, target, army, NO_ENGINES).win < _DOOMED:
                    attacks.append(Attack(name, target, army.vf, pieces=named(outlook, army)))
                    break
    return max(attacks, key=lambda attack: attack.vf, default=None)


def _evacuation(outlook: Evaluation) -> March | None:
    """The farthest garrison goes first, since abandoned land turns barbarian and closes the road."""
    view, port = outlook.view, harbour(outlook)
    steps = {place: len(path) for place, path in shortest_paths(port, view.lands).items()}
    manned = [place for place in outlook.lands if outlook.vf(place) and place in steps]
    for origin in sorted(manned, key=steps.__getitem__, reverse=True):
        army, within = view.lands[origin].army, march_destinations(view, origin)
        loads = {galley: aboard(outlook, army, galley) for galley in within if galley in view.galleys}
        galley = max(loads, key=lambda name: loads[name].vf, default=None)
        if galley and loads[galley].size and (origin == port or loads[galley].vf == army.vf):
            return march(outlook, origin, galley, loads[galley])
        if nearer := [place for place in within if steps.get(place, len(steps)) < steps[origin]]:
            return march(outlook, origin, min(nearer, key=lambda place: (place not in manned, steps[place])), army)
    return None
