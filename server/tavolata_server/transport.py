"""The two TCP ports: a plain one that greets, and the CURVE one for play."""

import errno
import socket
from collections.abc import Iterator, Sequence

import zmq

from tavolata.core.errors import TavolataError
from tavolata.protocol.codec import GREETING_QUERY, encode
from tavolata.protocol.limits import MAX_FRAME_BYTES, MAX_TEXT_LENGTH, PROTOCOL_VERSIONS, SILENCE_SECONDS
from tavolata.protocol.messages import Greeting, Refused
from tavolata_server.tables.journal import Letter

MESSAGES_A_TURN = 256
SEND_QUEUE = 1000
RECEIVE_QUEUE = 32

_ONE_FRAME = encode(Refused(None, "malformed", "A message is one frame."))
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
        self.greeter = _router(context)
        self.greeter.maxmsgsize = 8 * len(GREETING_QUERY)
        self.play = _router(context)
        self.play.maxmsgsize = MAX_FRAME_BYTES
        self.play.curve_secretkey = secret_key
        self.play.curve_server = True
        self.play.router_mandatory = True

    def listen(self, host: str, port: int, *, password: bool) -> Greeting:
        greeting = Greeting(
            name=socket.gethostname().removesuffix(".local")[:MAX_TEXT_LENGTH],
            protocols=list(PROTOCOL_VERSIONS),
            key=self._public_key,
            port=_bind(self.greeter, host, port),
            play_port=_bind(self.play, host, port + 1 if port else 0),
            password=password,
        )
        self._greeting = encode(greeting)
        return greeting

    def greet(self) -> None:
        # The envelope goes back as it came, which suits both REQ and DEALER.
        for *envelope, query in _waiting(self.greeter):
            reply = self._greeting if query == GREETING_QUERY else _NOT_A_QUERY
            self.greeter.send_multipart([*envelope[:2], reply], zmq.DONTWAIT)

    def receive(self) -> list[Letter]:
        letters = []
        for connection, *frames in _waiting(self.play):
            if len(frames) == 1:
                letters.append(Letter(connection, frames[0]))
            else:
                self.send([Letter(connection, _ONE_FRAME)])
        return letters

    def send(self, letters: Sequence[Letter]) -> list[bytes]:
        """Never waits. Returns the connections that are gone or too far behind."""
        lost: list[bytes] = []
        for connection, data in letters:
            if connection not in lost:
                try:
                    self.play.send(connection, zmq.DONTWAIT | zmq.SNDMORE)
                    self.play.send(data, zmq.DONTWAIT)
                except zmq.ZMQError:
                    lost.append(connection)
        return lost


def _router(context: zmq.Context[zmq.Socket[bytes]]) -> zmq.Socket[bytes]:
    router = context.socket(zmq.ROUTER)
    router.linger = 0
    router.sndhwm = SEND_QUEUE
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


def _waiting(router: zmq.Socket[bytes]) -> Iterator[list[bytes]]:
    for _ in range(MESSAGES_A_TURN):
        try:
            yield router.recv_multipart(zmq.DONTWAIT)
        except zmq.Again:
            return
