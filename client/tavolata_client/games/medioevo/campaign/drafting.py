"""A player's draft on this side of the wire, so that every change shows at once and can be taken back."""

from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign.answers import CouncilDraft, Draft, SetupDraft, TradeDraft
from tavolata.medioevo.campaign.view import View

_BLANK: dict[type, Draft] = {ask.Deploy: SetupDraft(), ask.PlanCouncil: CouncilDraft(), ask.PlanTrade: TradeDraft()}


class Drafting:
    def __init__(self, first: Draft) -> None:
        self.versions = [first]

    @classmethod
    def of(cls, decision: ask.CampaignDecision, view: View) -> "Drafting | None":
        """None for a Decision that takes no draft. One left on the server, as before a rejoin, is picked up."""
        blank = _BLANK.get(type(decision))
        if blank is None:
            return None
        drafting = cls(blank)
        if isinstance(view.me.draft, type(blank)) and view.me.draft != blank:
            drafting.versions.append(view.me.draft)
        return drafting

    @property
    def draft(self) -> Draft:
        return self.versions[-1]
