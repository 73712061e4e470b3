"""These walks show a campaign's battles."""

from tests.driver.tour import Tour
from tools.screenshots.frozen import frozen


def show_land(tour: Tour) -> None:
    tour.open(*frozen("battle-orders"))
    tour.stop("battle-orders")
    tour.open(*frozen("battle-offer"))
    tour.stop("battle-offer")


def show_sea(tour: Tour) -> None:
    tour.open(*frozen("battle-sea"))
    tour.stop("battle-sea")
