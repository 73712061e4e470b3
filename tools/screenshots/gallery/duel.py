"""The questions of a duel."""

from tests.driver.tour import Tour
from tools.screenshots.frozen import frozen


def show_questions(tour: Tour) -> None:
    tour.open(*frozen("duel-muster"))
    tour.click("auto")
    tour.stop("duel-muster")
    for name in ("duel-giveorders", "duel-assigndamage"):
        tour.open(*frozen(name))
        tour.stop(name)
