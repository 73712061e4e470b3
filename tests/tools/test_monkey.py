import subprocess
import sys

import pytest

from tavolata.galaxy.decisions import Place
from tavolata_client.games.galaxy.table import GalaxyTable
from tavolata_client.platform.input.commands import Command, Scroll
from tavolata_client.session.local_server import LocalServer
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.ui.screen import Screen
from tavolata_server.tables import outbound
from tests.driver.isolation import Trespass, fenced
from tests.driver.positions import finished, moment
from tests.support.servers import server_thread, wait_for
from tools.fuzz import monkey
from tools.fuzz.monkey_parts import way_out
from tools.fuzz.monkey_parts.burst import Burst, Start
from tools.screenshots.gallery import Walk, take_walk


class Blank(Screen):
    def draw(self, canvas, widgets):
        pass


class Brittle(Blank):
    def handle(self, given):
        if isinstance(given, Scroll):
            raise ZeroDivisionError("planted")


def trap_for(device):
    class Trap(Blank):
        def back(self):
            if self.window.devices.last != device:
                super().back()

    return Trap


def burst_from(prepare, length):
    def take(tour):
        prepare(tour)
        tour.stop("here")

    return Burst(Start(Walk("planted.walk", take), "here"), "1", length).run()


def sit_down(tour):
    tour.open(*moment(finished("galaxy", 2), Place))


def test_a_slice_of_random_input_finds_no_fault_and_always_a_way_out(capsys):
    only = ["galaxy.other_tables", "lobbies.medioevo", "menus.name", "medioevo.solo"]
    assert monkey.main(["--events", "400", "--jobs", "1", "--only", *only]) == 0, capsys.readouterr().out
    report = capsys.readouterr().out
    assert all(word in report for word in ("GalaxyTable", "CampaignTable", "By keyboard", "By gamepad", "By mouse"))


def test_a_planted_crash_is_caught_and_comes_again_from_its_seed():
    first, second = (burst_from(lambda tour: tour.app.screens.push(Brittle(tour.app.window)), 400) for _ in range(2))
    assert "ZeroDivisionError: planted" in first.failure and "Brittle: wheel" in first.failure
    assert (second.failure, second.events) == (first.failure, first.events)
    assert first.command.endswith("--repeat planted.walk here 1 400")


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "mouse"])
def test_a_screen_that_one_device_cannot_leave_is_a_trap_for_that_device_alone(monkeypatch, device):
    monkeypatch.setattr(way_out, "MOST_PRESSES", 10)
    trapped = []

    def take(tour):
        for used in ("keyboard", "gamepad", "mouse"):
            tour.app.screens.show(tour.app.screens[0], trap_for(device)(tour.app.window))
            try:
                way_out.WayOut(tour, used).find()
            except way_out.Trapped:
                trapped.append(used)

    take_walk(Walk("planted.trap", take), None)
    assert trapped == [device]


def test_a_burst_ends_by_looking_for_the_way_out(monkeypatch):
    monkeypatch.setattr(way_out, "MOST_PRESSES", 10)
    monkeypatch.setattr(Blank, "back", lambda screen: None)
    assert (
        "do not leave Title > Blank"
        in burst_from(lambda tour: tour.app.screens.push(Blank(tour.app.window)), 0).failure
    )


def test_a_seat_that_is_asked_with_nothing_to_press_is_a_trap(monkeypatch):
    assert burst_from(sit_down, 0).failure is None
    draw = GalaxyTable.draw

    def draw_only_shortcuts(table, canvas, widgets):
        draw(table, canvas, widgets)
        table.focus.targets = {key: one for key, one in table.focus.targets.items() if isinstance(key, Command)}

    monkeypatch.setattr(way_out, "DUMB_SECONDS", 0)
    monkeypatch.setattr(GalaxyTable, "draw", draw_only_shortcuts)
    assert "has nothing to press" in burst_from(sit_down, 0).failure


def test_a_fault_that_the_server_survives_is_still_a_failure(monkeypatch):
    show_tables = outbound.show_tables

    def fail_once(*args):
        monkeypatch.setattr(outbound, "show_tables", show_tables)
        raise KeyError("planted")

    def take(tour):
        sit_down(tour)
        monkeypatch.setattr(outbound, "show_tables", fail_once)

    assert "ServerFault" in burst_from(take, 0).failure


def test_the_fence_lets_no_other_program_start_and_leaves_no_server_running():
    with fenced():
        with pytest.raises(Trespass):
            subprocess.run([sys.executable, "-c", ""])
        server = LocalServer.start(lan=False)
        wait_for(server.poll)
        server.keep_serving()
    assert server.process.poll() is not None


def test_a_server_that_the_tour_did_not_start_is_never_spoken_to(tmp_path):
    def take(tour):
        with server_thread(tmp_path / "stranger") as stranger:
            tour.app.begin_visit(visit := Visit(VisitPlan(["Ada"]), stranger.address))
            tour.until(lambda: visit.failure or visit.online)
            assert visit.failure.code == "no_answer" and stranger.deserted

    take_walk(Walk("planted.stranger", take), None)
