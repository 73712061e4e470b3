"""Several people's windows on one machine: each comes back to its own seat, in whatever order they open."""

import sqlite3
from contextlib import closing

import pytest

from tavolata.protocol import messages as wire
from tavolata.protocol import party
from tavolata_client.base.settings import SettingsFile
from tavolata_client.cli.parser import build_parser
from tavolata_client.cli.window import prepare
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.table.screen import TableScreen
from tests.driver.input_driver import InputDriver
from tests.support.servers import Player, server_thread, wait_for

RELEASED_PROFILE = """
CREATE TABLE self (id INTEGER PRIMARY KEY, secret BLOB NOT NULL);
CREATE TABLE servers (address TEXT PRIMARY KEY, key TEXT NOT NULL);
CREATE TABLE bookmarks (key TEXT, at_table INTEGER, game TEXT, host TEXT, port INTEGER);
PRAGMA user_version = 1;
"""


class Window(Visit):
    """One with no screen, since a process has room for only one."""

    def poll(self):
        self.update()


class Laptop:
    """Ada and Bea each have a window on it. Their host, in seat 0, is at another machine."""

    def __init__(self, open_app, server, host, home):
        self.open_app, self.address, self.host, self.home = open_app, server.address, host, home

    def play_and_close(self, names=("Ada", "Bea"), *, started=True):
        self.host.do(wire.CreateTable("galaxy"), wire.Sit("Host"))
        windows = []
        for name in names:
            windows.append(Window(VisitPlan([name]), self.address))
            wait_for(lambda: windows[-1].at and windows[-1].at.yours, self.host, *windows)
        if started:
            self.host.do(wire.Start())
            wait_for(lambda: all(window.updates for window in windows), self.host, *windows)
        for window in windows:
            window.close()
        if not started:
            self.host.do(wire.Start())

    def as_the_release_left_it(self):
        for path in (self.home / "profiles").glob("*.sqlite3"):
            with closing(sqlite3.connect(path)) as profile:
                secret = profile.execute("SELECT secret FROM self").fetchone()
                marks = profile.execute("SELECT key, at_table, game, host, port FROM bookmarks").fetchall()
            path.unlink()
            with closing(sqlite3.connect(path)) as profile, profile:
                profile.executescript(RELEASED_PROFILE)
                profile.execute("INSERT INTO self VALUES (1, ?)", secret)
                profile.executemany("INSERT INTO bookmarks VALUES (?, ?, ?, ?, ?)", marks)

    def run(self, *words, name="Ada"):
        """`name` is the one in the settings."""
        settings = SettingsFile()
        settings.settings.name = name
        settings.save()
        return self.open_app(app=prepare(build_parser().parse_args(words)), name=name)

    def join(self, *flags, name="Ada"):
        return self.run("join", str(self.address), *flags, name=name)

    def outcome(self, hands: InputDriver):
        """The seat whose hand is shown, or the question that comes first."""
        app = hands.app
        hands.until(lambda: self.host.poll() or isinstance(app.screens.top, TableScreen) or hands.sees("someone_else"))
        return app.screens.top.seat if isinstance(app.screens.top, TableScreen) else hands.words()


@pytest.fixture
def laptop(open_app, tmp_path):
    with server_thread(tmp_path / "elsewhere") as server, Player(server.address, tmp_path / "host") as host:
        yield Laptop(open_app, server, host, tmp_path)


@pytest.mark.parametrize("stored", ["now", "before the start", "by the release", "by the release, before the start"])
def test_join_with_a_name_gives_that_persons_seat_whoever_opens_first(laptop, stored):
    laptop.play_and_close(started="start" not in stored)
    if "release" in stored:
        laptop.as_the_release_left_it()
    for name, seat in (("Bea", 2), ("Ada", 1), ("bea", 2)):
        hands = laptop.join("--name", name)
        assert laptop.outcome(hands) == seat
        hands.app.close()


def _by_continue(laptop, name):
    hands = laptop.run(name=name)
    hands.click("continue")
    return hands


def _by_the_join_screen(laptop, name):
    hands = laptop.run(name=name)
    hands.click("join")
    hands.click("address")
    hands.type(str(laptop.address))
    hands.click("connect")
    return hands


def _by_the_command(laptop, name):
    return laptop.join(name=name)


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("come_back", [_by_continue, _by_the_join_screen, _by_the_command])
def test_a_window_that_was_given_no_name_asks_which_of_two_people_it_is(laptop, come_back, released):
    laptop.play_and_close()
    if released:
        laptop.as_the_release_left_it()
    hands = come_back(laptop, "Ada")
    asked = laptop.outcome(hands)
    assert "I am Ada" in str(asked) and "I am Bea" in asked and not hands.app.context.tables
    hands.frames(1, 1)
    hands.click(("player", "Bea"))
    hands.until(lambda: isinstance(hands.app.screens.top, TableScreen))
    assert hands.app.screens.top.seat == 2


@pytest.mark.parametrize("released", [False, True])
def test_the_only_player_of_a_machine_is_asked_nothing(laptop, released):
    laptop.play_and_close(["Ada"])
    if released:
        laptop.as_the_release_left_it()
    assert laptop.outcome(_by_continue(laptop, "Ada")) == 1


@pytest.mark.parametrize(("reply", "seat"), [(("player", "Ada"), 1), ("someone_else", None)])
def test_after_the_name_is_changed_the_window_asks_before_it_shows_the_hand(laptop, reply, seat):
    laptop.play_and_close(["Ada"])
    hands = _by_continue(laptop, "Carla")
    assert "I am Ada" in str(laptop.outcome(hands))
    hands.frames(1, 1)
    hands.click(reply)
    hands.until(lambda: isinstance(hands.app.screens.top, TableScreen))
    assert hands.app.screens.top.seat == seat


def test_two_windows_of_one_name_are_told_apart_by_asking(laptop):
    laptop.play_and_close(["Ada", "Ada"])
    hands = laptop.join("--name", "Ada")
    assert isinstance(laptop.outcome(hands), str)
    assert len(hands.app.screens.top.focus.targets.keys() - {"back", "someone_else"}) == 2


def test_two_people_who_closed_their_windows_in_the_lobby_are_told_apart_by_asking(laptop):
    laptop.play_and_close(started=False)
    hands = laptop.join(name="Ada")
    asked = str(laptop.outcome(hands))
    assert "I am Ada" in asked and "I am Bea" in asked


def test_a_television_leaves_the_players_seat_and_continue_alone(laptop):
    laptop.play_and_close(["Ada"])
    television = Window(VisitPlan(["Ada"], television=True), laptop.address)
    wait_for(lambda: television.tables, laptop.host, television)
    hands = laptop.run()
    hands.frames(2)
    assert hands.sees("continue")
    hands.click("continue")
    assert laptop.outcome(hands) == 1
    television.close()


def test_nobody_is_asked_about_a_match_that_has_ended(laptop):
    laptop.play_and_close()
    for seat in (0, 1, 2):
        laptop.host.do(party.HandOver(seat, "easy"))
    laptop.host.do(party.EndAfterRound())
    wait_for(lambda: laptop.host.over, laptop.host)
    hands = laptop.join(name="Carla")
    laptop.outcome(hands)
    hands.frames(1, 1)
    hands.click("someone_else")
    hands.until(lambda: hands.app.visit.tables or hands.app.visit.at)
    hands.app.close()
    hands = laptop.join(name="Carla")
    hands.until(lambda: hands.app.visit.tables or hands.app.visit.at or hands.sees("someone_else"))
    assert not hands.sees("someone_else")
