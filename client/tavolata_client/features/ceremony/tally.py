"""The evening's matches added up, player by player."""

from collections.abc import Sequence
from typing import NamedTuple

from tavolata.protocol.results import Finisher, Played
from tavolata_client.base.translations import listed, t

_MOST_NAMED = 3


class EveningStanding(NamedTuple):
    place: int
    name: str
    bot: bool
    points: int
    wins: int
    finishes: tuple[Finisher | None, ...]
    """One for each match; None for one sat out."""


def standings(matches: Sequence[Played]) -> list[EveningStanding]:
    """The best first: by points, then by wins. A player is a name, and a bot is never the person of that name."""
    finishes: dict[tuple[str, bool], dict[int, Finisher]] = {}
    for index, played in enumerate(matches):
        for finisher in played.finishers:
            finishes.setdefault((finisher.name.casefold(), finisher.bot), {})[index] = finisher
    marks = [
        (sum(one.points for one in own.values()), sum(one.won for one in own.values())) for own in finishes.values()
    ]
    rows = []
    for own, mark in zip(finishes.values(), marks, strict=True):
        latest, place = own[max(own)], 1 + sum(other > mark for other in marks)
        rows.append(EveningStanding(place, latest.name, latest.bot, *mark, tuple(map(own.get, range(len(matches))))))
    return sorted(rows, key=lambda row: (row.place, row.bot))


def who_leads(matches: Sequence[Played]) -> str:
    leaders = [row.name for row in standings(matches) if row.place == 1]
    if not leaders:
        return t("evening.empty")
    after = t("evening.matches", count=len(matches))
    if len(leaders) > _MOST_NAMED:
        return t("evening.level", matches=after)
    return t("evening.leads", count=len(leaders), names=listed(leaders), matches=after)
