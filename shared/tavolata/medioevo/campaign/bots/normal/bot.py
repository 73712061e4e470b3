"""Hands each kind of Decision to the part of the bot that answers it."""

import random

from tavolata.medioevo.battle.standing import sensible
from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign.answers import CampaignAnswer, SetupDraft
from tavolata.medioevo.campaign.bots.normal import cards, diplomacy
from tavolata.medioevo.campaign.bots.normal.council import plan_council
from tavolata.medioevo.campaign.bots.normal.levies import place_levies
from tavolata.medioevo.campaign.bots.normal.outlook import Outlook
from tavolata.medioevo.campaign.bots.normal.temperament import ALL_ROUND, Temperament
from tavolata.medioevo.campaign.bots.normal.trade import plan_trade
from tavolata.medioevo.campaign.bots.normal.turn import next_order
from tavolata.medioevo.campaign.names import TECHNOLOGIES
from tavolata.medioevo.campaign.view import View


class NormalBot:
    def __init__(self, rng: random.Random, temperament: Temperament = ALL_ROUND) -> None:
        self._rng, self._temperament = rng, temperament
        # Without tastes of its own, every bot at a table would climb the same branches.
        self._tastes = {technology: rng.uniform(0.6, 1.4) for technology in TECHNOLOGIES}

    def choose(self, view: View, decision: ask.CampaignDecision) -> CampaignAnswer:
        outlook = Outlook(view, self._temperament)
        match decision:
            case ask.Deploy():
                return SetupDraft(place_levies(outlook, view.me.reinforcements), confirm=True)
            case ask.PlaceBid():
                return diplomacy.bid(outlook, decision, self._rng)
            case ask.DiscardCard():
                return cards.discard(decision)
            case ask.Negotiate():
                return diplomacy.send_envoys(outlook, decision, self._rng)
            case ask.ConsiderOffers():
                return diplomacy.answer_offers(outlook, decision)
            case ask.PlanCouncil():
                return plan_council(outlook, self._tastes)
            case ask.TakeTurn():
                return next_order(outlook)
            case ask.ChooseDefence():
                return cards.defend(view, decision)
            case ask.CommandBattle():
                clash = view.battles[decision.battle]
                return sensible(clash.setup, clash.position, decision.question)
            case ask.PlanTrade():
                return plan_trade(outlook)
