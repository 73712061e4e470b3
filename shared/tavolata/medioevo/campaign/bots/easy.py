"""The `easy` bot: a beginner, who sees no danger coming, attacks once with each captain, and seldom trades."""

from functools import cached_property

from msgspec.structs import replace

from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign.answers import Attack, CampaignAnswer, CouncilDraft, EndTurn, TradeDraft
from tavolata.medioevo.campaign.bots.normal import NormalBot
from tavolata.medioevo.campaign.bots.normal.council import plan_council
from tavolata.medioevo.campaign.bots.normal.evaluation import Evaluation
from tavolata.medioevo.campaign.bots.normal.temperament import ALL_ROUND, Temperament
from tavolata.medioevo.campaign.bots.normal.threats import Threat
from tavolata.medioevo.campaign.drafts import why_not
from tavolata.medioevo.campaign.suggestions import suggest_attack, suggest_recruits, suggest_trade
from tavolata.medioevo.campaign.view import View

_NO_MERCHANT = Temperament(trades=False)


class _Carefree(Evaluation):
    @cached_property
    def threats(self) -> dict[str, Threat]:
        return {}


class EasyBot(NormalBot):
    def choose(self, view: View, decision: ask.CampaignDecision) -> CampaignAnswer:
        outlook = _Carefree(view, ALL_ROUND)
        match decision:
            case ask.PlanCouncil():
                return self._council(view)
            case ask.TakeTurn() if attack := _hopeful_attack(outlook):
                return attack
            case ask.TakeTurn() if view.turns[view.mine].ties:
                return EndTurn()
            case ask.PlanTrade():
                return TradeDraft(suggest_trade(view).trips[:1], confirm=True)
        return self._answer(outlook, decision)

    def _council(self, view: View) -> CouncilDraft:
        """He buys no transports, and spreads his levies over the whole realm."""
        draft = plan_council(_Carefree(view, _NO_MERCHANT), self._tastes)
        return suggest_recruits(view, replace(draft, recruits={}, pieces={}, upgrades=()))


def _hopeful_attack(outlook: Evaluation) -> Attack | None:
    """On the richest neighbour that has fewer VF, whatever its walls, and with all but a token garrison."""
    view = outlook.view
    fought = {tie.captain for tie in view.turns[view.mine].ties}
    attacks = [
        attack
        for name in outlook.captains
        if name not in fought
        for target in outlook.prey(view.captains[name].at)
        if (attack := suggest_attack(view, name, target)).vf > outlook.vf(target) and not why_not(view, attack)
    ]
    return max(attacks, key=lambda attack: outlook.holding_worth(attack.target), default=None)
