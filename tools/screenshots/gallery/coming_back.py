"""Coming back to a seat: whose it is, and what a bot did with it."""

from functools import partial

import pygame

from tavolata import new_match
from tavolata.protocol.party import HandOver
from tavolata_client.features.lobby.whose_seat import WhoseSeat
from tavolata_client.session.visit import VisitPlan
from tests.driver.tour import NAMES, Tour

_ANSWERS_LEFT_TO_THE_BOT = 8


def show_whose_seat(tour: Tour) -> None:
    tour.open(new_match("galaxy", 3, seed=1))
    tour.leave()
    tour.visit(VisitPlan([NAMES[2]]))
    tour.reach(WhoseSeat)
    tour.stop("whose-seat")


def show_what_the_bot_did(tour: Tour) -> None:
    for game, players in (("galaxy", 3), ("duel", 2), ("medioevo", 3)):
        tour.open(new_match(game, players, seed=1))
        visit = tour.table.session.visit
        first, send = _last_asked(tour), visit.send
        send(HandOver(0, "normal"))
        tour.unseen_until(partial(_has_passed, tour, first + _ANSWERS_LEFT_TO_THE_BOT), seconds=0)
        send(HandOver(0))
        tour.unseen_until(lambda: not tour.at.table.seats[0].stand_in, seconds=0)
        tour.stop(f"bot-did-{game}")
        tour.key(pygame.K_TAB)


def _last_asked(tour: Tour) -> int:
    progress = tour.table.session.visit.notes.progress(tour.table.session.match, 0)
    return progress.decision or 0 if progress else 0


def _has_passed(tour: Tour, decision: int) -> bool:
    return _last_asked(tour) >= decision or tour.at.table.status != "playing"
