"""Whole matches between bots, to be shown from their records."""

from pathlib import Path
from typing import Any

from tavolata import Match, load_match, make_bot, new_match
from tavolata.medioevo.campaign.presets import PRESETS

SEED = 3
LARGEST: dict[str, tuple[int, dict[str, Any]]] = {
    "galaxy": (4, {}),
    "medioevo": (10, PRESETS["everything"].options(10)),
    "duel": (2, {"kings": True, "grand": True}),
}
"""The players and options that crowd each game's screen most."""


def recorded(game: str, folder: Path) -> Match:
    """Played once, and kept in `folder`."""
    path = folder / f"{game}.tavolata"
    if not path.exists():
        players, options = LARGEST[game]
        match = new_match(game, players, SEED, options)
        bots = [make_bot(game, "normal", SEED + seat) for seat in range(players)]
        while not match.over:
            seat, decision = next(iter(match.pending().items()))
            match.apply(seat, bots[seat].choose(match.view(seat), decision))
        path.write_bytes(match.save())
    return load_match(path.read_bytes())
