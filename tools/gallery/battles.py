"""The dice scene of a campaign."""

from gallery.medioevo import crowded
from pilot.positions import finished, moment
from pilot.tour import Tour
from tavolata.medioevo.battle import decisions as ask


def show_land(tour: Tour) -> None:
    tour.open(*moment(crowded(), ask.GiveOrders))
    tour.stop("battle-orders")
    tour.open(*moment(crowded(), ask.ConsiderOffer))
    tour.stop("battle-offer")


def show_sea(tour: Tour) -> None:
    tour.open(*moment(finished("medioevo", 4, 4, "random", rounds=3), ask.GiveUpShip))
    tour.stop("battle-sea")
