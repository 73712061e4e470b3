"""Bids and pacts: it goes first, and keeps only as many enemies as its captains need."""

import random
from collections import Counter

from msgspec.structs import replace

from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import AcceptOffers, Bid, Envoys, Proposal
from tavolata.medioevo.campaign.bots.hard.survey import Survey
from tavolata.medioevo.campaign.bots.normal import diplomacy
from tavolata.medioevo.campaign.bots.normal.evaluation import FLORIN_PO
from tavolata.medioevo.campaign.breakdowns import joint_scores
from tavolata.medioevo.campaign.decisions import ConsiderOffers, Negotiate, PlaceBid
from tavolata.medioevo.campaign.geography import BORDERS
from tavolata.medioevo.campaign.modules.retreat import prisoners_held
from tavolata.medioevo.campaign.numbers import CAMPAIGN

_BIDS = (25, 40)
_ENOUGH_PREY = 4
"""With this many territories within two attacks, its captains can do without another enemy."""
_RUNAWAY = 8
"""The lead in PO at which a rival is no longer left in peace, once a pact would last to the end."""
_PREY = 0.5
"""The PO for which it gives up one territory of those that it needs."""


def bid(survey: Survey, decision: PlaceBid, rng: random.Random) -> Bid:
    """Going first strikes captains before they move. In the last round it is better to strike with no reply."""
    return Bid(min(decision.most, rng.randint(*_BIDS)) if survey.rounds_left else 0)


def send_envoys(survey: Survey, decision: Negotiate, rng: random.Random) -> Envoys:
    view = survey.view
    proposals = tuple(
        Proposal(seat, ("non-aggression", "trade"), prisoners=prisoners_held(view, seat, survey.seat))
        for seat in _friends(survey)
        if seat in decision.rivals
    )
    return replace(diplomacy.send_envoys(survey, decision, rng), proposals=proposals)


def answer_offers(survey: Survey, decision: ConsiderOffers) -> AcceptOffers:
    friends, prey = _friends(survey), _prey(survey)
    return AcceptOffers(
        tuple(
            offer.sender
            for offer in decision.offers
            if not offer.pacts
            or offer.sender in friends
            or offer.florins * FLORIN_PO > _PREY * (1 + prey[offer.sender])
        )
    )


def _friends(survey: Survey) -> list[int]:
    """The rivals that it wants peace with: the best armed first, while enough prey is left."""
    prey, friends = _prey(survey), []
    strangers = [seat for seat in survey.rivalries if seat not in survey.partners]
    honour, closing = joint_scores(survey.view), survey.rounds_left < CAMPAIGN.pacts.rounds
    left = prey[None] + sum(prey[seat] for seat in strangers)
    for seat in sorted(strangers, key=lambda seat: -holdings.total_vf(survey.view, seat) / (1 + prey[seat])):
        if left - prey[seat] >= _ENOUGH_PREY and not (closing and honour[seat] >= honour[survey.seat] + _RUNAWAY):
            friends.append(seat)
            left -= prey[seat]
    return friends


def _prey(survey: Survey) -> Counter[int | None]:
    """How many territories of each owner lie within two borders of its own."""
    lands, near = survey.view.lands, set(survey.lands)
    for _ in range(2):
        near |= {other for place in near for other in BORDERS[place] if other in lands}
    return Counter(lands[place].owner for place in near)
