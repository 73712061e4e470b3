"""The title screen, and what it leads to without a table."""

import pygame

from tavolata_client.ui.screen_keyboard import ScreenKeyboard
from tests.driver.tour import Tour


def show_title(tour: Tour) -> None:
    tour.stop("title", settle=4)
    tour.enter("host")
    tour.stop("title-host")
    tour.key(pygame.K_ESCAPE)
    tour.key(pygame.K_ESCAPE)
    tour.stop("title-quit")


def show_name(tour: Tour) -> None:
    tour.enter("name")
    tour.stop("name")
    tour.plug_in().press("a")
    tour.reach(ScreenKeyboard)
    tour.stop("name-by-pad")


def show_join(tour: Tour) -> None:
    tour.enter("join")
    tour.stop("join")
    tour.click("connect")
    tour.stop("join-refused")
