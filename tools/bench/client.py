"""Time the client: bench_client.py [PART or SCENE ...]. Exits with 1 if a target is missed."""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import TypeVar

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TAVOLATA_LOOPBACK_ONLY="1", PYGAME_HIDE_SUPPORT_PROMPT="1"
)

from tools.bench.client_parts import measurements
from tools.bench.client_parts.matches import LARGEST, recorded
from tools.bench.client_parts.scenes import SCENES

T = TypeVar("T")
MEDIAN_BLITS, PERCENTILE_BLITS, SLOWEST_MILLISECONDS = 4, 7, 50
START_SECONDS, MEGABYTES, SHARE_OF_A_CORE = 1.5, 400, 0.05
_STARTS = 4
_TO_THE_TITLE = """
import os, time
from tavolata_client import cli
from tavolata_client.app import app

def loop(self):
    self.frame(0)
    print(time.process_time(), flush=True)
    os._exit(0)

app.App.loop = loop
cli.main([])
"""


def afresh(trial: Callable[..., T], *args: object) -> T:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        result = pool.apply(trial, args)
        # SDL takes the signal that would terminate the worker.
        pool.close()
        pool.join()
    return result


def judged(figure: str, met: bool) -> bool:
    print(figure if met else f"{figure}  MISSED", flush=True)
    return met


def frames(name: str, folder: Path, shots: Path | None) -> bool:
    times, blit = afresh(measurements.time_scene, name, folder, shots)
    usual, rare, slowest = median(times), sorted(times)[int(len(times) * 0.99)], max(times)
    return judged(
        f"{name:<16} {len(times):4} frames, a blit {blit:.2f} ms: median {usual:4.1f} ms = {usual / blit:4.1f} blits, "
        f"99th percentile {rare:4.1f} ms = {rare / blit:4.1f} blits, slowest {slowest:3.0f} ms",
        usual <= MEDIAN_BLITS * blit and rare <= PERCENTILE_BLITS * blit and slowest <= SLOWEST_MILLISECONDS,
    )


def start(bytecode: Path) -> bool:
    """Judged by CPU time, which is the wait on an idle machine. The first start also compiles every module."""
    settings = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(bytecode)}
    cpus, waits = [], []
    for _ in range(_STARTS):
        began = time.monotonic()
        cpus.append(float(subprocess.check_output([sys.executable, "-c", _TO_THE_TITLE], env=settings)))
        waits.append(time.monotonic() - began)
    cpu, wait = median(cpus[1:]), median(waits[1:])
    figure = f"to the title: {cpu:.2f} s of CPU, {wait:.2f} s by the clock; the first ever, {cpus[0]:.2f} s of CPU"
    return judged(figure, cpu < START_SECONDS)


def memory(game: str, folder: Path, seconds_a_frame: float) -> bool:
    peak = afresh(measurements.peak_megabytes, game, folder, seconds_a_frame)
    return judged(f"a whole match of {game}: {peak:.0f} MB at most", peak < MEGABYTES)


def minimised(scene: str, folder: Path) -> bool:
    share = afresh(measurements.share_of_a_core_minimised, scene, folder)
    return judged(f"minimised at {scene}: {share:.1%} of a core", share < SHARE_OF_A_CORE)


def main() -> int:
    whole = ("frames", "start", "memory", "minimised")
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Scenes: {', '.join(SCENES)}.")
    parser.add_argument("parts", nargs="*", default=whole, help=f"{', '.join(whole)}, or single scenes")
    parser.add_argument("--matches", type=Path, help="a folder in which to keep the bots' matches between runs")
    parser.add_argument("--shots", type=Path, help="a folder for a picture of each second of each scene")
    parser.add_argument("--stride", type=float, default=1.0, help="for memory: the seconds of play in a frame")
    args = parser.parse_args()
    if unknown := set(args.parts) - {*whole, *SCENES}:
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TAVOLATA_HOME"] = home
        folder = args.matches or Path(home)
        for wanted in filter(None, (folder, args.shots)):
            wanted.mkdir(parents=True, exist_ok=True)
        for game in LARGEST if set(args.parts) != {"start"} else ():
            recorded(game, folder)
        met = [frames(name, folder, args.shots) for name in SCENES if {name, "frames"} & set(args.parts)]
        if "start" in args.parts:
            met.append(start(Path(home) / "bytecode"))
        if "memory" in args.parts:
            met += [memory(game, folder, args.stride) for game in LARGEST]
        if "minimised" in args.parts:
            met += [minimised(scene, folder) for scene in ("title", "galaxy-table", "map")]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
