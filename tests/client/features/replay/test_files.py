"""The files that commands write and read: who may read them, what they may be called, and where they may lie."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing

import pytest

from tavolata import TavolataError
from tavolata.exports import read_export
from tavolata.files import write_file
from tavolata.protocol.results import EveningSoFar, Finisher, Played
from tavolata_client.app.app import App
from tavolata_client.base import error_log
from tavolata_client.base.folders import data_folder, server_folder
from tavolata_client.cli import main, replay
from tavolata_client.cli.parser import build_parser
from tavolata_client.features.replay.export_folder import export_to_folder, exports_folder
from tavolata_client.session.evening import EveningFile
from tavolata_client.session.host_password import last_password, remember_password
from tavolata_client.session.identity import Identity
from tavolata_server.folder import STORE_FILE
from tests.server.test_archive import FROZEN, frozen
from tests.support.servers import ServerProcess, server_thread


@pytest.fixture(autouse=True)
def usual_mask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server_folder().mkdir()
    return shutil.copyfile(FROZEN / "store-1.sqlite3", server_folder() / STORE_FILE)


def open_to_others(*paths):
    """Windows has no such modes: a file there takes its folder's permissions."""
    return [path.name for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077 and os.name == "posix"]


def test_only_its_owner_can_read_an_export(store, tmp_path):
    new, old = tmp_path / "new", tmp_path / "old"
    old.write_bytes(b"last week's")
    assert main(["export", "last", "new"]) == main(["export", "last", "old", "--force"]) == 0
    from_screen = export_to_folder(read_export(frozen("duel")).summary(), frozen("duel"))
    assert open_to_others(new, old, from_screen, exports_folder()) == []


def test_only_its_owner_can_read_a_file_with_secrets_even_if_it_was_copied_in(store, tmp_path):
    folder, profiles = store.parent, tmp_path / "profiles"
    profiles.mkdir()
    shutil.copyfile(FROZEN / "profile-1.sqlite3", profiles / "1.sqlite3")
    for name in ("keeper.json", "password.txt"):
        (folder / name).write_text("from a backup")
    with closing(sqlite3.connect(store)) as db, db:
        db.execute("INSERT INTO tables VALUES (99, x'00')")  # The server logs that this table is damaged.
    remember_password("sesame")
    with ServerProcess(folder), closing(Identity(tmp_path)), closing(Identity(tmp_path)):
        names = (STORE_FILE, f"{STORE_FILE}-wal", f"{STORE_FILE}-shm", "keeper.json", "password.txt", "server.log")
        files = [*(folder / name for name in names), *profiles.iterdir(), error_log.record(ValueError(), "a test")]
        assert open_to_others(*files) == []


def test_a_password_that_cannot_be_saved_leaves_the_old_one(store, monkeypatch):
    def full(*file):
        raise OSError(28, "No space left on device")

    remember_password("sesame")
    monkeypatch.setattr(os, "fsync", full)
    remember_password("another")
    assert last_password() == "sesame"
    assert sorted(path.name for path in store.parent.iterdir()) == ["password.txt", STORE_FILE]


def test_a_forced_export_goes_through_a_link_and_takes_the_longest_name(store, tmp_path):
    real = tmp_path / ("x" * 250)
    real.write_bytes(b"last week's")
    (tmp_path / "link").symlink_to(real)
    assert main(["export", "1", "link", "--force"]) == 0
    assert real.read_bytes() == frozen("duel")


def test_only_a_plain_file_is_replaced(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(TavolataError, match="not a plain file"):
        write_file(tmp_path / "folder", b"", replace=True)


@pytest.mark.parametrize("stop", ["clean", "killed"])
def test_export_needs_to_write_nothing_in_the_data_folder(store, tmp_path, stop):
    folder = tmp_path / "backup"
    folder.mkdir()
    with closing(sqlite3.connect(store)) as db:
        with db:
            db.execute("UPDATE matches SET began = 600 WHERE id = 1")
        if stop == "clean":
            db.close()
        files = [shutil.copy(path, folder / path.name) for path in store.parent.iterdir() if "-shm" not in path.name]
    before = [path.read_bytes() for path in files]
    # No mode stops root, so a link to nowhere stands in the way of the file that SQLite would make.
    (folder / f"{STORE_FILE}-shm").symlink_to(tmp_path / "no" / "where")
    folder.chmod(0o555)
    try:
        assert main(["export", "1", "friday", "--data", str(folder)]) == 0
    finally:
        folder.chmod(0o755)
    assert read_export((tmp_path / "friday").read_bytes()).save.began == 10
    assert [path.read_bytes() for path in files] == before


def test_every_export_in_the_folder_is_listed_whatever_its_name(open_app, store, monkeypatch):
    exports_folder().mkdir()
    monkeypatch.chdir(exports_folder())
    for name in ("friday", "FRIDAY 2.TAVOLATA", "friday 12.30"):
        assert main(["export", "last", name]) == 0
    (exports_folder() / "notes.txt").write_text("bring crisps")
    (exports_folder() / "old.tavolata").mkdir()
    with server_thread(server_folder()):
        hands = open_app()
        hands.click("matches")
        hands.until(lambda: hands.sees(("resume", 2)))
        hands.click("open")
        hands.until(lambda: hands.sees("back") and not hands.sees("open"))
        files = {target[1] for target in hands.app.screens.top.focus.targets if target[0] == "file"}
        assert files == {"friday", "FRIDAY 2.TAVOLATA", "friday 12.30"}
        assert "friday 12.30" in hands.words()
        hands.click(("file", "friday"))
        hands.until(lambda: hands.sees("resume"))


@pytest.mark.parametrize("name", ["./~friday.tavolata", "~friday.tavolata", "./~"])
def test_a_tilde_that_names_no_home_is_an_ordinary_letter(open_app, store, tmp_path, monkeypatch, name):
    monkeypatch.setattr(replay, "open_window", lambda args: App((320, 180)))
    (tmp_path / "~nosuchuser").mkdir()
    store.parent.rename(tmp_path / "~nosuchuser" / "x")
    assert main(["export", "1", name, "--data", "~nosuchuser/x"]) == 0
    assert (tmp_path / name).read_bytes() == frozen("duel")
    hands = open_app(app=replay.prepare(build_parser().parse_args(["replay", name])))
    hands.until(lambda: hands.sees("scrub"))


def test_the_home_variable_and_a_bots_file_may_begin_with_a_tilde(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["simulate", "galaxy", "--bots", "~nosuchuser/bot.py:Mine,normal"]) == 1
    assert "There is no file" in capsys.readouterr().err
    monkeypatch.setenv("TAVOLATA_HOME", "~nosuchuser")
    assert data_folder() == tmp_path / "~nosuchuser"


def test_a_tilde_alone_is_still_the_home_folder(store, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(store.parent))
    assert main(["export", "1", "~/friday", "--data=~"]) == 0
    assert (store.parent / "friday").read_bytes() == frozen("duel")


def test_a_deleted_match_leaves_the_title_screens_scoreboard_and_an_abandoned_one_says_so(open_app, store):
    with closing(sqlite3.connect(store)) as db, db:
        db.execute("UPDATE tables SET record = NULL")
    with server_thread(server_folder()) as server:
        hands = open_app()
        evening = hands.app.menus.evening
        for evening.server in ("another server's key", server.greeting.key):
            evening.hear(EveningSoFar([Played(1, "duel", (Finisher(evening.server, False, True, 100),))], 3600))
        evening.server = None
        hands.click("matches")
        hands.click(("delete", 1))
        hands.click("delete")
        hands.until(lambda: hands.sees(("replay", 2)) and not hands.sees(("delete", 1)))
        kept = EveningFile(data_folder() / "evening.json").matches
        assert [played.finishers[0].name for played in kept] == ["another server's key"]
        assert "Abandoned in round" in hands.words() and not hands.sees(("resume", 2))
        hands.click(("replay", 2))
        hands.until(lambda: hands.sees("scrub"))
