"""The questions of a duel."""

from tavolata import Match
from tavolata.medioevo.battle import decisions as ask
from tavolata.medioevo.duel.decisions import Muster
from tests.driver.positions import finished, moment
from tests.driver.tour import Tour


def duel() -> Match:
    return finished("duel", 2, 2, "easy", kings=True, grand=True)


def show_questions(tour: Tour) -> None:
    tour.open(*moment(duel(), Muster))
    tour.click("auto")
    tour.stop("duel-muster")
    for kind in (ask.GiveOrders, ask.AssignDamage):
        tour.open(*moment(duel(), kind))
        tour.stop(f"duel-{kind.__name__.lower()}")
