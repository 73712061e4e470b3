"""Servers that say no or go away, and a fault in the client."""

from contextlib import closing
from unittest import mock

from pilot.house import House
from pilot.tour import NAMES, Tour
from tavolata_client.folders import data_folder
from tavolata_client.net import link
from tavolata_client.net.identity import Identity
from tavolata_client.screens.lobby import Lobby
from tavolata_client.screens.mishap import Mishap
from tavolata_client.visit import Plan, Visit


def show_password(tour: Tour) -> None:
    with closing(House(data_folder() / "neighbour", password="basilico")) as house:
        tour.app.begin_visit(visit := Visit(Plan([NAMES[0]], "galaxy"), house.address))
        tour.unseen_until(lambda: visit.failure)
        tour.stop("connect-password")
        tour.type("origano")
        tour.click("again")
        tour.unseen_until(lambda: visit.failure)
        tour.stop("connect-wrong-password")


def show_lost_server(tour: Tour) -> None:
    with closing(House(data_folder() / "neighbour")) as house:
        tour.app.begin_visit(visit := Visit(Plan([NAMES[0]], "galaxy"), house.address))
        tour.unseen_until(lambda: visit.at and visit.at.yours)
    tour.unseen_until(lambda: not visit.online)
    tour.stop("connect-lost")
    with mock.patch.object(link, "ADVICE_AFTER_SECONDS", 0):
        tour.stop("connect-lost-for-long")
    tour.leave()
    tour.app.begin_visit(visit := Visit(Plan([NAMES[0]]), house.address))
    tour.unseen_until(lambda: visit.failure)
    tour.stop("connect-no-answer")


def show_slow_server(tour: Tour) -> None:
    with tour.house.stalled():
        tour.visit(Plan([NAMES[0]]))
        tour.stop("connect-waiting")


def show_new_key(tour: Tour) -> None:
    # Keys are remembered only for other machines.
    with mock.patch.object(Identity, "known_key", return_value=tour.house.key[::-1]):
        visit = tour.visit(Plan([NAMES[0]]))
        tour.unseen_until(lambda: visit.failure)
    tour.stop("connect-new-key")


def show_mishap(tour: Tour) -> None:
    tour.visit(Plan([NAMES[0]], "galaxy"))
    lobby = tour.reach(Lobby)
    with mock.patch.object(lobby, "update", side_effect=OSError("No space left on device")):
        tour.app.guarded = True
        tour.reach(Mishap)
        tour.app.guarded = False
    tour.stop("mishap")
