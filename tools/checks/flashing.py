"""Measures the client's worst scenes against the flash thresholds of WCAG 2.3.1."""

import argparse
import os
import sys

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from tavolata_client.platform.flashes import LIMIT
from tests.driver.tour import Tour
from tools.checks.accessibility.films import FILMS, measure
from tools.checks.accessibility.meter import FlashMeter
from tools.screenshots.gallery import Walk, take_walk


def _watch(name: str, speed: float, args: argparse.Namespace) -> list[FlashMeter]:
    meters: list[FlashMeter] = []

    def walk(tour: Tour) -> None:
        tour.app.window.settings.speed, tour.app.window.settings.reduced_motion = speed, args.reduced_motion
        meters.extend(measure(FILMS[name](tour), tour, args.cells))

    take_walk(Walk(name, walk), lambda tour, stop: None, size=(480, 270))
    return meters


def _figures(drawn: FlashMeter, shown: FlashMeter) -> str:
    figures = f"{shown.general:.0%} / {shown.red:.0%}"
    return figures if drawn.passes else f"{figures} ({drawn.general:.0%} / {drawn.red:.0%} unguarded)"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=FILMS, default=FILMS, metavar="SCENE", help=", ".join(FILMS))
    parser.add_argument("--speeds", nargs="+", type=float, default=(1, 3, 50))
    parser.add_argument("--reduced-motion", action="store_true")
    parser.add_argument("--cells", type=int, default=1, help="how many cells to a degree")
    args = parser.parse_args()
    print(f"The share of ten degrees that flashes, general / red. The limit is {LIMIT:.0%}.\n")
    print(f"| scene | {' | '.join(f'×{speed:g}' for speed in args.speeds)} |\n|{' --- |' * (len(args.speeds) + 1)}")
    failed = False
    for name in args.only:
        meters = [_watch(name, speed, args) for speed in args.speeds]
        print(f"| {name} | {' | '.join(_figures(*pair) for pair in meters)} |", flush=True)
        failed |= not all(shown.passes for _, shown in meters)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
