"""Bots play whole campaigns here, and each step is given as one seat's client receives it."""

from functools import cache

from tavolata import make_bot, new_match
from tavolata.medioevo.campaign.answers import Draft

ALL_MODULES = tuple(range(1, 11))
ALL_BUT_SOLO = (1, 2, 3, 4, 5, 6, 7, 9, 10)


def update(match, seat, answer, viewer):
    """Play an answer, and return the viewer's view before it, its events, and the view that comes with them."""
    before = match.view(viewer)
    if viewer == seat and isinstance(answer, Draft):
        # The table does the same with a draft that it has sent.
        before.me.draft = answer
    events = [event for event in match.apply(seat, answer) if event.reaches(viewer)]
    return before, events, match.view(viewer)


@cache
def updates(game, viewer):
    players, modules, seed, level = game
    match = new_match("medioevo", players, seed, {"modules": modules, "rounds": 5})
    bot, steps = make_bot("medioevo", level, seed), []
    while not match.over:
        seat, decision = next(iter(match.pending().items()))
        steps.append(update(match, seat, bot.choose(match.view(seat), decision), viewer))
    return steps
