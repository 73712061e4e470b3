"""The worst flashing in a run of frames."""

import pygame

from tavolata_client.platform.flashes import DEGREES, LIMIT, Flicker


class FlashMeter:
    def __init__(self, cells_a_degree: int = 1) -> None:
        self._grid = DEGREES[0] * cells_a_degree, DEGREES[1] * cells_a_degree
        self.general = self.red = 0.0
        """The largest share of any ten degrees that has flashed too often."""
        self._flicker: Flicker | None = None

    @property
    def passes(self) -> bool:
        return max(self.general, self.red) <= LIMIT

    def watch(self, frame: pygame.Surface, time: float) -> None:
        cells = pygame.surfarray.array3d(pygame.transform.smoothscale(frame, self._grid))
        self._flicker = self._flicker.after(cells, time) if self._flicker else Flicker.beginning(cells, time)
        general, red = self._flicker.shares()
        self.general, self.red = max(self.general, general), max(self.red, red)
