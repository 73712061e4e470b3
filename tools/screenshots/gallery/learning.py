"""The LessonMenu, and Galaxy's lesson from its first card to its last."""

import pygame

from tavolata_client.base.translations import t
from tavolata_client.features.lessons.finish_screen import FinishScreen
from tavolata_client.features.lessons.lesson_menu import LessonMenu
from tests.driver.pupil import Reader
from tests.driver.tour import Tour


def _read_until(tour: Tour, title: str) -> None:
    reader = Reader(tour)
    reader.follow(until=lambda: reader.card().startswith(t(f"learn.galaxy.{title}.title")))


def show_the_school(tour: Tour) -> None:
    tour.enter("learn")
    tour.stop("learn-school")


def show_galaxys_lesson(tour: Tour) -> None:
    tour.enter("learn")
    tour.click(("begin", "galaxy"))
    _read_until(tour, "topic.tableau")
    tour.stop("learn-galaxy-reading")
    _read_until(tour, "do.conquer")
    tour.stop("learn-galaxy-pressing")
    tour.key(pygame.K_ESCAPE)
    tour.stop("learn-stop")
    tour.click("resume")
    _read_until(tour, "topic.six")
    tour.stop("learn-galaxy-six-cost")
    Reader(tour).follow()
    tour.reach(FinishScreen)
    tour.stop("learn-graduation")
    tour.click("stay")
    tour.leave()
    tour.reach(LessonMenu)
    tour.stop("learn-school-done")


def show_the_offer(tour: Tour) -> None:
    tour.enter("medioevo")
    tour.until(lambda: tour.sees("learn") and tour.sees("start"))
    tour.stop("learn-offer")
