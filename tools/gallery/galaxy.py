"""Galaxy's table."""

import pygame

from pilot.positions import played_until
from pilot.tour import Tour
from tavolata.galaxy import decisions as ask


def show_late_round(tour: Tour) -> None:
    tour.open(played_until("galaxy", 4, lambda view, decision: view.round > 6 and isinstance(decision, ask.Place)))
    tour.stop("galaxy-place")
    tour.key(pygame.K_l)
    tour.stop("galaxy-log")


def show_end(tour: Tour) -> None:
    tour.open(played_until("galaxy", 4))
    tour.stop("galaxy-final-score", settle=10)
