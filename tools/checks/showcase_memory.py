"""Run the attract mode in the real client as fast as it will go, and fail if its memory keeps growing."""

import argparse
import gc
import os
import random
import sys
import tempfile

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TAVOLATA_LOOPBACK_ONLY="1")

import psutil

from tavolata_client.app.app import App
from tavolata_client.games.medioevo.showcase.player_screen import Attract
from tavolata_client.games.medioevo.showcase.playlist import endless

FRAME = 1 / 30
MOST_GROWTH = 0.05
"""The peak in the run's last third may exceed the peak before it by this share. The caches are full by then."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=30, help="of the show's own time")
    minutes = max(3, parser.parse_args().minutes)
    megabytes = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["TAVOLATA_HOME"] = home
        app = App((1920, 1080), "en")
        app.screens.push(Attract(app.window, endless(random.Random(1))))
        for minute in range(1, minutes + 1):
            for _ in range(round(60 / FRAME)):
                app.frame(FRAME)
            megabytes.append(psutil.Process().memory_info().rss / 1e6)
            print(f"minute {minute:3}: {megabytes[-1]:4.0f} MB, {len(gc.get_objects())} objects", flush=True)
        app.close()
    growth = max(megabytes[2 * minutes // 3 :]) / max(megabytes[: 2 * minutes // 3]) - 1
    print(f"The last third peaked {growth:+.1%} from the rest.")
    return int(growth > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
