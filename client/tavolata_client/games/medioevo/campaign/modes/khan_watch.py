"""Module 8: noticing that a khan nears the player's Capital."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from tavolata.medioevo.campaign.modules.solo import gathering, khan_road, threat_of
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.prompts.medioevo.wording import place_name

_NEAR_ROUNDS = 2


class Menace(NamedTuple):
    rounds: int
    """The Ends until he strikes, if nothing stops him."""
    vf: int
    """His horde, with what it will have gathered by then at the least."""
    capital: str
    garrison: int

    @property
    def words(self) -> str:
        place = place_name(self.capital)
        return t("combat.khan.nears", count=self.rounds, vf=self.vf, place=place, garrison=self.garrison)


def menace(view: View) -> Menace | None:
    """The nearest khan who is about to reach the Capital with more than its garrison."""
    return min((each for each in _approaching(view) if each.vf > each.garrison), default=None)


def must_be_held(view: View, station: str) -> bool:
    """Whether this is the Capital, with a khan so near that its armies should stay."""
    return station == view.players[view.mine].capital and any(_approaching(view))


def _approaching(view: View) -> Iterator[Menace]:
    if view.seat is None:
        return
    capital = view.players[view.seat].capital
    for khan, at in view.khans.items():
        road = khan_road(view, khan)
        rounds = math.ceil((len(road) - 1) / threat_of(view.options).steps)
        if road[-1] == capital and 0 < rounds <= _NEAR_ROUNDS and at not in view.sieges:
            horde = view.lands[at].army.vf + gathering(view) * rounds
            yield Menace(rounds, horde, capital, view.lands[capital].army.vf)
