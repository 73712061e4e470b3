"""The two TCP ports: a plain one that greets, and the CURVE one for play."""

import errno
import socket
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

import zmq

from tavolata.core.errors import TavolataError
from tavolata.protocol.codec import GREETING_QUERY, encode
from tavolata.protocol.limits import (
    MAX_FRAME_BYTES,
    MAX_TEXT_LENGTH,
    MAX_WAITING_REPLIES,
    MAX_WAITING_REQUESTS,
    PROTOCOL_VERSIONS,
    SILENCE_SECONDS,
)
from tavolata.protocol.messages import Greeting, Refused
from tavolata_server.backlog import Arrival, Backlog
from tavolata_server.tables.journal import Letter

MESSAGES_A_TURN = 256
READS_A_CONNECTION = 8
GREETINGS_A_TURN = 16
RECEIVE_QUEUE = 32

_ONE_FRAME = encode(Refused(None, "malformed", "A message is one frame."))
_TOO_FAST = encode(
    Refused(None, "too_fast", "Too many requests were waiting. Say hello again.", {"most": MAX_WAITING_REQUESTS})
)
_NOT_A_QUERY = encode(Refused(None, "malformed", "This port only answers the greeting query."))


def new_secret_key() -> bytes:
    return zmq.curve_keypair()[1]


def cannot_listen(host: str, port: int, code: int | None, why: str | None) -> TavolataError:
    if code in (errno.EADDRINUSE, zmq.EADDRINUSE):
        reason = f"Port {port} is already in use. Stop the program that has it, or choose another port."
        return TavolataError("port_busy", reason, port=port)
    if code == errno.EACCES:
        return TavolataError("port_forbidden", f"This user may not listen on port {port}. Choose another.", port=port)
    return TavolataError("bad_bind", f"Cannot listen on {host}: {why}. Use an address of this machine.", host=host)


class Transport:
    def __init__(self, context: zmq.Context[zmq.Socket[bytes]], secret_key: bytes) -> None:
        self._public_key = zmq.curve_public(secret_key).decode()
        self._greeting = b""
        self._backlog = Backlog()
        self._flooders: list[bytes] = []
        self.greeter = _router(context)
        self.greeter.maxmsgsize = 8 * len(GREETING_QUERY)
        self.play = _router(context)
        self.play.maxmsgsize = MAX_FRAME_BYTES
        self.play.curve_secretkey = secret_key
        self.play.curve_server = True
        self.play.router_mandatory = True

    def listen(self, host: str, port: int, *, password: bool) -> Greeting:
        """It may be called again, to listen at one more address. If it fails, it leaves no new port open."""
        greeting_port = _bind(self.greeter, host, port)
        try:
            play_port = _bind(self.play, host, port + 1 if port else 0)
        except TavolataError:
            self.greeter.unbind(self.greeter.getsockopt_string(zmq.LAST_ENDPOINT))
            raise
        greeting = Greeting(
            name=socket.gethostname().removesuffix(".local")[:MAX_TEXT_LENGTH],
            protocols=list(PROTOCOL_VERSIONS),
            key=self._public_key,
            port=greeting_port,
            play_port=play_port,
            password=password,
        )
        self.announce(greeting)
        return greeting

    def announce(self, greeting: Greeting) -> None:
        self._greeting = encode(greeting)

    def next_turn(self) -> float:
        """When a request that has been read may be heard."""
        return self._backlog.next_turn(time.monotonic())

    def greet(self) -> None:
        # The envelope goes back as it came, which suits both REQ and DEALER.
        for *envelope, query in _waiting(self.greeter, GREETINGS_A_TURN):
            reply = self._greeting if query.bytes == GREETING_QUERY else _NOT_A_QUERY
            self.greeter.send_multipart([*envelope[:2], reply], zmq.DONTWAIT)

    def receive(self) -> list[Letter]:
        """The next request of each connection that has one and is within its rate."""
        reads: Counter[bytes] = Counter()
        for sender, *frames in _waiting(self.play, MESSAGES_A_TURN):
            connection = sender.bytes
            if len(frames) != 1:
                self._deliver(connection, _ONE_FRAME)
            elif connection not in self._flooders:
                self._queue(connection, frames[0])
            reads[connection] += 1
            # ZeroMQ reads its peers in rotation, so by now every other one has been read too.
            if reads[connection] == READS_A_CONNECTION:
                break
        return self._backlog.take(time.monotonic())

    def send(self, letters: Sequence[Letter]) -> list[bytes]:
        """Never waits. Returns the connections that are gone, too far behind, or flooding."""
        lost, self._flooders = self._flooders, []
        for connection, data in letters:
            if connection not in lost and not self._deliver(connection, data):
                lost.append(connection)
        return lost

    def _queue(self, connection: bytes, frame: zmq.Frame) -> None:
        letter = Arrival(connection, frame.bytes)
        with suppress(zmq.ZMQError):
            letter.address = str(frame.get("Peer-Address"))
        if flooder := self._backlog.add(letter):
            self._flooders.append(flooder)
            self._deliver(flooder, _TOO_FAST)

    def _deliver(self, connection: bytes, data: bytes) -> bool:
        try:
            self.play.send(connection, zmq.DONTWAIT | zmq.SNDMORE)
            self.play.send(data, zmq.DONTWAIT)
        except zmq.ZMQError:
            return False
        return True


def _router(context: zmq.Context[zmq.Socket[bytes]]) -> zmq.Socket[bytes]:
    router = context.socket(zmq.ROUTER)
    router.linger = 0
    router.sndhwm = MAX_WAITING_REPLIES
    router.rcvhwm = RECEIVE_QUEUE
    # Frees the socket of a machine that vanished without closing it.
    router.tcp_keepalive = 1
    router.tcp_keepalive_idle = int(4 * SILENCE_SECONDS)
    return router


def _bind(router: zmq.Socket[bytes], host: str, port: int) -> int:
    try:
        router.bind(f"tcp://{host}:{port or '*'}")
    except zmq.ZMQError as error:
        raise cannot_listen(host, port, error.errno, zmq.strerror(error.errno or 0)) from error
    return int(router.getsockopt_string(zmq.LAST_ENDPOINT).rpartition(":")[2])


def _waiting(router: zmq.Socket[bytes], most: int) -> Iterator[list[zmq.Frame]]:
    for _ in range(most):
        try:
            yield router.recv_multipart(zmq.DONTWAIT, copy=False)
        except zmq.Again:
            return
