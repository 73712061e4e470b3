"""The sockets of one attempt to reach a server: its name looked up, its greeting, and the encrypted line."""

import secrets
import socket
from contextlib import suppress

import zmq

from tavolata.core.errors import TavolataError
from tavolata.protocol.addresses import LOOPBACK, Address, is_loopback
from tavolata.protocol.codec import GREETING_QUERY, BadMessage, UnknownReply, decode_greeting, decode_reply, encode
from tavolata.protocol.limits import MAX_REPLY_BYTES, ROUTING_ID_BYTES
from tavolata.protocol.messages import AnyReply, Greeting, Refused, Request
from tavolata_client.net.background import in_background

MESSAGES_A_POLL = 200
ASK_AGAIN_SECONDS = 1.0
FAREWELL_MILLISECONDS = 300


class Knock:
    """Asks a server's plain port for its Greeting, again and again."""

    def __init__(self, address: Address) -> None:
        self.ip: str | None = None
        self._address = address
        self._look_up = None if is_loopback(address.host) else in_background(lambda: socket.gethostbyname(address.host))
        self._socket = _dealer()
        self._ask_at = 0.0

    def poll(self, now: float) -> Greeting | None:
        if self.ip is None:
            self.ip = self._resolve()
            if self.ip is None:
                return None
            self._socket.connect(f"tcp://{self.ip}:{self._address.port}")
        with suppress(zmq.Again, BadMessage):
            if now >= self._ask_at:
                self._socket.send(GREETING_QUERY, zmq.DONTWAIT)
                self._ask_at = now + ASK_AGAIN_SECONDS
            return decode_greeting(self._socket.recv(zmq.DONTWAIT))
        return None

    def close(self) -> None:
        self._socket.close()

    def _resolve(self) -> str | None:
        host = self._address.host
        if self._look_up is None:
            return LOOPBACK if host == "localhost" else host
        try:
            return self._look_up.result() if self._look_up.done() else None
        except (OSError, ValueError) as error:
            raise unknown_host(host) from error


class Line:
    """One CURVE connection. It is never mended, since messages may have been lost: a new Line says Hello again."""

    def __init__(self, ip: str, greeting: Greeting) -> None:
        self._socket = _dealer()
        try:
            self._socket.curve_serverkey = greeting.key.encode()
        except (zmq.ZMQError, ValueError) as error:
            self._socket.close()
            raise TavolataError("bad_greeting", "That server's greeting holds no valid key.") from error
        self._socket.curve_publickey, self._socket.curve_secretkey = zmq.curve_keypair()
        # ZeroMQ keeps ids that start with a zero byte for itself.
        self._socket.routing_id = b"t" + secrets.token_bytes(ROUTING_ID_BYTES)
        self._socket.reconnect_ivl = -1
        self._socket.connect(f"tcp://{ip}:{greeting.play_port}")

    @property
    def up(self) -> bool:
        return bool(self._socket.poll(0, zmq.POLLOUT))

    def send(self, request: Request) -> bool:
        try:
            self._socket.send(encode(request), zmq.DONTWAIT)
        except zmq.Again:
            return False
        return True

    def receive(self) -> list[AnyReply]:
        replies: list[AnyReply] = []
        with suppress(zmq.Again):
            for _ in range(MESSAGES_A_POLL):
                try:
                    replies.append(decode_reply(self._socket.recv(zmq.DONTWAIT)))
                except UnknownReply:
                    continue
                except BadMessage as error:
                    replies.append(Refused(None, "nonsense", f"The server sent nonsense. {error.reason}"))
        return replies

    def close(self) -> None:
        self._socket.close(linger=FAREWELL_MILLISECONDS)


def unknown_host(host: str) -> TavolataError:
    reason = f"No machine called {host} was found. Check the spelling, or type its IP address."
    return TavolataError("unknown_host", reason, host=host)


def no_answer(address: Address, greeting: Greeting | None) -> TavolataError:
    play_port = greeting.play_port if greeting else address.port + 1
    reason = (
        f"No server answers at {address}. Check the address, that the server is running, "
        f"and that its firewall lets in TCP ports {address.port} and {play_port}."
    )
    return TavolataError("no_answer", reason, host=address.host, port=address.port, play_port=play_port)


def _dealer() -> zmq.Socket[bytes]:
    dealer: zmq.Socket[bytes] = zmq.Context.instance().socket(zmq.DEALER)
    dealer.linger = 0
    dealer.immediate = True  # Nothing is queued for a server that is not there.
    dealer.maxmsgsize = MAX_REPLY_BYTES
    return dealer
