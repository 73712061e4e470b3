"""The Council: captains before all, then what pays, and in the end every florin turned into honour."""

from collections.abc import Iterator

from tavolata.medioevo.atlas import TERRITORIES
from tavolata.medioevo.campaign import holdings
from tavolata.medioevo.campaign.answers import CouncilDraft, Purchase
from tavolata.medioevo.campaign.bots.hard.levies import place_levies
from tavolata.medioevo.campaign.bots.hard.survey import Survey
from tavolata.medioevo.campaign.bots.normal.council import hold_council
from tavolata.medioevo.campaign.bots.normal.purchases import Wish, wishes
from tavolata.medioevo.campaign.bots.normal.relics import lacks_shrine
from tavolata.medioevo.campaign.geography import SHORES
from tavolata.medioevo.campaign.names import SETTLEMENTS, TECHNOLOGIES, TOWN, Technology

_FAVOURITES: dict[Technology, float] = {"drill": 1.6, "tactics": 2.0, "standing-army": 1.5, "architecture": 1.5}
_TASTES = dict.fromkeys(TECHNOLOGIES, 1.0) | _FAVOURITES
_CAPTAIN = 2.0
"""In PO, as all that follow."""
_SITE = 0.38
"""A village or a town that makes room for a cathedral and a city by the last Council."""
_COMMERCE = 2.0
"""How much more than `normal` it makes of a transport that has time to pay."""
_ENGINE = 0.25
_GALLEY = 0.3
_RICH = 500
"""With more florins than this, there are some for what is merely useful."""


def plan_council(survey: Survey) -> CouncilDraft:
    return hold_council(survey, _wishes, place_levies)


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
        if TERRITORIES[place].centre and step < TOWN <= step + survey.rounds_left + 1:
            yield _SITE, Purchase(SETTLEMENTS[step], place)
    for name in survey.captains if view.me.florins > _RICH and survey.rounds_left else ():
        if (camp := view.captains[name].at) in survey.lands:
            if not view.lands[camp].engines.size:
                yield _ENGINE, Purchase("catapult", camp)
            seas = [sea for sea in SHORES[camp] if sea in view.seas]
            if seas and not any(holdings.galleys_of(view, survey.seat, sea) for sea in seas):
                yield _GALLEY, Purchase("galley", seas[0])
