"""Answers the greeting query over UDP, so that clients find the server without an address."""

import logging
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

from tavolata.protocol.addresses import EVERYWHERE, local_network_denied, usual_ports
from tavolata.protocol.codec import GREETING_QUERY, encode
from tavolata.protocol.interfaces import lan_interfaces
from tavolata.protocol.messages import Greeting

log = logging.getLogger(__name__)


class Beacon:
    def __init__(self, bind: str, greeting: Greeting, port: int | None = None) -> None:
        """Raises OSError if another program has the port to itself."""
        self.greeting = greeting
        self._warned = False
        # A socket bound to one interface's address hears no broadcast: it listens to all, and answers that network.
        networks = [interface.network for interface in lan_interfaces() if str(interface.ip) == bind]
        self._audience = networks[0] if networks else IPv4Network("0.0.0.0/0")
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.setblocking(False)
        try:
            # The servers of one machine share the port, and each hears every broadcast.
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if sys.platform == "darwin":
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
            self.socket.bind((EVERYWHERE if networks else bind, port or greeting.port))
        except OSError:
            self.socket.close()
            raise

    def answer(self) -> None:
        try:
            query, sender = self.socket.recvfrom(len(GREETING_QUERY) + 1)
            if query == GREETING_QUERY and IPv4Address(sender[0]) in self._audience:
                self.socket.sendto(encode(self.greeting), sender)
        except OSError as error:
            if not self._warned and (denial := local_network_denied(error)):
                self._warned = True
                log.warning("A guest's search could not be answered. %s", denial.reason)

    def close(self) -> None:
        self.socket.close()


def light_beacons(bind: str, greeting: Greeting) -> list[Beacon]:
    """One where clients search, whatever port the server has, and one on that port."""
    lit: dict[int, Beacon] = {}
    for port in usual_ports():
        with suppress(OSError):
            lit[port] = Beacon(bind, greeting, port)
            break
    else:
        log.warning("UDP ports %s are all taken, so players must type this server's address.", usual_ports())
    if greeting.port not in lit:
        with suppress(OSError):
            lit[greeting.port] = Beacon(bind, greeting)
    return list(lit.values())
