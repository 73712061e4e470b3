"""Hands each kind of Decision to the part of the bot that answers it."""

from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign.answers import CampaignAnswer
from tavolata.medioevo.campaign.bots.normal.bot import NormalBot, deploy
from tavolata.medioevo.campaign.bots.normal.outlook import Outlook
from tavolata.medioevo.campaign.view import View


class HardBot(NormalBot):
    def choose(self, view: View, decision: ask.CampaignDecision) -> CampaignAnswer:
        outlook = Outlook(view, self._temperament)
        return deploy(outlook) if isinstance(decision, ask.Deploy) else self._answer(outlook, decision)
