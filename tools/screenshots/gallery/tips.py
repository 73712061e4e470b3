"""A tip at each kind of table."""

from tavolata import Match
from tavolata.galaxy.decisions import Pay
from tavolata.medioevo.battle.decisions import GiveOrders
from tavolata.medioevo.campaign.decisions import TakeTurn
from tests.driver.positions import latest, played_until
from tests.driver.tour import Tour


def _wait_for_a_tip(tour: Tour, match: Match, name: str) -> None:
    tour.app.window.settings.tips = True
    table = tour.open(latest(match))
    tour.until(lambda: table.tips.queue.tip)
    tour.stop(name)


def show_tips(tour: Tour) -> None:
    galaxy = played_until("galaxy", 3, lambda view, asked: view.round > 3 and isinstance(asked, Pay))
    _wait_for_a_tip(tour, galaxy, "tip-galaxy")
    campaign = played_until("medioevo", 3, lambda _, asked: isinstance(asked, TakeTurn))
    _wait_for_a_tip(tour, campaign, "tip-medioevo")
    _wait_for_a_tip(tour, played_until("duel", 2, lambda _, asked: isinstance(asked, GiveOrders)), "tip-battle")
