"""The evening's scoreboard as immutable data, and the points that a match gives."""

from collections.abc import Container, Sequence
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from tavolata.core.match import Match
from tavolata.core.review import Placing
from tavolata.protocol.results import EVENING_SECONDS, MATCHES_IN_AN_EVENING, MOST_POINTS, Finisher, Played
from tavolata_server.tables.table import Table


class Evening(Struct, frozen=True):
    matches: Annotated[tuple[Played, ...], Meta(max_length=MATCHES_IN_AN_EVENING)] = ()
    latest: Annotated[float, Meta(ge=0, le=1e12)] = 0.0
    """When the last of them ended, in seconds since 1970."""

    def seconds_left(self, now: float) -> int:
        return max(0, min(EVENING_SECONDS, round(self.latest + EVENING_SECONDS - now)))

    def current(self, now: float) -> list[Played]:
        return list(self.matches) if self.seconds_left(now) else []

    def with_match(self, played: Played, now: float) -> Self:
        return replace(self, matches=(*self.current(now), played)[-MATCHES_IN_AN_EVENING:], latest=now)

    def without(self, matches: Container[int]) -> Self:
        return replace(self, matches=tuple(played for played in self.matches if played.match not in matches))


def played_at(table: Table, match: Match) -> Played:
    assert table.match is not None
    placings, winners = match.rules.placings(match.view(None)), match.result().winners
    finishers = (
        Finisher(sitter.name, sitter.kind == "bot", seat in winners, points(placings, seat, won=seat in winners))
        for seat, sitter in enumerate(table.seats)
    )
    return Played(table.match, table.game, tuple(finishers))


def points(placings: Sequence[Placing], seat: int, *, won: bool) -> int:
    """The share of rival sides beaten, with a tie as half. With no rival, all or nothing."""
    own = placings[seat]
    rivals = [other.place for other in set(placings) if other.side != own.side]
    if not rivals:
        return MOST_POINTS * won
    beaten = sum(place > own.place for place in rivals) + rivals.count(own.place) / 2
    return round(MOST_POINTS * beaten / len(rivals))
