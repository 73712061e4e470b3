"""The measurements. Each wants a process of its own, in which no picture has been made yet."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
import pygame

from tavolata_client.app.app import App
from tavolata_client.app.preload import prepare_art
from tavolata_client.platform import background_jobs
from tools.bench.client_parts.matches import recorded
from tools.bench.client_parts.record_feed import RecordFeed
from tools.bench.client_parts.scenes import SCENES, wait
from tools.bench.client_parts.stopwatch import milliseconds

FRAME = 1 / 60
_BLIT_EVERY = 5
_MINIMISED_SECONDS = 5


class Timing(NamedTuple):
    """In milliseconds of the main thread's CPU."""

    frames: list[float]
    blit: float


@contextmanager
def client() -> Iterator[App]:
    """As it is after a moment at the title. Frames are not presented: that would time SDL's software renderer."""
    app = App((1920, 1080), "en")
    app.guarded = False
    # Each tip shows only once, so a scene would depend on those before it.
    app.window.settings.tips = False
    app.window.display.present = lambda: None
    with background_jobs.working():
        prepare_art(app.window.display.canvas)
        app.frame(FRAME)
        background_jobs.soon(lambda: None).result()
        yield app
    app.close()


def time_scene(name: str, folder: Path, shots: Path | None = None) -> Timing:
    frames, blits = [], []
    with client() as app:
        screen = app.window.display.canvas.surface
        picture = screen.copy()
        for number, _ in enumerate(SCENES[name](app, folder)):
            if number % _BLIT_EVERY == 0:
                picture.blit(screen)
                blits.append(milliseconds(lambda: screen.blit(picture)))
            frames.append(milliseconds(lambda: app.frame(FRAME)))
            if shots and number % 60 == 59:
                pygame.image.save(screen, shots / f"{name}-{number + 1:04}.jpg")
            # On a busy machine the scene would otherwise run on ahead of its art, and have less to draw.
            background_jobs.soon(lambda: None).result()
    return Timing(frames, median(blits))


def peak_megabytes(game: str, folder: Path, seconds_a_frame: float) -> float:
    """The most that the process holds while a whole match is watched from a seat, its record included."""
    process, peak = psutil.Process(), 0
    with client() as app:
        projector = RecordFeed(app, recorded(game, folder), [0])
        projector.cut_to(0)
        for _ in chain(wait(1), projector.play_on(projector.match.step), wait(round(15 / seconds_a_frame))):
            app.frame(seconds_a_frame)
            peak = max(peak, process.memory_info().rss)
    return peak / 1e6


def share_of_a_core_minimised(name: str, folder: Path) -> float:
    """In the client's own loop, a second into a scene."""
    with client() as app:
        for _ in islice(SCENES[name](app, folder), 60):
            app.frame(FRAME)
        background_jobs.soon(lambda: None).result()
        return _run_minimised(app)


def _run_minimised(app: App) -> float:
    pygame.event.post(pygame.event.Event(pygame.WINDOWMINIMIZED))
    threading.Timer(_MINIMISED_SECONDS, app.window.quit).start()
    cpu, began = time.process_time(), time.monotonic()
    app.loop()
    return (time.process_time() - cpu) / (time.monotonic() - began)
