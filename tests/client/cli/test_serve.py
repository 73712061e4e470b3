"""`tavolata serve` as a real process: its password, and how it stops."""

import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tavolata.protocol.addresses import read_address
from tavolata.protocol.messages import CreateTable, Sit, Start
from tavolata_client.base.folders import server_folder
from tavolata_client.cli import main
from tavolata_client.session.host_password import last_password, remember_password
from tavolata_server.folder import STORE_FILE
from tavolata_server.match_reader import open_shelf
from tests.support.servers import PATIENCE_SECONDS, Player, ServerProcess, wait_for

STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def serving(*flags, cwd=None):
    command = [sys.executable, "-m", "tavolata_client", "serve", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            process.address = read_address(re.search(r"Serving at (\S+)", process.stdout.readline())[1])
            yield process
        finally:
            process.kill()


def lets_in(address, folder, password):
    with Player(address, folder, password) as player:
        wait_for(lambda: player.link.status == "online" or player.link.failure, player)
        return player.link.status == "online"


def matches_in_the_file_alone(data, elsewhere):
    elsewhere.mkdir()
    shutil.copy(data / STORE_FILE, elsewhere)
    with open_shelf(elsewhere) as shelf:
        return shelf.numbers() if shelf else []


@pytest.mark.parametrize(
    ("flags", "right", "wrong", "said"),
    [
        ([], "sesame", "", "password set while hosting"),
        (["--password", "other"], "other", "sesame", "must type the password"),
        (["--password", ""], "", None, "no password"),
    ],
)
def test_a_password_set_while_hosting_holds_for_serve(tmp_path, flags, right, wrong, said):
    server_folder().mkdir()
    remember_password("sesame")
    with serving(*flags) as server:
        assert wrong is None or not lets_in(server.address, tmp_path / "stranger", wrong)
        assert lets_in(server.address, tmp_path / "friend", right)
        server.kill()
        printed = server.stdout.read()
    assert said in printed and "sesame" not in printed
    assert last_password() == "sesame"


def test_the_password_is_that_of_the_folder_served_whatever_its_name(tmp_path):
    (tmp_path / "~nosuchuser" / "x").mkdir(parents=True)
    (tmp_path / "~nosuchuser" / "x" / "password.txt").write_text("sesame\n")
    with serving("--data", "~nosuchuser/x", cwd=tmp_path) as server:
        assert [lets_in(server.address, tmp_path / "guest", tried) for tried in ("", "sesame")] == [False, True]


def test_a_password_that_cannot_be_read_does_not_leave_the_server_open(capsys, monkeypatch):
    monkeypatch.setattr("tavolata_client.cli.serve.serve", lambda *settings: None)
    (server_folder() / "password.txt").mkdir(parents=True)
    assert main(["serve", "--port", "0"]) == 1
    assert "password.txt cannot be read" in capsys.readouterr().err


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.name)
def test_a_signal_to_serve_leaves_one_whole_file(tmp_path, stop):
    before = signal.signal(stop, signal.SIG_DFL)  # Under nohup the server would inherit, and keep, a deaf ear.
    with serving() as server, Player(server.address, tmp_path / "ann") as ann:
        signal.signal(stop, before)
        ann.do(CreateTable("duel"), Sit("Ann"), Sit("Bo"), Start())
        server.send_signal(stop)
        status = server.wait(PATIENCE_SECONDS)
    assert matches_in_the_file_alone(server_folder(), tmp_path / "copy") == [1]
    assert (status, [path.name for path in server_folder().glob(f"{STORE_FILE}*")]) == (0, [STORE_FILE])


@pytest.mark.parametrize("reader", [False, True])
def test_sigterm_to_a_windows_own_server_leaves_one_whole_file(tmp_path, reader):
    data = tmp_path / "data"
    with ServerProcess(data) as server, Player(server.address, tmp_path / "ann") as ann:
        ann.do(CreateTable("duel"), Sit("Ann"), Sit("Bo"), Start())
        with closing(sqlite3.connect(data / STORE_FILE)) as other_program:
            if reader:
                other_program.execute("SELECT * FROM matches").fetchall()
            server.process.terminate()
            status = server.process.wait(PATIENCE_SECONDS)
            assert matches_in_the_file_alone(data, tmp_path / "copy") == [1]
    assert status == 0
