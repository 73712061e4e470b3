"""How long a player waits for the server while other connections flood it, or never read."""

import statistics
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress

import zmq

from tavolata.protocol import messages as wire
from tavolata.protocol.codec import encode
from tools.checks.bulk_flags import Finding
from tools.fuzz.server_parts.callers import Caller
from tools.fuzz.server_parts.server import TrialServer

PINGS = 300
PAUSE_SECONDS = 0.006
"""Keeps the player within the rate of requests."""
FLOODS_A_PAUSE = 100


def findings(server: TrialServer, table: int) -> Iterator[Finding]:
    hello = wire.Hello(1, "a noisy neighbour", table=table)
    for name, nuisance in (("alone", None), ("beside a flood", _flood), ("beside a stalled reader", _stall)):
        done = threading.Event()
        with closing(Caller(server, hello)) as neighbour, closing(Caller(server, wire.Hello(1, "p" * 16))) as player:
            thread = threading.Thread(target=_keep_on, args=(nuisance, neighbour, done))
            thread.start()
            try:
                outcomes, waits = zip(*(_ping(player) for _ in range(PINGS)), strict=True)
            finally:
                done.set()
                thread.join()
        figures = f"median {statistics.median(waits):.1f} ms, 99th percentile {sorted(waits)[PINGS * 99 // 100]:.1f} ms"
        yield Finding(set(outcomes) == {"done"}, f"{outcomes.count('done')} of {PINGS} pings {name}: {figures}")


def _ping(player: Caller) -> tuple[str, float]:
    time.sleep(PAUSE_SECONDS)
    began = time.perf_counter()
    return player.ask(encode(wire.Ping(ref=1))), 1000 * (time.perf_counter() - began)


def _keep_on(nuisance: Callable[[Caller], None] | None, neighbour: Caller, done: threading.Event) -> None:
    while nuisance and not done.wait(PAUSE_SECONDS):
        with suppress(zmq.Again):
            nuisance(neighbour)


def _flood(neighbour: Caller) -> None:
    for _ in range(FLOODS_A_PAUSE):
        neighbour.socket.send(encode(wire.Ping()), zmq.DONTWAIT)
    while True:
        neighbour.socket.recv(zmq.DONTWAIT)


def _stall(neighbour: Caller) -> None:
    neighbour.socket.send(encode(wire.ReadLog()), zmq.DONTWAIT)
