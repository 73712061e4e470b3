"""Time the odds, and the drawing of the busiest battle at 1080p against a full-screen blit in the same run."""

import math
import os
import time
from collections import defaultdict
from collections.abc import Callable
from statistics import median

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.battle import Setup, Side, odds, reckon
from tavolata_client.medioevo.showcase.performance import Performance, bill_for
from tavolata_client.ui.canvas import Canvas

BUSIEST = Setup(
    Side(Army(20, 10, 10, 6), engines=Engines(1, 2, 1), king=True, bonus=1),
    Side(Army(0, 0, 20, 10), king=True),
    "forest",
    3,
    (1, 2, 7),
)
"""78 soldiers, walls, four engines, a volley of ten dice, sacrifices, and five modifiers on a roll."""
SEEDS = (1, 2, 3)


def milliseconds(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return 1000 * (time.thread_time() - started)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def time_odds() -> None:
    for modules, change in (((), Army.change), ((1,), Army.barbarian)):
        setup = Setup(Side(change(60)), Side(change(40)), modules=modules)
        whole = milliseconds(lambda setup=setup: odds(setup))
        slices, work = [], reckon(setup)
        found: list[object] = [None]
        while found[-1] is None:
            slices.append(milliseconds(lambda work=work, found=found: found.append(next(work))))
        print(f"odds, 60 VF against 40, modules {modules}: {whole:.0f} ms, in slices of {max(slices):.2f} ms at most")


def time_drawing() -> None:
    pygame.font.init()
    canvas = Canvas.staged((1920, 1080))
    picture = canvas.surface.copy()
    blits: list[float] = []
    frames: defaultdict[str, list[float]] = defaultdict(list)
    for seed in SEEDS:
        show = Performance(bill_for(BUSIEST, seed), lambda effect, volume: None)

        def frame(show: Performance = show) -> None:
            show.update(1 / 60)
            canvas.begin_frame()
            show.stage.draw(canvas)

        while not show.over:
            show.stage.think(canvas, math.inf)
            taken = milliseconds(frame)
            frames[type(show.stage.history[-1]).__name__].append(taken)
            blits.append(milliseconds(lambda: canvas.surface.blit(picture)))
    blit = median(blits)
    print(f"a full-screen blit: {blit:.2f} ms. Moving and drawing a frame, in blits:")
    frames["whole battle"] = [one for times in frames.values() for one in times]
    for moment, times in frames.items():
        ratios = f"median {median(times) / blit:4.1f}, 99th percentile {percentile(times, 0.99) / blit:4.1f}"
        print(f"  {moment:<13} {len(times):5} frames: {ratios}, slowest {max(times):5.1f} ms")


if __name__ == "__main__":
    time_odds()
    time_drawing()
