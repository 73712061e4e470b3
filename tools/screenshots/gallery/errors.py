"""Servers that say no or go away, and a fault in the client."""

from contextlib import closing
from unittest import mock

from tavolata_client.app.crash_screen import CrashScreen
from tavolata_client.base.folders import data_folder
from tavolata_client.features.lobby.screen import Lobby
from tavolata_client.session import link
from tavolata_client.session.identity import Identity
from tavolata_client.session.visit import Visit, VisitPlan
from tests.driver.local_test_server import LocalTestServer
from tests.driver.tour import NAMES, Tour


def show_password(tour: Tour) -> None:
    with closing(LocalTestServer(data_folder() / "neighbour", password="basilico")) as house:
        tour.app.begin_visit(visit := Visit(VisitPlan([NAMES[0]], "galaxy"), house.address))
        tour.unseen_until(lambda: visit.failure)
        tour.stop("connect-password")
        tour.type("origano")
        tour.click("again")
        tour.unseen_until(lambda: visit.failure)
        tour.stop("connect-wrong-password")


def show_lost_server(tour: Tour) -> None:
    with closing(LocalTestServer(data_folder() / "neighbour")) as house:
        tour.app.begin_visit(visit := Visit(VisitPlan([NAMES[0]], "galaxy"), house.address))
        tour.unseen_until(lambda: visit.at and visit.at.yours)
    tour.unseen_until(lambda: not visit.online)
    tour.stop("connect-lost")
    with mock.patch.object(link, "ADVICE_AFTER_SECONDS", 0):
        tour.stop("connect-lost-for-long")
    tour.leave()
    tour.app.begin_visit(visit := Visit(VisitPlan([NAMES[0]]), house.address))
    tour.unseen_until(lambda: visit.failure)
    tour.stop("connect-no-answer")


def show_slow_server(tour: Tour) -> None:
    with tour.house.stalled():
        tour.visit(VisitPlan([NAMES[0]]))
        tour.stop("connect-waiting")


def show_new_key(tour: Tour) -> None:
    # Keys are remembered only for other machines.
    with mock.patch.object(Identity, "known_key", return_value=tour.house.key[::-1]):
        visit = tour.visit(VisitPlan([NAMES[0]]))
        tour.unseen_until(lambda: visit.failure)
    tour.stop("connect-new-key")


def show_mishap(tour: Tour) -> None:
    tour.visit(VisitPlan([NAMES[0]], "galaxy"))
    lobby = tour.reach(Lobby)
    with mock.patch.object(lobby, "update", side_effect=OSError("No space left on device")):
        tour.app.guarded = True
        tour.reach(CrashScreen)
        tour.app.guarded = False
    tour.stop("mishap")
