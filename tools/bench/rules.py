"""Time random play through the public API, in turns with catanatron's random play in the same process."""

import argparse
import importlib
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tavolata import make_bot, new_match
from tools.checks.bulk_flags import Finding, report

PEER = "catanatron==3.2.1"
PLAYERS = 4
TARGETS = {"galaxy": 3.0, "medioevo": 1.5}
"""Decisions a CPU second, over the peer's actions."""
TURNS = 10
"""Short turns, so that a change in the machine's load falls on all alike."""


@dataclass
class Runner:
    play: Callable[[int], int]
    """Plays the game of this seed, set-up included, and counts its decisions."""
    games: int = 0
    decisions: int = 0
    cpu_seconds: float = 0.0

    def play_until(self, cpu_seconds: float) -> None:
        while self.cpu_seconds < cpu_seconds:
            started = time.process_time()
            self.games += 1
            self.decisions += self.play(self.games)
            self.cpu_seconds += time.process_time() - started

    @property
    def rate(self) -> float:
        return self.decisions / self.cpu_seconds

    def describe(self, counted: str) -> str:
        games = f"{self.games / self.cpu_seconds:.1f} games a CPU second, over {self.games} games"
        return f"{self.rate:,.0f} {counted} and {games}"


def play_ours(game: str, seed: int) -> int:
    """An answer that was the only legal one is timed but not counted."""
    seeds = random.Random(seed)
    match = new_match(game, PLAYERS, seed)
    bots = [make_bot(game, "random", seeds.getrandbits(64)) for _ in range(PLAYERS)]
    decisions = 0
    while not match.over:
        seat, decision = next(iter(match.pending().items()))
        decisions += not decision.forced
        match.apply(seat, bots[seat].choose(match.view(seat), decision))
    return decisions


def play_peer(seed: int) -> int:
    """Every action is counted, even one that was the only legal one."""
    peer = importlib.import_module("catanatron")
    game = peer.Game([peer.RandomPlayer(color) for color in peer.Color], seed=seed)
    game.play()
    return len(game.state.actions)


def install_peer(folder: Path) -> None:
    if not (folder / "catanatron").is_dir():
        uv = shutil.which("uv")
        pip = [uv, "pip", "install", "--python", sys.executable] if uv else [sys.executable, "-m", "pip", "install"]
        subprocess.run([*pip, "--quiet", "--target", str(folder), PEER], check=True)
    sys.path.append(str(folder))


def compare(peer: Runner, seconds: float) -> Iterator[Finding]:
    ours = {game: Runner(partial(play_ours, game)) for game in TARGETS}
    runners = [peer, *ours.values()]
    for runner in runners:
        # Imports and tables are loaded outside the timing.
        runner.play(1_000_000)
    for turn in range(1, TURNS + 1):
        for runner in runners:
            runner.play_until(seconds * turn / TURNS)
    print(f"     {PEER}: {peer.describe('actions')}")
    for game, runner in ours.items():
        ratio, target = runner.rate / peer.rate, TARGETS[game]
        text = f"{game}: {runner.describe('decisions')}; {ratio:.2f} times the peer's, for a target of {target:g}"
        yield Finding(ratio >= target, text)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="CPU seconds for each of the three games")
    parser.add_argument("--peer", type=Path, metavar="FOLDER", help="keep the peer here, to install it only once")
    options = parser.parse_args(arguments)
    if not options.seconds > 0:
        parser.error("--seconds must be more than 0")
    with tempfile.TemporaryDirectory() as scratch:
        install_peer(options.peer or Path(scratch))
        return report(compare(Runner(play_peer), options.seconds))


if __name__ == "__main__":
    sys.exit(main())
