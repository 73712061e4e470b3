"""Tavolata's rules as a library. The names in `__all__` are the public interface; all else is internal."""

from tavolata.core.errors import BadOptions, BadSave, IllegalAnswer, TavolataError
from tavolata.core.game import Bot
from tavolata.core.match import Match
from tavolata.core.types import Answer, Decision, Event, Result
from tavolata.games import load_match, make_bot, new_match

__all__ = [
    "Answer",
    "BadOptions",
    "BadSave",
    "Bot",
    "Decision",
    "Event",
    "IllegalAnswer",
    "Match",
    "Result",
    "TavolataError",
    "load_match",
    "make_bot",
    "new_match",
]
