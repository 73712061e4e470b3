import _thread
import signal
import socket
import sqlite3
import threading
from contextlib import closing

import pytest

from tavolata import TavolataError
from tavolata.protocol.addresses import LOOPBACK
from tavolata.protocol.codec import GREETING_QUERY, decode_greeting
from tavolata.protocol.messages import Greeting, Ping
from tavolata_server import run
from tavolata_server.discovery import Beacon
from tavolata_server.folder import STORE_FILE
from tavolata_server.run import Server, ServerSettings, serve
from tavolata_server.store import SCHEMA_VERSION
from tavolata_server.transport import ZmqTransport
from tests.support.servers import PATIENCE_SECONDS, Player, ServerProcess, free_port, server_thread, wait_for


def failure(data, **settings):
    with pytest.raises(TavolataError) as raised:
        Server(ServerSettings(data, **{"port": 0, **settings})).close()
    assert "\n" not in raised.value.reason
    return raised.value


def greeting_of(data, port=0):
    with closing(Server(ServerSettings(data, port=port))) as server:
        return server.greeting


def test_play_is_on_the_port_after_the_typed_one(tmp_path):
    port = free_port()
    greeting = greeting_of(tmp_path, port)
    assert (greeting.port, greeting.play_port) == (port, port + 1)


def test_the_key_belongs_to_the_data_folder(tmp_path):
    assert greeting_of(tmp_path / "a").key == greeting_of(tmp_path / "a").key != greeting_of(tmp_path / "b").key


@pytest.mark.parametrize("offset", [0, 1])
def test_a_busy_port_is_named_and_nothing_stays_held(tmp_path, offset):
    port = free_port()
    with socket.create_server((LOOPBACK, port + offset)):
        error = failure(tmp_path, port=port)
    assert (error.code, error.details) == ("port_busy", {"port": port + offset})
    assert greeting_of(tmp_path, port).port == port


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"bind": "0.0.0.0"}, "loopback_only"),
        ({"bind": "my laptop"}, "bad_bind"),
        ({"bind": "127.0.0.256"}, "bad_bind"),
        ({"port": 65535}, "bad_port"),
        ({"port": -1}, "bad_port"),
        ({"password": "x" * 201}, "bad_password"),
    ],
)
def test_bad_settings_are_refused_before_anything_is_opened(tmp_path, monkeypatch, settings, code):
    monkeypatch.delattr(ZmqTransport, "listen")
    assert failure(tmp_path / "data", **settings).code == code
    assert not (tmp_path / "data").exists()


def test_the_default_bind_follows_the_loopback_switch(tmp_path, monkeypatch):
    assert ServerSettings(tmp_path).host == LOOPBACK
    monkeypatch.delenv("TAVOLATA_LOOPBACK_ONLY")
    assert ServerSettings(tmp_path).host == "0.0.0.0"


def test_one_server_owns_a_data_folder(tmp_path):
    with ServerProcess(tmp_path) as owner:
        error = failure(tmp_path)
        assert (error.code, error.details["port"]) == ("data_busy", owner.address.port)
        owner.kill()
    assert greeting_of(tmp_path).key == owner.greeting.key


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    assert failure(tmp_path / "file" / "data").code == "data_unwritable"


@pytest.mark.parametrize(
    ("statement", "code"),
    [
        (f"PRAGMA user_version = {SCHEMA_VERSION + 1}", "newer_data"),
        ("CREATE TABLE recipes (name)", "damaged_data"),
        (f"PRAGMA user_version = {SCHEMA_VERSION}; PRAGMA journal_mode = WAL", "damaged_data"),
        (None, "damaged_data"),
    ],
)
def test_newer_or_damaged_data_is_reported_and_left_alone(tmp_path, statement, code):
    path = tmp_path / STORE_FILE
    if statement:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)
    else:
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    assert failure(tmp_path).code == code
    assert path.read_bytes() == before


def test_ctrl_c_ends_the_server_and_frees_its_ports(tmp_path):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job starts with Ctrl-C ignored.
    port = free_port()
    serve(ServerSettings(tmp_path, port=port), lambda _: threading.Timer(0.05, _thread.interrupt_main).start())
    assert greeting_of(tmp_path, port).port == port


def test_the_child_server_ends_with_its_input(tmp_path):
    assert ServerProcess(tmp_path).stop() == 0


def test_a_kept_server_ends_once_nobody_is_connected(tmp_path):
    with server_thread(tmp_path) as server, Player(server.address, tmp_path) as player:
        wait_for(lambda: player.link.status == "online", player)
        server.stop_when_idle(0)
        player.do(Ping(), Ping())
        player.close()
        wait_for(lambda: not (tmp_path / "address.json").exists())


def test_a_server_on_loopback_is_not_discoverable(tmp_path, monkeypatch):
    beacons = []
    monkeypatch.delenv("TAVOLATA_LOOPBACK_ONLY")
    monkeypatch.setattr(run, "light_beacons", lambda *settings: beacons.append(settings))
    Server(ServerSettings(tmp_path, LOOPBACK, 0, discovery=True)).close()
    assert beacons == []


def test_discovery_answers_the_whole_query_alone():
    greeting = Greeting("den", [1], "k" * 40, free_port(), 1)
    with closing(Beacon(LOOPBACK, greeting)) as beacon, socket.socket(type=socket.SOCK_DGRAM) as asker:
        beacon.socket.settimeout(PATIENCE_SECONDS)
        asker.settimeout(PATIENCE_SECONDS)
        for query in (GREETING_QUERY.strip(), GREETING_QUERY):
            asker.sendto(query, (LOOPBACK, greeting.port))
            beacon.answer()
        assert decode_greeting(asker.recv(1024)) == greeting
        asker.setblocking(False)
        with pytest.raises(BlockingIOError):
            asker.recv(1024)
