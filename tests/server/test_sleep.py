"""No clock counts time in which the server did not run."""

import subprocess
import sys
import time

import psutil
import pytest

from tavolata.protocol.messages import CreateTable, Enter, Ping, Sit, Start, Update, Welcome
from tavolata.protocol.party import SetHouseRules, TimedOut
from tavolata.protocol.results import EVENING_SECONDS, EveningSoFar, FollowEvening
from tests.support.servers import PATIENCE_SECONDS, Player, server_thread, wait_for


@pytest.fixture
def server(tmp_path):
    with server_thread(tmp_path / "server") as running:
        yield running


@pytest.fixture
def sleep(server, monkeypatch):
    """Moves the system's clocks on at a stroke, which is all that a process sees of a sleep on Windows."""

    def sleep_for(seconds):
        monotonic, calendar = time.monotonic, time.time
        monkeypatch.setattr(time, "monotonic", lambda: monotonic() + seconds)
        monkeypatch.setattr(time, "time", lambda: calendar() + seconds)
        for _ in range(2):
            upkeep = server._master._next_upkeep
            wait_for(lambda upkeep=upkeep: server._master._next_upkeep != upkeep)

    return sleep_for


@pytest.fixture
def friends(server, tmp_path):
    with Player(server.address, tmp_path / "ann") as ann, Player(server.address, tmp_path / "bo") as bo:
        ann.do(CreateTable("duel"), Sit("Ann"))
        bo.do(Enter(1), Sit("Bo"))
        yield ann, bo


def test_a_turn_timer_and_a_silence_do_not_count_a_sleep(friends, sleep):
    ann, bo = friends
    ann.do(SetHouseRules(timer=60), Start())
    sleep(120)
    for player in friends:
        player.do(Ping())
    assert (ann.all(TimedOut), ann.latest[0].step, len(bo.all(Welcome))) == ([], 0, 1)
    assert ann.latest[0].sync, "a window that slept too must be told its time again"
    assert ann.latest[0].seconds_left > 30


def test_a_time_limit_does_not_count_a_sleep(server, friends, sleep, monkeypatch):
    ann, _ = friends
    ann.do(Start())
    match, counted = server._master.server_state.matches[1], []
    apply = type(match).apply

    def note_elapsed(*given, elapsed):
        counted.append(elapsed)
        return apply(*given, elapsed=elapsed)

    monkeypatch.setattr(type(match), "apply", note_elapsed)
    sleep(120)
    ann.do(ann.legal_answer(0))
    assert counted[0] < 60


def test_a_seated_lobby_and_its_host_outlast_a_sleep(friends, sleep):
    ann, bo = friends
    ann.close()
    wait_for(lambda: not bo.at.table.seats[0].connected, bo)
    sleep(11 * 60)
    bo.do(Ping())
    assert [(seat.name, seat.host) for seat in bo.at.table.seats] == [("Ann", True), ("Bo", False)]


def test_no_bot_stands_in_for_a_guest_who_gave_up_on_a_sleeping_server(friends, sleep):
    ann, bo = friends
    ann.do(SetHouseRules(stand_in=True), Start())
    sleep(120)
    bo.link._hang_up()
    bo.link.status = "reconnecting"
    for _ in range(20):
        ann.do(SetHouseRules(timer=60, stand_in=True), SetHouseRules(stand_in=True))
    assert ann.at.table.seats[1].stand_in is None
    bo.do(Ping())
    assert {update.step for update in bo.all(Update)} == {0}


def test_a_kept_server_does_not_count_a_sleep_as_idle(server, sleep, tmp_path):
    server.stop_when_idle(30 * 60)
    sleep(3600)
    assert (tmp_path / "server" / "address.json").exists()


def test_the_evening_outlasts_a_sleep(friends, sleep):
    ann, bo = friends
    ann.playing = bo.playing = True
    ann.do(FollowEvening(), Start())
    wait_for(lambda: ann.all(EveningSoFar)[-1].matches, ann, bo)
    sleep(EVENING_SECONDS + 60)
    bo.do(FollowEvening())
    assert len(bo.all(EveningSoFar)[-1].matches) == 1


THINK_ACROSS_A_STOP = """
import sys
from tavolata_server.bots import pool
worker = pool.subprocess.Popen([sys.executable, "-c", sys.argv[1]], stdin=-1, stdout=-1)
print(worker.pid, flush=True)
print(pool._exchange(worker, None, 3).decode())
"""
SLOW_WORKER = """
import sys, time
for _ in range(10):
    time.sleep(0.05)
sys.stdout.buffer.write((4).to_bytes(4) + b"move")
"""


def test_a_bots_deadline_does_not_count_a_stop():
    command = [sys.executable, "-c", THINK_ACROSS_A_STOP, SLOW_WORKER]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        both = [psutil.Process(parent.pid), *psutil.Process(parent.pid).children(recursive=True)]
        assert worker in both
        time.sleep(0.2)
        for process in both:
            process.suspend()
        time.sleep(3.2)
        for process in reversed(both):
            process.resume()
        assert parent.communicate(timeout=PATIENCE_SECONDS)[0] == "move\n"
