"""ZeroMQ's plain wire format by hand, for messages that its own sockets would never send."""

import select

import pytest

MORE, LONG, COMMAND = 1, 2, 4


def frame(body, flags=0):
    if len(body) < 256:
        return bytes([flags, len(body)]) + body
    return bytes([flags | LONG]) + len(body).to_bytes(8) + body


def opening(kind):
    signature = b"\xff" + bytes(8) + b"\x7f\x03\x00NULL".ljust(55, b"\0")
    return signature + frame(b"\x05READY\x0bSocket-Type" + len(kind).to_bytes(4) + kind, COMMAND)


def shake_hands(connection, kind):
    """ZeroMQ hangs up on a frame that comes before it has said that it is ready."""
    connection.sendall(opening(kind))
    heard = b""
    while b"READY" not in heard:
        heard += connection.recv(200) or pytest.fail("ZeroMQ hung up")


def pour(connection, one_frame, check, most=300 << 20):
    """Send a frame again and again, until the other end hangs up or takes no more for a second."""
    batch, poured = one_frame * (65536 // len(one_frame)), 0
    connection.setblocking(False)
    while poured < most and select.select([], [connection], [], 1)[1]:
        try:
            poured += connection.send(batch[poured % len(batch) :])
        except ConnectionError:
            break
        check()
    return poured
