"""Walks through matches of one's own choosing, with a stop at each kind of Decision that comes up."""

from contextlib import suppress
from functools import partial
from typing import Any

from tests.driver.positions import NeverAsked, askings_of, finished, moment
from tests.driver.tour import Tour
from tools.screenshots.gallery import Walk


def own_walks(bots: int, seed: int, *, advanced: bool) -> list[Walk]:
    tables = (
        ("galaxy", 1 + bots, {"advanced": advanced}),
        ("medioevo", 1 + bots, {"rounds": 5, "modules": ()}),
        ("duel", 2, {"kings": True, "grand": True}),
    )
    return [Walk(game, partial(_walk, game, players, seed, options)) for game, players, options in tables]


def _walk(game: str, players: int, seed: int, options: dict[str, Any], tour: Tour) -> None:
    match = finished(game, players, seed, **options)
    for kind in askings_of(match):
        # Some questions never outlast the others' answers.
        with suppress(NeverAsked):
            tour.open(*moment(match, kind))
            tour.stop(f"{game}-{kind.__name__.lower()}")
    tour.open(match)
    tour.stop(f"{game}-final-score", settle=20)
