"""The screens that an evening needs between matches, by gamepad alone."""

import shutil

from tavolata_client.base.folders import server_folder
from tavolata_client.session import local_server
from tavolata_client.session.local_server import LocalServer
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.table.screen import TableScreen
from tests.server.test_archive import FROZEN
from tests.support.servers import free_port, server_thread


def test_a_locked_server_is_joined_by_pad(open_sofa, tmp_path):
    with server_thread(tmp_path / "locked", password="Sesamo 7") as server:
        sofa = open_sofa(1)
        sofa.app.begin_visit(Visit(VisitPlan(["Ada"]), server.address))
        sofa.hover("password")
        sofa.type("Sesamo 7")
        sofa.pad.press("start")
        sofa.until(lambda: sofa.app.visit.online)
        sofa.click(("new", "duel"))
        sofa.until(lambda: sofa.app.visit.at and sofa.app.visit.at.yours)


def test_a_couch_match_is_opened_to_the_network_by_pad(open_sofa, monkeypatch):
    monkeypatch.setattr(local_server, "DEFAULT_PORT", free_port())
    sofa = open_sofa(1)
    visit = Visit(VisitPlan(["Ada"], "duel", bots=1, start=True), LocalServer.start(lan=False, pace=0))
    sofa.app.begin_visit(visit)
    sofa.until(lambda: isinstance(sofa.app.screens.top, TableScreen))
    sofa.until(lambda: sofa.sees("hosting") or sofa.pad.press("start"))
    sofa.click("hosting")
    sofa.hover("password")
    sofa.type("ciao")
    sofa.pad.press("start")
    sofa.until(lambda: "Locked" in sofa.words())
    assert (visit.hosting, visit.local.password) == (True, "ciao")


def test_a_replay_is_stepped_scrubbed_and_turned_by_pad(open_sofa):
    server_folder().mkdir()
    shutil.copy(FROZEN / "store-1.sqlite3", server_folder() / "tavolata.sqlite3")
    with server_thread(server_folder()):
        sofa = open_sofa(1)
        for target in ("matches", ("replay", 1), "play"):
            sofa.click(target)
        feed = sofa.app.screens.top.feed
        paused, seat = feed.step, feed.table.seat
        sofa.click("step_on")
        stepped = feed.step
        sofa.hover("scrub")
        sofa.pad.press("right")
        sofa.until(lambda: feed.step > stepped > paused)
        sofa.click("view")
        assert feed.table.seat != seat
        sofa.pad.press("b")
        sofa.until(lambda: sofa.sees(("replay", 1)))
