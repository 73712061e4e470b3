"""Keeps what is shown from flashing. At high speeds scenes can follow each other fast enough to do so."""

import math

import numpy as np
import pygame
from pygame import Surface

from tavolata_client.ui.flashes import DEGREES, MOST_CHANGES, Cells, Flicker

_SAMPLED = DEGREES[0] * 8, DEGREES[1] * 8
_BUDGET = 0.17
"""Short of the limit, since only a sample of each frame is looked at."""
_MELT_SECONDS = 0.12
_WARY_SECONDS = 0.7


class FlashGuard:
    """While frames would flash, each melts into the last one shown, as slowly as it takes."""

    def __init__(self) -> None:
        self._last = Surface((1, 1))
        self._cells: Cells = np.zeros((*DEGREES, 3), np.uint8)
        self._drawn = self._shown = Flicker.beginning(self._cells, 0)
        self._wary_until = -math.inf
        self._kept = False

    def soften(self, frame: Surface, time: float) -> None:
        cells = pygame.surfarray.array3d(pygame.transform.smoothscale(pygame.transform.scale(frame, _SAMPLED), DEGREES))
        self._drawn, unsoftened = self._drawn.after(cells, time), self._shown.after(cells, time)
        if max(*self._drawn.shares(), *unsoftened.shares()) > _BUDGET:
            self._wary_until = time + _WARY_SECONDS
        wary = time < self._wary_until
        if wary and self._kept and self._last.size == frame.size:
            self._last.set_alpha(self._melt(cells, time))
            frame.blit(self._last)
        else:
            self._cells, self._shown = cells, unsoftened
        # Copying a frame takes time, so it is done only when the next one might be one change too many.
        self._kept = wary or max(self._drawn.on_the_brink(), self._shown.on_the_brink()) > _BUDGET
        if self._kept:
            if self._last.size != frame.size:
                self._last = frame.copy()
            self._last.blit(frame)

    def _melt(self, cells: Cells, time: float) -> int:
        """The opacity of the last frame over this one."""
        wanted = 1 - math.exp((self._shown.time - time) / _MELT_SECONDS)
        for share in (wanted, wanted / 3, 0):
            mixed = np.rint(self._cells * (1 - share) + cells * float(share)).astype(np.uint8)
            shown = self._shown.after(mixed, time)
            if max(shown.shares(MOST_CHANGES - 2)) <= _BUDGET:
                break
        self._cells, self._shown = mixed, shown
        return round(255 * (1 - share))
