"""Finds servers on every network that this machine is on."""

import socket
import time
from collections.abc import Callable
from functools import partial
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from tavolata.core.errors import TavolataError
from tavolata.protocol.addresses import Address, local_network_denied, loopback_only, usual_ports
from tavolata.protocol.codec import GREETING_QUERY, BadMessage, decode_greeting
from tavolata.protocol.interfaces import lan_interfaces
from tavolata.protocol.limits import PROTOCOL_VERSIONS
from tavolata.protocol.messages import Greeting
from tavolata_client.base.threads import in_background

ASK_SECONDS = 1.0
FORGET_SECONDS = 4.5
MOST_SERVERS = 64


class Found(NamedTuple):
    address: Address
    greeting: Greeting

    @property
    def playable(self) -> bool:
        return not set(self.greeting.protocols).isdisjoint(PROTOCOL_VERSIONS)


def broadcast_addresses() -> list[Address]:
    """Each interface's own, since 255.255.255.255 goes nowhere on a network with no router."""
    networks = [interface.network for interface in lan_interfaces() if interface.network.num_addresses > 2]
    hosts = dict.fromkeys(str(network.broadcast_address) for network in networks)
    return [Address(host, port) for host in hosts for port in usual_ports()]


class Finder:
    def __init__(
        self, *, targets: Callable[[], list[Address]] | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.trouble: TavolataError | None = None
        """Why the last search could not be sent, if the player can mend that."""
        self._targets = targets or broadcast_addresses
        self._clock = clock
        self._ask_at = 0.0
        self._networks: list[IPv4Network] = []
        self._heard: dict[str, tuple[Found, float]] = {}
        self._socket: socket.socket | None = None
        if not loopback_only():
            self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            self._socket.setblocking(False)

    def poll(self) -> list[Found]:
        """All the servers that have answered lately, each once, in the order they were found."""
        if self._socket is None:
            return []
        now = self._clock()
        if now >= self._ask_at:
            self._ask_at = now + ASK_SECONDS
            in_background(partial(self._ask, self._socket))  # Listing the interfaces is slow on some systems.
        self._heard = {key: (found, when) for key, (found, when) in self._heard.items() if now - when < FORGET_SECONDS}
        self._listen(self._socket, now)
        return [found for found, _ in self._heard.values()]

    def close(self) -> None:
        if self._socket:
            self._socket.close()
            self._socket = None

    def _ask(self, udp: socket.socket) -> None:
        self._networks = [interface.network for interface in lan_interfaces()]
        trouble = None
        for target in self._targets():
            try:
                udp.sendto(GREETING_QUERY, target)
            except OSError as error:  # An interface may be down.
                trouble = trouble or local_network_denied(error)
        self.trouble = trouble

    def _listen(self, udp: socket.socket, now: float) -> None:
        for _ in range(MOST_SERVERS):
            try:
                data, (host, _) = udp.recvfrom(2048)
                greeting = decode_greeting(data)
            except (BadMessage, ConnectionResetError):  # Windows reports a closed port as a reset.
                continue
            except OSError:
                return
            found = Found(Address(host, greeting.port), greeting)
            known = self._heard.get(greeting.key)
            if self._replaces(known[0].address, found.address) if known else len(self._heard) < MOST_SERVERS:
                self._heard[greeting.key] = (found, now)

    def _replaces(self, listed: Address, heard: Address) -> bool:
        """A server on two networks keeps its address while that answers, unless the other is likelier the room's."""
        return heard.host == listed.host or self._rank(heard) < self._rank(listed)

    def _rank(self, address: Address) -> int:
        networks = self._networks
        return next((rank for rank, one in enumerate(networks) if IPv4Address(address.host) in one), len(networks))
