"""The dice scene of a campaign."""

from tavolata.medioevo.battle import decisions as ask
from tests.driver.positions import finished, moment
from tests.driver.tour import Tour
from tools.screenshots.gallery.medioevo import crowded


def show_land(tour: Tour) -> None:
    tour.open(*moment(crowded(), ask.GiveOrders))
    tour.stop("battle-orders")
    tour.open(*moment(crowded(), ask.ConsiderOffer))
    tour.stop("battle-offer")


def show_sea(tour: Tour) -> None:
    tour.open(*moment(finished("medioevo", 4, 4, "random", rounds=3), ask.GiveUpShip))
    tour.stop("battle-sea")
