"""Hands each kind of Decision to the part of the bot that answers it."""

import random

from tavolata.medioevo.battle.standing import sensible
from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign.answers import CampaignAnswer, SetupDraft
from tavolata.medioevo.campaign.bots.normal import cards, diplomacy
from tavolata.medioevo.campaign.bots.normal.council import plan_council
from tavolata.medioevo.campaign.bots.normal.levies import place_levies
from tavolata.medioevo.campaign.bots.normal.outlook import Outlook
from tavolata.medioevo.campaign.bots.normal.trade import plan_trade
from tavolata.medioevo.campaign.bots.normal.turn import next_order
from tavolata.medioevo.campaign.names import TECHNOLOGIES
from tavolata.medioevo.campaign.view import View


class NormalBot:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        # Without tastes of its own, every bot at a table would climb the same branches.
        self._tastes = {technology: rng.uniform(0.6, 1.4) for technology in TECHNOLOGIES}

    def choose(self, view: View, decision: ask.CampaignDecision) -> CampaignAnswer:
        match decision:
            case ask.Deploy():
                return SetupDraft(place_levies(Outlook(view), view.me.reinforcements), confirm=True)
            case ask.PlaceBid():
                return diplomacy.bid(Outlook(view), decision, self._rng)
            case ask.DiscardCard():
                return cards.discard(decision)
            case ask.Negotiate():
                return diplomacy.send_envoys(Outlook(view), decision, self._rng)
            case ask.ConsiderOffers():
                return diplomacy.answer_offers(Outlook(view), decision)
            case ask.PlanCouncil():
                return plan_council(view, self._tastes)
            case ask.TakeTurn():
                return next_order(Outlook(view))
            case ask.ChooseDefence():
                return cards.defend(view, decision)
            case ask.CommandBattle():
                clash = view.battles[decision.battle]
                return sensible(clash.setup, clash.position, decision.question)
            case ask.PlanTrade():
                return plan_trade(view)
