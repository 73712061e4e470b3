import socket
from concurrent.futures import wait
from ipaddress import IPv4Interface

import pytest

from tavolata import TavolataError
from tavolata.protocol.addresses import LOOPBACK, Address
from tavolata.protocol.messages import AddBot, CreateTable, Ping, Sit
from tavolata_client.base.folders import server_folder
from tavolata_client.session import local_server
from tavolata_client.session.local_server import LocalServer
from tavolata_server import folder
from tests.support.servers import PATIENCE_SECONDS, Player, free_port, server_thread, wait_for


@pytest.fixture
def start():
    started = []

    def start_one(lan=False, folder=None):
        started.append(LocalServer.start(lan=lan, pace=0, folder=folder))
        return started[-1]

    yield start_one
    for server in started:
        server.stop()
    wait(LocalServer._stopping)


def failure_of(server):
    with pytest.raises(TavolataError) as raised:
        wait_for(server.poll)
    return raised.value.code


def test_local_play_is_on_loopback_and_the_next_server_has_its_tables(start, tmp_path):
    first = start()
    address = wait_for(first.poll)
    assert (address.host, first.owned, first.addresses()) == (LOOPBACK, True, [address])
    with Player(address, tmp_path) as player:
        player.do(CreateTable("galaxy"))
    first.stop()
    second = start()
    with Player(wait_for(second.poll), tmp_path) as player:
        player.do(Ping())
        assert len(player.replies[1].tables) == 1
    assert (second.owned, first.process.returncode) == (True, 0)


def test_hosting_takes_the_usual_port_or_else_a_free_one(start, monkeypatch):
    usual = free_port()
    monkeypatch.setattr(local_server, "DEFAULT_PORT", usual)
    with socket.create_server((LOOPBACK, usual)):
        server = start(lan=True)
        assert wait_for(server.poll).port != usual
    server.stop()
    assert wait_for(start(lan=True).poll) == Address(LOOPBACK, usual)


def test_a_server_that_has_the_folder_is_borrowed_and_never_stopped(start):
    with server_thread(server_folder()) as owner:
        borrower = start(lan=True)
        assert (wait_for(borrower.poll), borrower.owned) == (owner.address, False)
        borrower.stop()
        wait(LocalServer._stopping)
        with Player(owner.address, server_folder()) as player:
            player.do(Ping())


def test_a_borrowed_server_outlives_its_window_and_ends_with_the_last(start, tmp_path):
    first = start()
    address = wait_for(first.poll)
    second = start()
    assert wait_for(second.poll) == address
    with pytest.raises(TavolataError, match="Another window"):
        second.open_to_lan()
    first.stop()
    wait(LocalServer._stopping)
    with Player(address, tmp_path) as player:
        player.do(CreateTable("galaxy"))
    second.stop()
    assert first.process.wait(PATIENCE_SECONDS) == 0


def test_a_password_locks_the_next_hosting_too_but_not_this_machine_out(start, tmp_path, monkeypatch):
    monkeypatch.setattr(local_server, "DEFAULT_PORT", free_port())
    first = start()
    wait_for(first.poll)
    with pytest.raises(TavolataError, match="at most"):
        first.open_to_lan("x" * 201)
    assert not first.lan
    first.open_to_lan("sesame")
    first.stop()
    address = wait_for(start(lan=True).poll)
    with Player(address, tmp_path) as own, Player(address, tmp_path / "elsewhere") as stranger:
        own.do(Ping())
        assert wait_for(lambda: stranger.link.failure, stranger).code == "wrong_password"


def test_a_server_on_loopback_cannot_be_borrowed_for_the_lan(start, monkeypatch):
    monkeypatch.setattr(local_server, "loopback_only", lambda: False)
    with server_thread(server_folder()):
        assert failure_of(start(lan=True)) == "local_only_server"


def test_a_server_on_every_interface_lists_them_for_the_others(start, monkeypatch):
    monkeypatch.setattr(local_server, "lan_interfaces", lambda: [IPv4Interface("192.0.2.7/24")])
    with folder.own(server_folder()):
        folder.record_address(server_folder(), Address("0.0.0.0", 5000))
        server = start(lan=True)
        assert wait_for(server.poll) == Address(LOOPBACK, 5000)
    assert server.addresses() == [Address("192.0.2.7", 5000)]


def test_a_kept_server_outlives_its_input_and_its_death_is_no_longer_news(start, tmp_path):
    server = start()
    address = wait_for(server.poll)
    try:
        server.keep_serving()
        server.stop()
        assert server.process.stdin.closed
        with Player(address, tmp_path) as player:
            player.do(CreateTable("galaxy"))
    finally:
        server.process.kill()
        server.process.wait()
    assert server.poll() == address


def test_a_killed_server_is_started_again_at_its_addresses_and_as_locked_as_before(start, tmp_path, monkeypatch):
    monkeypatch.setattr(local_server, "DEFAULT_PORT", free_port())
    server = start()
    address = wait_for(server.poll)
    server.open_to_lan("sesame")
    with Player(server.addresses()[0], tmp_path / "friend", "sesame") as friend:
        friend.do(CreateTable("galaxy"), Sit("Bea"))
        server.process.kill()
        wait_for(lambda: friend.link.status == "reconnecting", friend)
        wait_for(lambda: friend.link.status == "online", friend)
        friend.do(AddBot("easy"))
    with Player(address, tmp_path / "stranger") as stranger:
        assert wait_for(lambda: stranger.link.failure, stranger).code == "wrong_password"


def test_a_server_that_keeps_dying_is_reported_with_its_own_log(start, tmp_path, monkeypatch):
    monkeypatch.setattr(local_server, "MOST_RESTARTS_A_MINUTE", 0)
    server = start(folder=tmp_path / "lesson")
    wait_for(server.poll)
    server.process.kill()
    with pytest.raises(TavolataError) as raised:
        wait_for(lambda: not server.poll())
    assert (raised.value.code, raised.value.details["log"]) == (
        "server_failed",
        str(tmp_path / "lesson" / "server.log"),
    )


def test_a_server_that_cannot_start_says_why(start):
    server_folder().touch()
    assert failure_of(start()) == "data_unwritable"
