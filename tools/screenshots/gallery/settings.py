"""The settings, page by page."""

import pygame

from tests.driver.tour import Tour


def show_settings(tour: Tour) -> None:
    tour.app.window.settings.speed = 1
    tour.click("settings")
    for page in ("sound", "screen", "access", "language"):
        tour.click(("page", page))
        tour.stop(f"settings-{page}")


def show_controls(tour: Tour) -> None:
    tour.plug_in()
    tour.click("settings")
    tour.click(("page", "controls"))
    tour.stop("settings-controls")
    tour.click(("keys", "select", 1))
    tour.stop("settings-rebinding")
    tour.key(pygame.K_ESCAPE)
    tour.click(("group", "table"))
    tour.click(("keys", "log", 0))
    tour.key(pygame.K_t)
    tour.stop("settings-controls-swapped")
    tour.click(("group", "map"))
    tour.stop("settings-controls-map", settle=8)
