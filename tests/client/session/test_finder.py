import socket
from contextlib import ExitStack, closing
from ipaddress import IPv4Interface

import pytest

from tavolata.protocol.addresses import LOOPBACK, Address
from tavolata.protocol.codec import GREETING_QUERY, encode
from tavolata.protocol.messages import Greeting
from tavolata_client.session import finder
from tavolata_client.session.finder import FORGET_SECONDS, Finder, Found
from tests.support.servers import PATIENCE_SECONDS, wait_for

DEN = Greeting("den", [1], "d" * 40, 5000, 5001)
ATTIC = Greeting("attic", [1], "a" * 40, 6000, 6001)


@pytest.fixture
def networks():
    """Two sockets on loopback, which stand for the broadcast addresses of two networks."""
    with ExitStack() as opened:
        sockets = [opened.enter_context(socket.socket(type=socket.SOCK_DGRAM)) for _ in range(2)]
        for udp in sockets:
            udp.bind((LOOPBACK, 0))
            udp.settimeout(PATIENCE_SECONDS)
        yield sockets


def test_a_server_is_listed_once_and_forgotten_when_it_falls_silent(networks, monkeypatch):
    monkeypatch.delenv("TAVOLATA_LOOPBACK_ONLY")
    now = 0.0
    with closing(
        Finder(targets=lambda: [Address(*udp.getsockname()) for udp in networks], clock=lambda: now)
    ) as seeker:
        assert seeker.poll() == []
        for udp, replies in zip(networks, ([DEN, "noise"], [DEN, ATTIC]), strict=True):
            query, asker = udp.recvfrom(1024)
            assert query == GREETING_QUERY
            for reply in replies:
                udp.sendto(encode(reply), asker)
        wait_for(lambda: len(seeker.poll()) >= 2)
        assert seeker.poll() == [Found(Address(LOOPBACK, 5000), DEN), Found(Address(LOOPBACK, 6000), ATTIC)]
        now += FORGET_SECONDS
        assert seeker.poll() == []
        assert networks[0].recv(1024) == GREETING_QUERY


def test_no_socket_is_opened_under_the_loopback_switch(monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *kind: pytest.fail("a socket was opened"))
    with closing(Finder(targets=list)) as seeker:
        assert seeker.poll() == []


def test_each_network_is_asked_at_its_own_broadcast_address(monkeypatch):
    interfaces = ["192.0.2.7/24", "192.0.2.8/24", "198.51.100.1/25", "203.0.113.1/32"]
    monkeypatch.setattr(finder, "lan_interfaces", lambda: list(map(IPv4Interface, interfaces)))
    assert finder.broadcast_addresses() == [
        Address(host, port) for host in ("192.0.2.255", "198.51.100.127") for port in (41265, 41267, 41269)
    ]
