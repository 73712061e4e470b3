"""Matches between bots, with no window and no server."""

import random
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from tavolata.core.errors import BadOptions
from tavolata.core.game import Bot
from tavolata.core.match import Match
from tavolata.games import find_game


class Report(Struct, frozen=True):
    """`wins` and `mean_scores` are in the order in which the bots were named. A shared win is split."""

    games: int
    decisions: int
    """Those with two or more legal answers."""
    cpu_seconds: float
    mean_rounds: float
    wins: list[float]
    mean_scores: list[float]


def simulate(
    game: str,
    bots: Sequence[str],
    games: int,
    seed: int | None,
    options: Mapping[str, Any] | None = None,
    on_game: Callable[[], None] | None = None,
) -> Report:
    """Play `games` matches, moving every bot one seat on after each. With no seed, the OS gives one."""
    rules = find_game(game)
    if games < 1:
        raise BadOptions("game_count", f"Simulate at least one game, not {games}.")
    seeds = random.Random(seed)
    players = len(bots)
    wins, scores = [0.0] * players, [0] * players
    decisions = rounds = 0
    cpu_seconds = 0.0
    for number in range(games):
        entrants = [(seat - number) % players for seat in range(players)]
        started = time.process_time()
        match = Match.start(rules, players, options, seeds.getrandbits(64))
        decisions += play_out(match, [rules.bot(bots[entrant], seeds.getrandbits(64)) for entrant in entrants])
        cpu_seconds += time.process_time() - started
        result = match.result()
        rounds += match.round
        for seat, entrant in enumerate(entrants):
            scores[entrant] += result.scores[seat]
            wins[entrant] += (seat in result.winners) / len(result.winners)
        if on_game:
            on_game()
    return Report(games, decisions, cpu_seconds, rounds / games, wins, [total / games for total in scores])


def play_out(match: Match, bots: Sequence[Bot]) -> int:
    """Let a bot in each seat finish the match, and count their decisions that had two or more legal answers."""
    decisions = 0
    while not match.over:
        seat, decision = next(iter(match.pending().items()))
        decisions += not decision.forced
        match.apply(seat, bots[seat].choose(match.view(seat), decision))
    return decisions
