"""One TCP connection to a server. A thread of its own carries it, so it goes on while no frame is drawn."""

import selectors
import socket
import threading
import time
from collections import deque
from contextlib import closing, suppress
from typing import Protocol

import zmq

from tavolata.protocol.addresses import Address
from tavolata.protocol.limits import MAX_REPLY_BYTES, PING_SECONDS, SILENCE_SECONDS
from tavolata.protocol.relay import CURVE_SEAL_BYTES, Bounds, Relay

FAREWELL_SECONDS = 0.3
UNATTENDED_SECONDS = 300.0
"""A window that has not looked for replies for this long has hung, so the pings stop and the table is told."""
_LONG_NAP_SECONDS, _NAP_SECONDS, _SHORT_NAP_SECONDS = 0.5, 0.1, 0.005


class Alarm(Protocol):
    """An Alarm wakes a program that has no frames, and so does not poll, when there may be replies to receive."""

    def watch(self, descriptor: int) -> None:
        """Wake whenever this can be read."""

    def unwatch(self, descriptor: int) -> None: ...

    def ring(self) -> None:
        """Wake now. Any thread may call this."""


def new_dealer() -> zmq.Socket[bytes]:
    dealer: zmq.Socket[bytes] = zmq.Context.instance().socket(zmq.DEALER)
    dealer.linger = 0
    dealer.immediate = True  # Nothing is queued for a server that is not there.
    dealer.reconnect_ivl = -1
    return dealer


class Connection:
    def __init__(self, address: Address, dealer: zmq.Socket[bytes], alarm: Alarm | None = None) -> None:
        """Takes the dealer over, and closes it in the end."""
        self.ping: bytes | None = None
        """Once set, this is sent every few seconds."""
        self.error: OSError | None = None
        self._dealer = dealer
        seal = CURVE_SEAL_BYTES if dealer.mechanism == zmq.CURVE else 0
        self._bounds = Bounds(MAX_REPLY_BYTES, MAX_REPLY_BYTES, seal)
        self._lock = threading.Lock()
        """A ZeroMQ socket may not be used by two threads at once."""
        self._delivered: deque[int] = deque()
        """The lengths of the frames received, for the thread to tell its relay."""
        self._attended = time.monotonic()
        self._alarm = alarm
        if alarm:
            alarm.watch(dealer.fileno())
        self._thread = threading.Thread(target=self._run, args=(address,), daemon=True)
        self._thread.start()

    @property
    def ended(self) -> bool:
        return not self._thread.is_alive()

    @property
    def up(self) -> bool:
        with self._lock:
            return not self.ended and bool(self._events() & zmq.POLLOUT)

    def send(self, data: bytes) -> bool:
        with self._lock, suppress(zmq.Again):
            if not self._dealer.closed:
                self._dealer.send(data, zmq.DONTWAIT)
                self._events()
                return True
        return False

    def receive(self, most: int) -> list[bytes]:
        self._attended = time.monotonic()
        frames: list[bytes] = []
        with self._lock, suppress(zmq.Again):
            while len(frames) < most:
                frames.append(self._dealer.recv(zmq.DONTWAIT))
            self._events()
        self._delivered.extend(map(len, frames))
        return frames

    def close(self, *, farewell: bool = False) -> None:
        """A farewell waits until what was last sent has been handed to the system, which is usually at once."""
        with self._lock:
            if self._alarm and not self._dealer.closed:
                self._alarm.unwatch(self._dealer.fileno())
            self._dealer.close(linger=round(FAREWELL_SECONDS * 1000) if farewell else 0)
        if farewell:
            self._thread.join(FAREWELL_SECONDS)

    def _events(self) -> int:
        """Any use of the dealer may swallow the signal on its descriptor, so the alarm is rung in its place."""
        events = int(self._dealer.get(zmq.EVENTS))
        if self._alarm and events & zmq.POLLIN:
            self._alarm.ring()
        return events

    def _run(self, address: Address) -> None:
        try:
            with (
                socket.create_connection(address, SILENCE_SECONDS) as outer,
                selectors.DefaultSelector() as selector,
                closing(Relay(outer, selector, self._bounds)) as relay,
            ):
                with self._lock:
                    if self._dealer.closed:
                        return
                    self._dealer.connect(relay.endpoint)
                self._carry(relay, selector)
        except OSError as error:
            self.error = error

    def _carry(self, relay: Relay, selector: selectors.BaseSelector) -> None:
        pinged, nap = time.monotonic(), _LONG_NAP_SECONDS if self._alarm else _NAP_SECONDS
        while not relay.closed:
            ready = selector.select(_SHORT_NAP_SECONDS if relay.waiting and not relay.ended else nap)
            for key, events in ready:
                key.data(events)
            while self._delivered:
                relay.note_delivery(self._delivered.popleft())
            if not ready and (relay.ended or self._dealer.closed):
                return
            now = time.monotonic()
            if self.ping and now - pinged >= PING_SECONDS and now - self._attended < UNATTENDED_SECONDS:
                pinged = now
                self.send(self.ping)
