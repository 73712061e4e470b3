"""The two TCP ports: a plain one that greets, and the CURVE one for play."""

import errno
import selectors
import socket
import sys
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import ExitStack, suppress

import zmq

from tavolata.core.errors import TavolataError
from tavolata.protocol.codec import GREETING_QUERY, encode
from tavolata.protocol.limits import (
    MAX_FRAME_BYTES,
    MAX_TEXT_LENGTH,
    MAX_UNDELIVERED_BYTES,
    MAX_WAITING_REPLIES,
    MAX_WAITING_REQUESTS,
    PROTOCOL_VERSIONS,
    SILENCE_SECONDS,
)
from tavolata.protocol.messages import Greeting, Refused
from tavolata.protocol.relay import CURVE_SEAL_BYTES, LOOPBACK_BUFFER_BYTES, Bounds
from tavolata_server.backlog import Arrival, Backlog
from tavolata_server.gate import Gate
from tavolata_server.tables.journal import Outgoing
from tavolata_server.uptime import LONGEST_WAIT_SECONDS, Uptime

MESSAGES_A_TURN = 256
READS_A_CONNECTION = 8
GREETINGS_A_TURN = 16
WAITING_GREETINGS = 8

_MORE_AT_ONCE = int(zmq.DONTWAIT | zmq.SNDMORE)
_GREETING_BOUNDS = Bounds(8 * len(GREETING_QUERY), MAX_UNDELIVERED_BYTES)
_PLAY_BOUNDS = Bounds(MAX_FRAME_BYTES, MAX_UNDELIVERED_BYTES, CURVE_SEAL_BYTES)
_ONE_FRAME = encode(Refused(None, "malformed", "A message is one frame."))
_TOO_FAST = encode(
    Refused(None, "too_fast", "Too many requests were waiting. Say hello again.", {"most": MAX_WAITING_REQUESTS})
)
_NOT_A_QUERY = encode(Refused(None, "malformed", "This port only answers the greeting query."))


def new_secret_key() -> bytes:
    return zmq.curve_keypair()[1]


class ZmqTransport:
    def __init__(self, secret_key: bytes, clock: Uptime, guests: Container[bytes]) -> None:
        """`guests` are the connections that have said hello."""
        self._public_key = zmq.curve_public(secret_key).decode()
        self._clock = clock
        self._greeting = b""
        self._backlog = Backlog()
        self._flooders: list[bytes] = []
        self._stirred = False
        self._sweep_at = 0.0
        self._selector = selectors.DefaultSelector()
        self._gate = Gate(self._selector, clock, guests)
        self._context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
        self._greeter = self._router(WAITING_GREETINGS)
        self._play = self._router(MAX_WAITING_REPLIES)
        self._play.curve_secretkey = secret_key
        self._play.curve_server = True
        self._play.router_mandatory = True
        self._routers = zmq.Poller()
        for router in (self._greeter, self._play):
            self._routers.register(router, zmq.POLLIN)
            # This only ends a wait. ZeroMQ must be asked whether a message has come.
            self._selector.register(router.fileno(), selectors.EVENT_READ, lambda events: None)

    def listen(self, host: str, port: int, *, password: bool, play_port: int = 0) -> Greeting:
        """Listen at one more address. A failure leaves no new port open."""
        with ExitStack() as opened:
            greeter = opened.enter_context(_listener(host, port))
            play = _listener(host, play_port or (port + 1 if port else 0))
            opened.pop_all()
        self._gate.open(greeter, self._greeter, _GREETING_BOUNDS)
        self._gate.open(play, self._play, _PLAY_BOUNDS)
        greeting = Greeting(
            name=socket.gethostname().removesuffix(".local")[:MAX_TEXT_LENGTH],
            protocols=list(PROTOCOL_VERSIONS),
            key=self._public_key,
            port=greeter.getsockname()[1],
            play_port=play.getsockname()[1],
            password=password,
        )
        self.announce(greeting)
        return greeting

    def announce(self, greeting: Greeting) -> None:
        self._greeting = encode(greeting)

    def watch(self, source: socket.socket, handler: Callable[[], object]) -> None:
        """While `wait` runs, the handler is called when the socket can be read, and the wait ends."""

        def handle(_: int) -> None:
            self._stirred = True
            handler()

        self._selector.register(source, selectors.EVENT_READ, handle)

    def wait(self, until: float) -> None:
        """Carry bytes and answer greetings until that time, or until the server has something to do."""
        now = self._clock.now()
        until = min(until, self._backlog.next_turn(now), now + LONGEST_WAIT_SECONDS)
        self._stirred, carried = False, False
        while True:
            ready = dict(self._routers.poll(0))
            if self._greeter in ready:
                self._greet()
            due = self._stirred or self._play in ready or now >= until
            if due and carried:
                return
            for key, events in self._selector.select(0 if due or ready else until - now):
                key.data(events)
            now, carried = self._clock.now(), True

    def receive(self) -> list[Outgoing]:
        """The next request of each connection that has one and is within its rate."""
        reads: Counter[bytes] = Counter()
        for connection, address, frames in self._waiting(self._play, MESSAGES_A_TURN):
            if len(frames) != 1:
                self._deliver(connection, _ONE_FRAME)
            elif connection not in self._flooders:
                self._queue(connection, address, frames[0])
            reads[connection] += 1
            # ZeroMQ reads its peers in rotation, so by now every other one has been read too.
            if reads[connection] == READS_A_CONNECTION:
                break
        now = self._clock.now()
        if now >= self._sweep_at:
            self._sweep_at = now + LONGEST_WAIT_SECONDS
            self._gate.sweep(now)
        return self._backlog.take(now)

    def send(self, letters: Sequence[Outgoing]) -> list[bytes]:
        """Never waits. Returns the connections that are gone, too far behind, or flooding."""
        lost, self._flooders = self._flooders, []
        for connection, data in letters:
            if connection in self._gate.callers and connection not in lost and not self._deliver(connection, data):
                lost.append(connection)
        # Guests who gave up on a sleeping server get time to come back, before a bot stands in for them.
        if self._gate.gone and self._clock.now() > self._clock.woke + SILENCE_SECONDS:
            heard_out = {connection for connection in self._gate.gone if connection not in self._backlog}
            self._gate.gone -= heard_out
            lost += heard_out
        return lost

    def close(self) -> None:
        self._gate.close()
        self._selector.close()
        self._context.destroy(linger=0)

    def _router(self, waiting_replies: int) -> zmq.Socket[bytes]:
        router = self._context.socket(zmq.ROUTER)
        router.linger = 0
        router.sndhwm = waiting_replies
        router.sndbuf = LOOPBACK_BUFFER_BYTES
        router.reconnect_ivl = -1
        return router

    def _greet(self) -> None:
        # The envelope goes back as it came, which suits both REQ and DEALER.
        for connection, _, (*envelope, query) in self._waiting(self._greeter, GREETINGS_A_TURN):
            reply = self._greeting if query == GREETING_QUERY else _NOT_A_QUERY
            self._greeter.send_multipart([connection, *envelope[:1], reply], zmq.DONTWAIT)

    def _waiting(self, router: zmq.Socket[bytes], most: int) -> Iterator[tuple[bytes, str, list[bytes]]]:
        """Each message's connection, address and frames."""
        now = self._clock.now()
        with suppress(zmq.Again):
            for _ in range(most):
                connection, *frames = router.recv_multipart(zmq.DONTWAIT)
                if caller := self._gate.callers.get(connection):
                    caller.heard = now
                    for frame in frames:
                        caller.relay.note_delivery(len(frame))
                    yield connection, caller.address, frames

    def _queue(self, connection: bytes, address: str, data: bytes) -> None:
        letter = Arrival(connection, data)
        letter.address = address
        if flooder := self._backlog.add(letter):
            self._flooders.append(flooder)
            self._deliver(flooder, _TOO_FAST)

    def _deliver(self, connection: bytes, data: bytes) -> bool:
        caller = self._gate.callers.get(connection)
        if caller is None:
            return False
        try:
            self._play.send(connection, _MORE_AT_ONCE)
            self._play.send(data, zmq.DONTWAIT)
        except zmq.ZMQError:
            return False
        caller.relay.note_sending(len(data))
        self._gate.note_growth(len(data))
        return True


def _listener(host: str, port: int) -> socket.socket:
    listener = socket.socket()
    try:
        if sys.platform == "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except OSError as error:
        listener.close()
        raise _cannot_listen(host, port, error) from error
    listener.setblocking(False)
    return listener


def _cannot_listen(host: str, port: int, error: OSError) -> TavolataError:
    if error.errno == errno.EADDRINUSE:
        reason = f"Port {port} is already in use. Stop the program that has it, or choose another port."
        return TavolataError("port_busy", reason, port=port)
    if error.errno == errno.EACCES:
        return TavolataError("port_forbidden", f"This user may not listen on port {port}. Choose another.", port=port)
    reason = f"Cannot listen on {host}: {error.strerror}. Use an address of this machine."
    return TavolataError("bad_bind", reason, host=host)
