"""Carries one TCP connection to ZeroMQ and back, and lets in only a little more than ZeroMQ has delivered.

ZeroMQ holds a message of any number of frames until it is whole, and no option bounds that. So it never gets the
network's socket: it connects to a Relay on loopback, which counts the frames going in. CURVE hides whether a frame
ends its message, but not its length.
"""

import selectors
import socket
import struct
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from tavolata.protocol.addresses import LOOPBACK

CURVE_SEAL_BYTES = 33
FRAME_COST_BYTES = 8 << 10
"""However small a frame is, it may keep a whole buffer of ZeroMQ's alive."""
LOOPBACK_BUFFER_BYTES = 128 << 10
"""The system would otherwise hold megabytes on the way to a peer that does not read."""

_CHUNK_BYTES = 64 << 10
_SIGNATURE = b"\xff" + bytes(8) + b"\x7f\x03"
_PREAMBLE_BYTES = 64
_HANDSHAKE_FRAME_BYTES = 2048
"""ZeroMQ keeps what a handshake says for as long as the connection lasts."""
_LONG_FRAME = 2
_NO_LINGER = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class Bounds(NamedTuple):
    frame: int
    """A larger frame ends the connection."""
    undelivered: int
    """Past this many bytes, the next frame waits for a delivery."""
    seal: int = 0
    """What encryption adds to a frame."""


class Relay:
    """Connect a ZeroMQ socket to `endpoint`. For each key that the selector reports, call `key.data(events)`."""

    def __init__(
        self,
        outer: socket.socket,
        selector: selectors.BaseSelector,
        bounds: Bounds,
        on_change: Callable[[int], None] = lambda growth: None,
    ) -> None:
        """`on_change` is called when the relay closes, and when its weight grows by what came in."""
        self._door = socket.create_server((LOOPBACK, 0), backlog=1)
        self.endpoint = f"tcp://{LOOPBACK}:{self._door.getsockname()[1]}"
        self.closed = False
        self.ended = False
        """The peer has hung up, though ZeroMQ may have yet to deliver its last words."""
        self._outer, self._selector, self._bounds = _prepared(outer), selector, bounds
        self._on_change = on_change
        self._inner: socket.socket | None = None
        self._watched: dict[socket.socket, int] = {}
        self._arrived = self._inbound = self._outbound = b""
        """Bytes not yet counted, counted but not yet taken by ZeroMQ, and not yet taken by the peer."""
        self._signature = b""
        self._to_come = _PREAMBLE_BYTES
        self._handshake_frames = 2 if bounds.seal else 1
        self._frames: deque[int] = deque()
        """The lengths of those that ZeroMQ has been given and has not delivered."""
        self._undelivered = self._unsent = 0
        self._door.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, LOOPBACK_BUFFER_BYTES)
        self._door.setblocking(False)
        self._watch(self._door, selectors.EVENT_READ, self._meet_zeromq)

    @property
    def waiting(self) -> bool:
        """Nothing more comes in unless ZeroMQ delivers."""
        return self.ended or self._undelivered >= self._bounds.undelivered

    @property
    def weight(self) -> int:
        """Roughly the bytes held for this peer. What is sent to it counts only while it takes no more."""
        return self._undelivered + len(self._arrived) + (self._unsent if self._outbound else 0)

    def note_delivery(self, length: int) -> None:
        """Earlier frames of other lengths were ZeroMQ's own, such as its handshake and heartbeats."""
        while self._frames:
            oldest = self._frames.popleft()
            self._undelivered -= oldest + FRAME_COST_BYTES
            if oldest == length + self._bounds.seal:
                break
        self._move_in()

    def note_sending(self, length: int) -> None:
        self._unsent += length + self._bounds.seal

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        for end in (self._door, self._inner, self._outer):
            if end:
                if self._watched.pop(end, 0):
                    self._selector.unregister(end)
                end.close()
        self._on_change(0)

    def _meet_zeromq(self, _: int) -> None:
        if self.closed:
            return
        try:
            self._inner = _prepared(self._door.accept()[0])
            # Otherwise each connection would keep a loopback port for minutes after its end.
            self._inner.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGER)
        except OSError:
            self.close()
            return
        self._watch(self._door, 0, self._meet_zeromq)
        self._door.close()
        self._watch_both()

    def _outer_is_ready(self, events: int) -> None:
        if events & selectors.EVENT_WRITE:
            self._move_out()
        if events & selectors.EVENT_READ and not self.closed and (data := _read(self._outer)) is not None:
            self._arrived += data
            self.ended = not data
            self._move_in()

    def _inner_is_ready(self, events: int) -> None:
        if events & selectors.EVENT_WRITE:
            self._move_in()
        if events & selectors.EVENT_READ:
            self._move_out()

    def _move_in(self) -> None:
        if self.closed or self._inner is None:
            return
        before = self._undelivered
        if not self._count_frames() or (self.ended and not self._frames):
            self.close()
            return
        self._inbound = _write(self._inner, self._inbound)
        self._watch_both()
        if self._undelivered > before:
            self._on_change(self._undelivered - before)

    def _move_out(self) -> None:
        if self.closed or self._inner is None:
            return
        if not self._outbound and (data := _read(self._inner)) is not None:
            if not data:
                self.close()
                return
            self._outbound = data
        rest = _write(self._outer, self._outbound)
        self._unsent = max(0, self._unsent - len(self._outbound) + len(rest))
        self._outbound = rest
        self._watch_both()

    def _count_frames(self) -> bool:
        """Passes on as much as the bounds allow. False if the peer has broken them."""
        data, at = self._arrived, 0
        if len(self._signature) < len(_SIGNATURE):
            self._signature += data[: len(_SIGNATURE) - len(self._signature)]
            if not _may_be_zmtp_3(self._signature):
                return False
        while True:
            passed = min(self._to_come, len(data) - at)
            at, self._to_come = at + passed, self._to_come - passed
            if at == len(data) or self._undelivered >= self._bounds.undelivered:
                break
            header = 9 if data[at] & _LONG_FRAME else 2
            if at + header > len(data):
                break
            length = int.from_bytes(data[at + 1 : at + header])
            if length > (_HANDSHAKE_FRAME_BYTES if self._handshake_frames else self._bounds.frame):
                return False
            self._handshake_frames = max(0, self._handshake_frames - 1)
            self._frames.append(length)
            self._undelivered += length + FRAME_COST_BYTES
            self._to_come = header + length
        self._inbound += data[:at]
        self._arrived = data[at:]
        return True

    def _watch_both(self) -> None:
        assert self._inner
        read, write = selectors.EVENT_READ, selectors.EVENT_WRITE
        has_room = not (self.ended or self._inbound) and (self._to_come or not self.waiting)
        self._watch(self._outer, (read if has_room else 0) | (write if self._outbound else 0), self._outer_is_ready)
        self._watch(
            self._inner, (0 if self._outbound else read) | (write if self._inbound else 0), self._inner_is_ready
        )

    def _watch(self, end: socket.socket, events: int, handler: Callable[[int], None]) -> None:
        before = self._watched.get(end, 0)
        if events != before:
            self._watched[end] = events
            if before:
                self._selector.unregister(end)
            if events:
                self._selector.register(end, events, handler)


def _may_be_zmtp_3(signature: bytes) -> bool:
    """ZeroMQ would fall back on an older version, whose frames are laid out differently."""
    whole = signature + _SIGNATURE[len(signature) :]
    return whole[0] == _SIGNATURE[0] and bool(whole[9] & 1) and whole[10] >= _SIGNATURE[10]


def _prepared(end: socket.socket) -> socket.socket:
    end.setblocking(False)
    with suppress(OSError):  # macOS refuses options on a connection that has already been reset.
        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return end


def _read(end: socket.socket) -> bytes | None:
    """None if nothing has come yet, and empty at the connection's end."""
    try:
        return end.recv(_CHUNK_BYTES)
    except BlockingIOError:
        return None
    except OSError:
        return b""


def _write(end: socket.socket, data: bytes) -> bytes:
    """Returns what must wait. A broken connection takes everything, and shows as broken when it is read."""
    try:
        return data[end.send(data) :] if data else b""
    except BlockingIOError:
        return data
    except OSError:
        return b""
