"""Bots play a campaign up to the question that a test wants on a phone."""

from tavolata import make_bot, new_match
from tests.support.phone_match import PhoneAtMatch


def campaign_at(asked, round_=0, players=3, language="en", **options):
    """Return the first seat's phone, once it is asked that kind of Decision in that round or later."""
    match, bot = new_match("medioevo", players, 5, options), make_bot("medioevo", "normal", 1)
    while not (isinstance(match.pending().get(0), asked) and match.view(0).round >= round_):
        seat, decision = min(match.pending().items())
        match.apply(seat, bot.choose(match.view(seat), decision))
    return PhoneAtMatch(match, 0, language)
