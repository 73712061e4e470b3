"""A mouse, a keyboard and a pair of eyes."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from tavolata_client.app.app import App

FRAME = 1 / 30
PATIENCE = 60


class InputDriver:
    def __init__(self, app: App) -> None:
        self.app = app
        app.guarded = False
        self.frames(1)

    def frames(self, count: int, seconds: float = FRAME) -> None:
        for _ in range(count):
            self.app.frame(seconds)

    def until(self, happened: Callable[[], object], seconds: float = 0.1) -> None:
        deadline = time.monotonic() + PATIENCE
        while not happened():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still on {type(self.app.screens.top).__name__}, which reads: {self.words()}")
            time.sleep(0.002)
            self.frames(1, seconds)

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """With the window minimised, which spares drawing it."""
        self.post(pygame.WINDOWMINIMIZED)
        try:
            yield
        finally:
            self.post(pygame.WINDOWRESTORED)
        self.frames(1)

    def unseen_until(self, happened: Callable[[], object], seconds: float = 0.1) -> None:
        with self.unseen():
            self.until(happened, seconds)

    def words(self) -> str:
        return " ".join(written.text for written in self.app.window.display.canvas.written)

    def sees(self, target: Hashable) -> bool:
        return target in self.app.screens.top.focus.targets

    def hover(self, target: Hashable) -> tuple[float, float]:
        self.until(lambda: self.sees(target))
        position = self._visible_point(target)
        self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
        self.frames(1)
        return position

    def click(self, target: Hashable) -> None:
        self.until(lambda: self.sees(target))
        self.click_at(self._visible_point(target))

    def click_at(self, position: tuple[float, float]) -> None:
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=pygame.BUTTON_LEFT)
        self.frames(1)

    def key(self, key: int, modifiers: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=modifiers)
        self.post(pygame.KEYUP, key=key, mod=modifiers)
        self.frames(1)

    def press(self, target: Hashable) -> None:
        """Reach a target with Tab and press Enter."""
        self.until(lambda: self.sees(target))
        for _ in range(len(self.app.screens.top.focus.targets) + 2):
            if self.app.screens.top.focus.id == target:
                self.key(pygame.K_RETURN)
                return
            self.key(pygame.K_TAB)
        raise LookupError(f"Tab never reaches {target}")

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.frames(1)

    def resize(self, size: tuple[int, int]) -> None:
        if self.app.window.display.window.size != size:
            self.app.window.display.window.size = size
            self.frames(1, 0)

    def photograph(self, path: Path) -> None:
        pygame.image.save(self.app.window.display.canvas.surface, path)

    def in_window(self, point: tuple[float, float]) -> tuple[float, float]:
        """Return where a point of the stage lies in the window."""
        display = self.app.window.display
        (x, y), zoom = display.canvas.to_pixels(point), display.window.size[0] / display.canvas.surface.width
        return x * zoom, y * zoom

    def _visible_point(self, target: Hashable) -> tuple[float, float]:
        """A point of the window at which the target is on top."""
        focus, display = self.app.screens.top.focus, self.app.window.display
        box = focus.targets[target].box
        for across in (0.5, 0.25, 0.1, 0.75, 0.9):
            point = self.in_window((box.left + box.width * across, box.centery))
            if focus.at(display.to_stage(point)) is focus.targets[target]:
                return point
        raise LookupError(f"{target} is hidden behind something else")

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.event.Event(kind, details))
