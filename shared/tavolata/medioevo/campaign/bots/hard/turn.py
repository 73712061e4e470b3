"""The next order of a Combat turn: the first step of the best plan for all the captains together.

Each order spends an attack, a march, a zone, a card or a relic, so the turn ends.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import Attack, EndTurn, Order, PlayCard, Sail
from tavolata.medioevo.campaign.bots.hard.chains import Chain, ChainStep, Search
from tavolata.medioevo.campaign.bots.hard.map_facts import MapFacts
from tavolata.medioevo.campaign.bots.hard.survey import Survey
from tavolata.medioevo.campaign.bots.normal.cards import attack_cards
from tavolata.medioevo.campaign.bots.normal.fleet import sea_order
from tavolata.medioevo.campaign.bots.normal.forces import aboard, attack_odds, detach, march, named
from tavolata.medioevo.campaign.bots.normal.king import free_if_royal, withdrawal
from tavolata.medioevo.campaign.bots.normal.raids import sieges
from tavolata.medioevo.campaign.bots.normal.relics import errand
from tavolata.medioevo.campaign.bots.normal.turn import regroup
from tavolata.medioevo.campaign.committed_armies import following
from tavolata.medioevo.campaign.drafts import why_not
from tavolata.medioevo.campaign.marches import marches_left
from tavolata.medioevo.campaign.modules.relics import relic_orders

_WORTHWHILE = 0.1
"""In PO."""
_POOR_ODDS = 0.5
"""Whole pieces may make a weaker army than the VF that were planned."""


class TurnPlan(NamedTuple):
    worth: float
    """The worth sums every captain's chain."""
    leader: str
    step: ChainStep


def next_order(survey: Survey) -> Order:
    orders = (free_if_royal(survey, order) for order in _orders(survey) if order)
    return next((order for order in orders if not why_not(survey.view, order)), EndTurn())


def _orders(survey: Survey) -> Iterator[Order | None]:
    """The best first."""
    view = survey.view
    yield from relic_orders(view, survey.seat)
    can_march = marches_left(view, survey.seat) > 0
    ready = [name for name in survey.captains if view.captains[name].attacks]
    if ready and not can_march and "forced-march" in view.me.hand:
        yield PlayCard()
    for plan in sorted(_plans(survey), key=lambda plan: -plan.worth):
        yield _order_for(survey, plan.leader, plan.step)
    yield from (errand(survey, name) for name in survey.captains if can_march)
    yield withdrawal(survey, can_march=can_march)
    yield regroup(survey, ready) if can_march else None
    # A siege costs only an attack that has found no other use.
    yield from (raid.order for name in ready for raid in sieges(survey, name))
    yield sea_order(survey)


def _plans(survey: Survey) -> Iterator[TurnPlan]:
    """Each captain in turn leads, and the others make the best of the targets, armies and marches that he leaves."""
    view, ground = survey.view, MapFacts(survey)
    marches = marches_left(view, survey.seat)
    searches = {name: Search(ground, name) for name in survey.captains}
    alone = {name: search.best(search.start(marches, {})) for name, search in searches.items()}

    def gain(name: str, chain: Chain) -> float:
        return searches[name].worth(chain) - searches[name].worth(searches[name].start(marches, {}))

    busy = [name for name in searches if gain(name, alone[name]) > _WORTHWHILE]
    for leader in busy:
        at, search, chains = view.captains[leader].at, searches[leader], [alone[leader]]
        if mates := sum(name != leader and view.captains[name].at == at for name in busy):
            chains.append(search.best(search.start(marches, {}, ground.vf[at] * mates // (mates + 1))))
        for lead in (chain for chain in chains if chain.steps):
            worth, left, spare = gain(leader, lead), _used(lead), lead.marches
            for name in (name for name in busy if name != leader):
                chain = alone[name]
                if marches - chain.marches > spare or not left.keys().isdisjoint(_used(chain)):
                    chain = searches[name].best(searches[name].start(spare, left))
                    spare = chain.marches
                else:
                    spare -= marches - chain.marches
                worth, left = worth + gain(name, chain), left | _used(chain)
            # Of plans that are as good, the one with the richest chain comes first.
            yield TurnPlan(worth + _WORTHWHILE * gain(leader, lead), leader, lead.steps[0])


def _used(chain: Chain) -> dict[str, int]:
    return {**chain.left, chain.at: chain.vf}


def _order_for(survey: Survey, captain: str, step: ChainStep) -> Order | None:
    view = survey.view
    if step.kind == "sail":
        return Sail((step.origin,), step.to)
    held = holdings.station(view, step.origin)
    if step.kind == "fetch":
        return march(survey, step.origin, step.to, detach(survey, held.army, step.vf), (), held.engines)
    army = detach(survey, following(view, captain), step.vf)
    if step.to in view.galleys:
        return march(survey, step.origin, step.to, aboard(survey, army, step.to), (captain,))
    if step.kind == "march":
        return march(survey, step.origin, step.to, army, (captain,), held.engines)
    if (win := attack_odds(survey, captain, step.to, army, held.engines).win) < _POOR_ODDS:
        return None
    betray = view.lands[step.to].owner in survey.partners
    return Attack(
        captain, step.to, army.vf, held.engines, attack_cards(view, step.to, win), betray, named(survey, army)
    )
