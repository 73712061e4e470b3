"""Records every packet on its own machine's adapter."""

import socket
from contextlib import suppress

from tests.lan.errands import run_errands

EVERY_PROTOCOL = 3


class Recorder:
    def __init__(self):
        self._tap = socket.socket(socket.AF_PACKET, socket.SOCK_RAW)
        self._tap.bind(("eth0", EVERY_PROTOCOL))
        self._tap.setblocking(False)
        self._traffic = b""

    def live(self):
        with suppress(BlockingIOError):
            while True:
                self._traffic += self._tap.recv(1 << 16)

    def traffic(self):
        self.live()
        return self._traffic.hex()


if __name__ == "__main__":
    run_errands(Recorder(), pause=0.02)
