"""Matches that bots play with no window, up to a step that is worth looking at."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from tavolata import Decision, Match, make_bot, new_match

Wanted = Callable[[Any, Decision], object]
"""Given a seat's view and Decision."""


def played_until(
    game: str,
    players: int,
    wanted: Wanted | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    yours: Collection[int] = (0,),
    seed: int = 1,
    level: str = "normal",
) -> Match:
    """To the end, or until one of `yours` is asked what is `wanted`. The others answer first, so they stay still."""
    match, bot = new_match(game, players, seed, options), make_bot(game, level, seed)
    while pending := match.pending():
        seat = min(pending, key=lambda seat: (seat in yours, seat))
        view = match.view(seat)
        if wanted and seat in yours and wanted(view, pending[seat]):
            return match
        match.apply(seat, bot.choose(view, pending[seat]))
    if wanted:
        raise LookupError(f"this match of {game} ended without coming to that; try another seed than {seed}")
    return match


def latest(match: Match, steps: int = 1) -> Match:
    """A match that begins so many steps ago, which is much quicker to store than a long campaign."""
    kept = match.record[-steps:]
    return Match(match.rules, [step._replace(number=number) for number, step in enumerate(kept)])
