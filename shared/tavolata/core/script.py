"""What a lesson's match deals and rolls, and what its bot plays, written down beforehand."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from tavolata.core.chance import Outcomes

SET_UP = 0
"""The round in which a match is laid out."""


class Cue(Struct, frozen=True, forbid_unknown_fields=True):
    answer: dict[str, Any]
    """An answer that has these fields, whatever its others, is the cue."""
    chance: Outcomes


class ScriptedRound(Struct, frozen=True, forbid_unknown_fields=True):
    chance: Outcomes = {}
    """These are on offer afresh at every answer, so they suit what happens once in a round."""
    cues: list[Cue] = []
    bot: list[dict[str, Any]] = []
    """The bot plays the first of these answers that the rules accept, and thinks for itself if there is none."""


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    """A script is looked up by the round and the answer. No match holds a place in it, so no save holds any of it."""

    rounds: dict[int, ScriptedRound] = {}

    def outcomes(self, round: int, answer: Mapping[str, Any]) -> Outcomes:
        """What chance gives while this answer is played. The lists are copies, which chance uses up."""
        scripted = self.rounds.get(round, ScriptedRound())
        cued = [cue.chance for cue in scripted.cues if cue.answer.items() <= answer.items()]
        return {purpose: list(given) for chance in (scripted.chance, *cued) for purpose, given in chance.items()}

    def bot_answers(self, round: int) -> list[dict[str, Any]]:
        return self.rounds.get(round, ScriptedRound()).bot
