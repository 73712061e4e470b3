"""The Council: captains before all, then what pays, and in the end every florin turned into honour."""

from collections.abc import Iterator
from itertools import cycle, islice

from msgspec.structs import replace

from tavolata.medioevo.atlas import TERRITORIES
from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import CouncilDraft, Purchase
from tavolata.medioevo.campaign.bots.hard.levies import place_levies
from tavolata.medioevo.campaign.bots.hard.survey import Survey
from tavolata.medioevo.campaign.bots.normal.council import best_purchase, without_idle_scholars
from tavolata.medioevo.campaign.bots.normal.levies import camp_worth
from tavolata.medioevo.campaign.bots.normal.muster import muster, to_save
from tavolata.medioevo.campaign.bots.normal.relics import lacks_shrine
from tavolata.medioevo.campaign.bots.normal.wishes import Wish, wishes
from tavolata.medioevo.campaign.drafts import council_after
from tavolata.medioevo.campaign.geography import SHORES
from tavolata.medioevo.campaign.hand import ready_captains
from tavolata.medioevo.campaign.names import SETTLEMENTS, TECHNOLOGIES, Technology
from tavolata.medioevo.campaign.view import View

_FAVOURITES: dict[Technology, float] = {"drill": 1.6, "tactics": 2.0, "standing-army": 1.5, "architecture": 1.5}
_TASTES = dict.fromkeys(TECHNOLOGIES, 1.0) | _FAVOURITES
_CAPTAIN = 2.0
"""In PO, as all that follow."""
_SITE = 0.38
"""A village or a town that makes room for a cathedral and a city by the last Council."""
_TOWN = 2
_COMMERCE = 2.0
"""How much more than `normal` it makes of a transport that has time to pay."""
_ENGINE = 0.25
_GALLEY = 0.3
_RICH = 500
"""With more florins than this, there are some for what is merely useful."""


def plan_council(survey: Survey) -> CouncilDraft:
    view = survey.view
    waiting = len(ready_captains(view, survey.seat))
    cards = tuple(card for card in view.me.hand if card in ("mercenaries", "tax-farmer", "scholar"))
    camps = sorted(survey.lands, key=lambda place: -camp_worth(survey, place)) if waiting else []
    draft = CouncilDraft(cards=cards, postings=tuple(islice(cycle(camps), waiting)))
    council = council_after(view, draft)
    assert isinstance(council.board, View)
    while purchase := best_purchase(council, after := survey.after_buying(council.board), _wishes(after)):
        council.buy(purchase)
    draft = without_idle_scholars(view, replace(draft, purchases=tuple(council.bought), confirm=True))
    return muster(survey, draft, place_levies(after, council.screen.reinforcements - to_save(after)))


def _wishes(survey: Survey) -> Iterator[Wish]:
    view = survey.view
    for worth, purchase in wishes(survey, _TASTES):
        # A cathedral can be captured, so it waits for the last Council if it is known which that is.
        early = purchase.item == "cathedral" and survey.rounds_left == 1 and not lacks_shrine(survey)
        if purchase.item in ("caravan", "merchant-ship"):
            yield worth * _COMMERCE * (survey.rounds_left > 2), purchase
        elif not early:
            yield worth + _CAPTAIN * (purchase.item == "captain"), purchase
    for place in survey.lands if survey.rounds_left < len(SETTLEMENTS) else ():
        step = view.lands[place].settlement
        if TERRITORIES[place].centre and step < _TOWN <= step + survey.rounds_left + 1:
            yield _SITE, Purchase(SETTLEMENTS[step], place)
    for name in survey.captains if view.me.florins > _RICH and survey.rounds_left else ():
        if (camp := view.captains[name].at) in survey.lands:
            if not view.lands[camp].engines.size:
                yield _ENGINE, Purchase("catapult", camp)
            seas = [sea for sea in SHORES[camp] if sea in view.seas]
            if seas and not any(holdings.galleys_of(view, survey.seat, sea) for sea in seas):
                yield _GALLEY, Purchase("galley", seas[0])
