"""Hands each kind of Decision to the part of the bot that answers it. Battles are fought as by `normal`."""

from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign.answers import CampaignAnswer
from tavolata.medioevo.campaign.bots.hard import diplomacy
from tavolata.medioevo.campaign.bots.hard.council import plan_council
from tavolata.medioevo.campaign.bots.hard.survey import Survey
from tavolata.medioevo.campaign.bots.hard.trade import plan_trade
from tavolata.medioevo.campaign.bots.hard.turn import next_order
from tavolata.medioevo.campaign.bots.normal.bot import NormalBot, deploy
from tavolata.medioevo.campaign.view import View


class HardBot(NormalBot):
    def choose(self, view: View, decision: ask.CampaignDecision) -> CampaignAnswer:
        survey = Survey(view, self._temperament)
        match decision:
            case ask.Deploy():
                # It sets no standing orders, since a hint must answer the question that was asked.
                return deploy(survey)
            case ask.PlaceBid():
                return diplomacy.bid(survey, decision, self._rng)
            case ask.Negotiate():
                return diplomacy.send_envoys(survey, decision, self._rng)
            case ask.ConsiderOffers():
                return diplomacy.answer_offers(survey, decision)
            case ask.PlanCouncil():
                return plan_council(survey)
            case ask.TakeTurn():
                return next_order(survey)
            case ask.PlanTrade():
                return plan_trade(survey)
        return self._answer(survey, decision)
