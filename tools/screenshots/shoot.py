"""One tour with a camera: in one language, and in every size of window that draws the same frames."""

import traceback
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from tavolata_client.base.translations import Language
from tavolata_client.platform.canvas import STAGE
from tests.driver.tour import Tour
from tools.checks.accessibility.vision import simulate
from tools.checks.text_check import faults
from tools.screenshots.gallery import Walk, take_walk
from tools.screenshots.sheets import write_sheets

Size = tuple[int, int]
THUMBNAIL = (480, 270)


class Roll(NamedTuple):
    size: Size
    folder: Path

    def path(self, name: str) -> Path:
        """Beyond 1080p a PNG takes a second to write."""
        return self.folder / f"{name}.{'jpg' if self.size[1] > STAGE.height else 'png'}"


@dataclass
class Shoot:
    language: Language
    rolls: Sequence[Roll]
    """The tour is taken at the first one's size, and the window is resized for the others at each stop."""
    large_text: bool = False
    vision: str | None = None
    faults: dict[str, list[str]] = field(default_factory=dict)
    """By stop, in the order of the tour."""
    failures: list[str] = field(default_factory=list)

    def take(self, walks: Sequence[Walk]) -> "Shoot":
        thumbnails: dict[Roll, dict[str, pygame.Surface]] = {roll: {} for roll in self.rolls}
        for roll in self.rolls:
            roll.folder.mkdir(parents=True, exist_ok=True)
        for walk in walks:
            try:
                take_walk(walk, partial(self._photograph, thumbnails), self.language, self.rolls[0].size)
            except Exception:
                self.failures.append(f"{walk.name} in {self.language}:\n{traceback.format_exc()}")
        for roll in self.rolls:
            write_sheets(thumbnails[roll], roll.folder)
        return self

    def _photograph(self, thumbnails: dict[Roll, dict[str, pygame.Surface]], tour: Tour, name: str) -> None:
        display = tour.app.window.display
        if self.large_text:
            tour.app.window.settings.large_text = True
            tour.frames(2, 0)
        self.faults[name] = [str(fault) for fault in faults(display.canvas, tour.typed)]
        for roll in self.rolls:
            tour.resize(roll.size)
            picture = simulate(display.photograph(), self.vision) if self.vision else display.photograph()
            pygame.image.save(picture, roll.path(name))
            thumbnails[roll][name] = pygame.transform.smoothscale(picture, THUMBNAIL)
        tour.resize(self.rolls[0].size)
