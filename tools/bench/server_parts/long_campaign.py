"""The end of a campaign of 80 rounds, against the end of one of 8."""

import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from tavolata.core.record import pack
from tavolata.protocol.codec import encode
from tavolata_server.folder import STORE_FILE
from tavolata_server.match_reader import open_shelf
from tavolata_server.store import Store
from tavolata_server.tables.journal import StepPlayed
from tools.bench.server_parts.players import cpu_seconds, rush, seated
from tools.bench.server_parts.scripts import Sitting, record, serving
from tools.checks.bulk_flags import Finding
from tools.fuzz.server_parts.server import TrialServer

USUAL, LONG = 8, 80
PLAYERS = 4
SEED = 1
LAST_ANSWERS = 128
REJOINS = 150
TURNS = 3
"""The two campaigns take turns, so that a change in the machine's load falls on both alike."""
MOST_GROWTH = 2


def compare() -> Iterator[Finding]:
    scripts = {rounds: record("medioevo", PLAYERS, SEED, {"rounds": rounds}) for rounds in (USUAL, LONG)}
    for rounds, script in scripts.items():
        text = f"the campaign of {rounds} rounds lasts {script.match.round}, in {script.match.step:,} steps"
        yield Finding(script.match.round == rounds, text)
    turns = [
        (rounds, Sitting(number, scripts[rounds], scripts[rounds].match.step - LAST_ANSWERS))
        for number, rounds in enumerate([USUAL, LONG] * TURNS, 1)
    ]
    seconds: dict[int, Counter[str]] = {USUAL: Counter(), LONG: Counter()}
    with serving([sitting for _, sitting in turns]) as server:
        for rounds, sitting in turns:
            seconds[rounds].update(_measure(server, sitting))
    for what in seconds[USUAL]:
        usual, long = (1000 * seconds[rounds][what] / TURNS for rounds in (USUAL, LONG))
        text = f"{what}: {long:.3f} ms of CPU at {LONG} rounds, {usual:.3f} at {USUAL}"
        yield Finding(long <= MOST_GROWTH * usual, f"{text}; {long / usual:.2f} times, for at most {MOST_GROWTH}")


def _measure(server: TrialServer, sitting: Sitting) -> dict[str, float]:
    rejoin = _rejoin(server, sitting)
    answers, spent = rush(server, [sitting])
    match = sitting.script.match
    with open_shelf(server.data) as shelf:
        assert shelf
        export = _timed(lambda: shelf.export(sitting.number))
    return {
        "an answer, with its commit": spent / answers,
        "the commit alone": _commit(sitting),
        "a rejoin": rejoin,
        "Match.save, for each step recorded": _timed(match.save) / match.step,
        "an export, for each step recorded": export / match.step,
    }


def _rejoin(server: TrialServer, sitting: Sitting) -> float:
    """From Hello to the full view. The handshake, which no match can change, is left out."""
    with seated(server, [sitting]) as (party,):
        before = cpu_seconds(server.process.pid)
        for rejoin in range(REJOINS):
            seat = rejoin % PLAYERS
            if (outcome := party.callers[seat].ask(encode(party.hellos[seat]))) != "done":
                raise RuntimeError(f"A rejoin was refused: {outcome}")
        return (cpu_seconds(server.process.pid) - before) / REJOINS


def _commit(sitting: Sitting) -> float:
    steps = sitting.script.match.record
    with tempfile.TemporaryDirectory() as data, closing(Store(Path(data, STORE_FILE))) as store:
        store.commit(list(sitting.writes()))
        started = time.process_time()
        for step in steps[sitting.step + 1 :]:
            store.commit([StepPlayed(sitting.number, pack(step, steps[step.number - 1].state))])
        return (time.process_time() - started) / LAST_ANSWERS


def _timed(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started
