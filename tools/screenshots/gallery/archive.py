"""Stored matches, their files and their replay."""

import pygame

from tavolata import Match
from tavolata.core.saves import Player
from tavolata_client.features.replay.export_folder import exports_folder
from tavolata_client.features.replay.match_list import MatchList
from tavolata_client.features.replay.screen import Replay
from tavolata_client.table.screen import TableScreen
from tests.driver.local_test_server import as_file
from tests.driver.positions import finished
from tests.driver.tour import NAMES, Tour
from tools.screenshots.frozen import frozen


def _write(name: str, match: Match) -> str:
    exports_folder().mkdir(exist_ok=True)
    path = exports_folder() / f"{name}.tavolata"
    path.write_bytes(as_file(match, [Player(name) for name in NAMES[: match.players]]))
    return path.name


def _open_matches(tour: Tour) -> None:
    tour.enter("matches")
    matches = tour.reach(MatchList)
    tour.unseen_until(lambda: matches.matches is not None)


def show_files(tour: Tour) -> None:
    unfinished = _write("Friday", frozen("galaxy-place").match)
    (exports_folder() / "Torn.tavolata").write_bytes(b"TAVOLATA")
    _open_matches(tour)
    tour.stop("matches-none")
    tour.click("open")
    tour.stop("matches-files")
    tour.glance("matches-damaged", ("file", "Torn.tavolata"))
    tour.click(("file", unfinished))
    tour.stop("matches-unfinished")
    tour.click("resume")
    tour.stop("matches-seats")
    tour.click("here")
    tour.unseen_until(lambda: isinstance(tour.app.screens[0], TableScreen))
    tour.leave()
    tour.stop("title-continue")
    _open_matches(tour)
    tour.stop("matches")
    tour.glance("matches-delete", ("delete", 1))
    tour.click(("export", 1))
    tour.until(lambda: tour.sees("close"))
    tour.stop("matches-exported")


def show_replay(tour: Tour) -> None:
    tour.open(finished("galaxy", 4, 2))
    tour.key(pygame.K_ESCAPE)
    with tour.house.stalled():
        tour.click("replay")
        tour.stop("replay-fetching")
    tour.reach(Replay)
    tour.click("scrub")
    tour.stop("replay")
    tour.key(pygame.K_h)
    tour.stop("replay-closer")
