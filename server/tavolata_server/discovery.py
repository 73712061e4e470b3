"""Answers the greeting query over UDP, so that clients find the server without an address."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

from tavolata.protocol.addresses import EVERYWHERE
from tavolata.protocol.codec import GREETING_QUERY, encode
from tavolata.protocol.interfaces import lan_interfaces
from tavolata.protocol.messages import Greeting
from tavolata_server.transport import cannot_listen


class Beacon:
    def __init__(self, bind: str, greeting: Greeting) -> None:
        self._reply = encode(greeting)
        # A socket bound to one interface's address hears no broadcast: it listens to all, and answers that network.
        networks = [interface.network for interface in lan_interfaces() if str(interface.ip) == bind]
        self._audience = networks[0] if networks else IPv4Network("0.0.0.0/0")
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.setblocking(False)
        try:
            self.socket.bind((EVERYWHERE if networks else bind, greeting.port))
        except OSError as error:
            self.socket.close()
            raise cannot_listen(bind, greeting.port, error.errno, error.strerror) from error

    def answer(self) -> None:
        with suppress(OSError):
            query, sender = self.socket.recvfrom(len(GREETING_QUERY) + 1)
            if query == GREETING_QUERY and IPv4Address(sender[0]) in self._audience:
                self.socket.sendto(self._reply, sender)

    def close(self) -> None:
        self.socket.close()
