"""A bot is asked what it would do in a player's place."""

from tavolata import Answer, Bot
from tavolata.medioevo.campaign.answers import SetStanding
from tavolata.medioevo.campaign.decisions import CampaignDecision
from tavolata.medioevo.campaign.view import View


def consult(bot: Bot, view: View, decision: CampaignDecision) -> Answer:
    """Standing orders are the player's own affair: the bot is let think that it has set them, and asked again."""
    answer = bot.choose(view, decision)
    if isinstance(answer, SetStanding):
        view.me.standing = answer.standing
        return bot.choose(view, decision)
    return answer
