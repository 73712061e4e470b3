"""Unexpected errors: a server whose replies are spoiled on their way out, and faults of the client's own."""

from contextlib import closing

import msgpack
import pygame
import pytest

from tavolata_client.app.crash_screen import CrashScreen
from tavolata_client.app.title import Title
from tavolata_client.base import error_log
from tavolata_client.base.folders import data_folder
from tavolata_client.features.replay.match_list import MatchList
from tavolata_client.features.settings import SettingsScreen
from tavolata_client.session.identity import Identity
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.table.screen import TableScreen
from tests.support.servers import server_thread


class Liar:
    def __init__(self, server):
        self.address, self.lie = server.address, None
        self._send, server._transport.send = server._transport.send, self.send

    def send(self, letters):
        return self._send([(connection, self._told(data)) for connection, data in letters])

    def _told(self, data):
        reply, lie = msgpack.unpackb(data), self.lie
        if lie and reply["type"] == "update":
            lie(reply)
        return msgpack.packb(reply)


@pytest.fixture
def liar(tmp_path):
    with server_thread(tmp_path / "elsewhere") as server:
        yield Liar(server)


def visit(open_app, liar, game, lie):
    hands = open_app()
    hands.app.guarded, liar.lie = True, lie
    hands.app.begin_visit(Visit(VisitPlan(["Ada"], game, bots=1, start=True), liar.address))
    return hands


@pytest.mark.parametrize(
    ("game", "lie"),
    [
        ("galaxy", lambda update: update.update(view="a view")),
        ("galaxy", lambda update: update.update(seat=77)),
        ("galaxy", lambda update: update["view"].update(hand=["no-such-card"])),
        ("duel", lambda update: update["view"]["terms"].update(attacker=9) or update["view"].update(wins=[])),
        ("medioevo", lambda update: update["view"].update(players=[])),
    ],
)
def test_what_cannot_be_shown_is_said_and_trying_again_brings_the_table_back(open_app, liar, game, lie):
    hands = visit(open_app, liar, game, lie)
    hands.until(lambda: "Something went wrong" in hands.words())
    liar.lie = None
    hands.press("again")
    hands.until(lambda: isinstance(hands.app.screens.top, TableScreen) and hands.app.screens.top.decision)
    assert hands.app.screens.top.seat == 0


def test_a_server_that_keeps_lying_can_be_left(open_app, liar):
    hands = visit(open_app, liar, "galaxy", lambda update: update.update(events=[5]))
    hands.until(lambda: isinstance(hands.app.screens.top, CrashScreen))
    first = hands.app.screens.top
    hands.click("again")
    hands.until(lambda: isinstance(hands.app.screens.top, CrashScreen) and hands.app.screens.top is not first)
    hands.key(pygame.K_ESCAPE)
    assert (type(hands.app.screens.top), hands.app.visit) == (Title, None)


@pytest.mark.parametrize(
    "lie", [lambda update: update.update(step="x"), lambda update: update["view"].update(deck=2**40)]
)
def test_a_reply_that_cannot_be_read_is_mentioned(open_app, liar, lie):
    hands = visit(open_app, liar, "galaxy", lie)
    hands.until(lambda: hands.app.window.toast.text)
    assert "unreadable" in hands.app.window.toast.text


def test_a_fault_in_a_menu_saves_a_log_says_where_and_leads_back_to_the_title(open_app, monkeypatch):
    hands = open_app()
    hands.app.guarded = True
    monkeypatch.setattr(SettingsScreen, "draw", lambda *_: 1 / 0)
    for _ in range(2):
        hands.click("settings")
        hands.until(lambda: hands.sees("again"))
        log = data_folder() / "errors.log"
        assert str(log) in "".join(written.text for written in hands.app.window.display.canvas.written)
        hands.press("again")
        assert [type(screen) for screen in hands.app.screens] == [Title]
    text = log.read_text(encoding="utf-8")
    assert text.count("Title > SettingsScreen\nTraceback") == text.count("ZeroDivisionError: division by zero") == 2


def test_a_fault_in_the_list_of_matches_lets_go_of_the_identity_that_holds_the_seats(open_app, monkeypatch):
    with closing(Identity(data_folder())) as identity:
        token = identity.token_for("key")
    hands = open_app((320, 180))
    hands.click("matches")
    matches = hands.app.screens.top
    hands.unseen_until(lambda: matches.matches is not None)
    hands.app.guarded = True
    monkeypatch.setattr(MatchList, "draw", lambda *_: 1 / 0)
    hands.press("again")
    with closing(Identity(data_folder())) as identity:
        assert identity.token_for("key") == token


def test_a_log_that_its_folder_refuses_goes_to_a_temporary_file(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv("TAVOLATA_HOME", str(tmp_path / "a file"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    log = error_log.record(ValueError("Юлия \ud800"), "starting")
    assert tmp_path in log.parents and "ValueError: Юлия" in log.read_text(encoding="utf-8")


def test_a_long_log_is_put_aside_and_not_lost(tmp_path, monkeypatch):
    monkeypatch.setenv("TAVOLATA_HOME", str(tmp_path))
    error_log.record(ValueError("x" * error_log.MOST_BYTES), "starting")
    log = error_log.record(ValueError("later"), "starting")
    assert log.stat().st_size < 1000 < (tmp_path / "errors.old.log").stat().st_size
