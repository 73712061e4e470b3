"""Give the client random input from every stop of the gallery. It fails on a crash, or a state with no way out.

An event is one whole act: a click, a key's tap, a drag. The same seed makes the same choices, but a server's replies
may come a frame sooner or later, so a failure may take a few tries to repeat.
"""

import argparse
import os
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import count, islice
from multiprocessing import get_context

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from tools.fuzz.monkey_parts.burst import Burst, Start
from tools.screenshots.gallery import Walk, take_walk, walks

LONGEST_BURST, SHORTEST_BURST = 800, 60
_PROGRESS_EVERY = 25
"""Bursts."""


def _survey(walk: Walk) -> list[Start]:
    stops: list[Start] = []
    try:
        take_walk(walk, lambda tour, name: stops.append(Start(walk, name)))
    except Exception:
        # The burst that sets out for this will meet the same error, and report it.
        stops.append(Start(walk, "its-end"))
    return stops


def plan_bursts(starts: Sequence[Start], seed: int, events: int) -> Iterator[Burst]:
    """Without end. Every stop has its turn before any has a second."""
    length = max(SHORTEST_BURST, min(LONGEST_BURST, events // len(starts)))
    for lap in count():
        for number, start in enumerate(random.Random(f"{seed}.{lap}").sample(starts, len(starts))):
            yield Burst(start, f"{seed}.{lap}.{number}", length)


def rampage(pool: Executor, chosen: Sequence[Walk], seed: int, events: int) -> list[Burst]:
    planned = plan_bursts([start for stops in pool.map(_survey, chosen) for start in stops], seed, events)
    done: list[Burst] = []
    # A burst ends early if it closes the window, so more are added until the count is full.
    while (left := events - _count(done)) > 0:
        first = next(planned)
        batch = [first, *islice(planned, left // first.length)]
        for burst in pool.map(Burst.run, batch):
            done.append(burst)
            tell_of_failure(burst)
            if len(done) % _PROGRESS_EVERY == 0:
                print(f"{_count(done):,} events so far", file=sys.stderr)
        if not any(burst.events for burst in done[-len(batch) :]):
            break
    return done


def _count(bursts: Sequence[Burst]) -> int:
    return sum(burst.events.total() for burst in bursts)


def tell_of_failure(burst: Burst) -> None:
    if burst.failure:
        print(f"FAILED from {burst.start.stop}\n{burst.failure}\nTo repeat it: {burst.command}\n", flush=True)


def summary(bursts: Sequence[Burst]) -> str:
    events = sum((burst.events for burst in bursts), Counter[str]())
    ways = [way for burst in bursts for way in burst.ways_out]
    lines = [f"{number:8,} {screen}" for screen, number in events.most_common()]
    for device, times in sorted(Counter(device for device, _ in ways).items()):
        most, command = max((n, burst.command) for burst in bursts for used, n in burst.ways_out if used == device)
        lines.append(f"By {device} alone the title was reached {times} times, in at most {most} presses: {command}")
    stops, failures = len({burst.start.stop for burst in bursts}), sum(bool(burst.failure) for burst in bursts)
    lines.append(f"{events.total():,} events on {len(events)} screens from {stops} stops; {failures} failures.")
    return "\n".join(lines)


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", nargs="+", default=(), metavar="PART", help="files of tools/gallery, or part.walk")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--repeat", nargs=4, metavar=("WALK", "STOP", "SEED", "EVENTS"), help="one burst")
    args = parser.parse_args(words)
    try:
        chosen = walks(args.repeat[:1] if args.repeat else args.only)
    except LookupError as error:
        parser.error(str(error))
    if args.repeat:
        _, stop, seed, length = args.repeat
        bursts = [Burst(Start(chosen[0], stop), seed, int(length)).run()]
        tell_of_failure(bursts[0])
    else:
        with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
            bursts = rampage(pool, chosen, args.seed, args.events)
    print(summary(bursts))
    return 1 if any(burst.failure for burst in bursts) else 0


if __name__ == "__main__":
    sys.exit(main())
