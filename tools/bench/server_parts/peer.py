"""Ten busy tables of two, in turns with boardgame.io's."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from tavolata.protocol.addresses import LOOPBACK
from tools.bench.server_parts.players import cpu_seconds, rush
from tools.bench.server_parts.scripts import Sitting, record, serving
from tools.checks.bulk_flags import Finding
from tools.fuzz.server_parts.server import PATIENCE_SECONDS

PEER = "boardgame.io@0.50.2"
TABLES = 10
WARM_UP_TURNS = 1
"""Not counted: Node compiles what it runs often."""
TURNS = 3
TARGET = 1.5


def compare(folder: Path) -> Iterator[Finding]:
    _install(folder)
    scripts = [record("galaxy", 2, seed) for seed in range(TABLES)]
    turns = [
        [Sitting(turn * TABLES + table, script) for table, script in enumerate(scripts, 1)]
        for turn in range(WARM_UP_TURNS + TURNS)
    ]
    answers, ours, theirs = 0, 0.0, 0.0
    with serving([sitting for turn in turns for sitting in turn]) as server, _node(folder, "server") as peer:
        port = _hear(peer)
        if {socket.laddr.ip for socket in psutil.Process(peer.pid).net_connections()} != {LOOPBACK}:
            raise RuntimeError("The peer does not listen on loopback alone.")
        with _node(folder, "players", port) as players:
            for turn, sittings in enumerate(turns):
                played, spent = rush(server, sittings)
                _order(players, "seat", (sitting.number for sitting in sittings))
                before = cpu_seconds(peer.pid)
                _order(players, "play", (script.match.step for script in scripts))
                if turn >= WARM_UP_TURNS:
                    answers, ours, theirs = answers + played, ours + spent, theirs + cpu_seconds(peer.pid) - before
    print(f"     {PEER}: {1000 * theirs / answers:.2f} ms of server CPU a move, over {answers:,} moves")
    text = f"galaxy, {TABLES} busy tables of two: {1000 * ours / answers:.2f} ms of server CPU an answer"
    yield Finding(ours <= TARGET * theirs, f"{text}; {ours / theirs:.2f} times the peer's, for at most {TARGET}")


def _install(folder: Path) -> None:
    if not (folder / "node_modules" / "boardgame.io").is_dir():
        npm = shutil.which("npm") or sys.exit("The peer needs Node.js and npm.")
        quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
        subprocess.run([npm, "install", "--prefix", str(folder), *quietly, PEER], check=True)


@contextmanager
def _node(folder: Path, *arguments: str) -> Iterator[subprocess.Popen[str]]:
    # Of this machine's settings it gets none, so that no proxy or database of the user's comes into it.
    kept = {name: value for name, value in os.environ.items() if name.upper() in ("PATH", "SYSTEMROOT")}
    environment = kept | {"NODE_ENV": "production", "NODE_PATH": str(folder.absolute() / "node_modules")}
    command = ["node", str(Path(__file__).with_name("peer_game.cjs")), *arguments]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, encoding="utf-8") as process:
        try:
            yield process
        finally:
            process.kill()


def _order(players: subprocess.Popen[str], order: str, numbers: Iterable[int]) -> None:
    print(order, *numbers, file=players.stdin, flush=True)
    _hear(players)


def _hear(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    alarm = threading.Timer(PATIENCE_SECONDS, process.kill)
    alarm.start()
    line = process.stdout.readline().strip()
    alarm.cancel()
    if not line:
        raise RuntimeError("The peer has stopped.")
    return line
