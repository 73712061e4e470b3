"""What can be said of a finished match: who came where, its figures, and who had the luck."""

import math
from collections.abc import Iterable, Sequence
from statistics import NormalDist
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from tavolata.core.types import Event

Count = Annotated[int, Meta(ge=0, lt=1 << 31)]
Amount = Annotated[float, Meta(ge=-1e9, le=1e9)]


class History(NamedTuple):
    """A whole match, secrets included. A step is decoded only when it is reached, and can be read once."""

    events: Iterable[Sequence[Event]]
    states: Iterable[Any]
    last: Any


class Placing(NamedTuple):
    place: int
    """From 1. Equals share one, and so do allies."""
    side: int
    """The same for allies."""


class Luck(Struct):
    """One seat's dice or cards, added up, against what chance gives on average."""

    tries: Count = 0
    got: Amount = 0
    expected: Amount = 0
    variance: Annotated[float, Meta(ge=0, le=1e9)] = 0

    def add(self, got: int, possible: Sequence[int]) -> None:
        """One try, at which each of `possible` was equally likely."""
        mean = sum(possible) / len(possible)
        self.tries += 1
        self.got += got
        self.expected += mean
        self.variance += sum((one - mean) ** 2 for one in possible) / len(possible)

    @property
    def beats(self) -> float:
        """The share of matches in which the same tries would have given less."""
        return NormalDist(self.expected, math.sqrt(self.variance)).cdf(self.got) if self.variance else 0.5


class Review(Struct):
    """Every list is by seat."""

    figures: dict[str, list[Count]]
    luck: list[Luck]

    @classmethod
    def blank(cls, figures: Iterable[str], players: int) -> "Review":
        return cls({figure: [0] * players for figure in figures}, [Luck() for _ in range(players)])

    def count(self, figure: str, seat: int | None, amount: int = 1) -> None:
        """What nobody's seat does is not counted."""
        if seat is not None:
            self.figures[figure][seat] += amount

    def keep_best(self, figure: str, seat: int | None, amount: int) -> None:
        if seat is not None:
            self.figures[figure][seat] = max(self.figures[figure][seat], amount)


def placings_by_score(view: Any) -> list[Placing]:
    """The winners, and then the rest by their scores."""
    marks = [(seat in view.result.winners, score) for seat, score in enumerate(view.result.scores)]
    return [Placing(1 + sum(other > mark for other in marks), seat) for seat, mark in enumerate(marks)]
