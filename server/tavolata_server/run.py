"""Puts a server together, and runs its loop."""

import math
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

import zmq

from tavolata.protocol.addresses import Address, is_loopback
from tavolata.protocol.messages import Greeting
from tavolata_server import folder
from tavolata_server.bots.pool import WorkerPool
from tavolata_server.bots.seats import BotSeats
from tavolata_server.discovery import Beacon
from tavolata_server.master import Master
from tavolata_server.settings import ServerSettings
from tavolata_server.store import Store
from tavolata_server.tables.hall import Hall
from tavolata_server.transport import Transport, new_secret_key

__all__ = ["Server", "ServerSettings", "serve"]


def serve(settings: ServerSettings, on_ready: Callable[[Greeting], None]) -> None:
    """Serve until Ctrl-C. Raises TavolataError if the server cannot start."""
    with suppress(KeyboardInterrupt), closing(Server(settings)) as server:
        on_ready(server.greeting)
        server.run()


class Server:
    def __init__(self, settings: ServerSettings) -> None:
        settings.check()
        self._stopped = False
        self._idle_limit = math.inf
        with ExitStack() as opened, folder.explained(settings.data):
            opened.enter_context(folder.own(settings.data))
            store = opened.enter_context(closing(Store(settings.data / folder.STORE_FILE)))
            hall = Hall(store, settings.seed)

            context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
            opened.callback(context.destroy, linger=0)
            self._transport = Transport(context, store.fact("secret key", new_secret_key()))
            self.greeting = self._transport.listen(settings.host, settings.port, password=bool(settings.password))
            self._beacon = None
            if settings.discovery and not is_loopback(settings.host):
                self._beacon = opened.enter_context(closing(Beacon(settings.host, self.greeting)))

            # Other threads ring the bell to end the loop's wait.
            self._bell, self._bell_rope = (opened.enter_context(end) for end in socket.socketpair())
            self._bell_rope.setblocking(False)
            workers = opened.enter_context(closing(WorkerPool(self._wake)))
            self._master = Master(hall, BotSeats(hall, workers, settings.pace), settings.password)

            folder.record_address(settings.data, Address(settings.host, self.greeting.port))
            self._opened = opened.pop_all()

    def run(self) -> None:
        transport, master = self._transport, self._master
        handlers: dict[object, Callable[[], object]] = {
            transport.greeter: transport.greet,
            self._bell.fileno(): lambda: self._bell.recv(4096),
        }
        if self._beacon:
            handlers[self._beacon.socket.fileno()] = self._beacon.answer
        poller = zmq.Poller()
        for source in (transport.play, *handlers):
            poller.register(source, zmq.POLLIN)

        lost: list[bytes] = []
        last_visited = time.monotonic()
        while not self._stopped:
            wait = 0 if lost else max(0, master.next_turn() - time.monotonic())
            for source, _ in poller.poll(math.ceil(wait * 1000)):
                if source in handlers:
                    handlers[source]()
            now = time.monotonic()
            lost = transport.send(master.turn(now, transport.receive(), lost))
            if master.hall.guests:
                last_visited = now
            elif now - last_visited > self._idle_limit:
                return

    def stop(self) -> None:
        """End `run`, from any thread."""
        self._stopped = True
        self._wake()

    def stop_when_idle(self, seconds: float) -> None:
        """End `run` once nobody has been connected for this long."""
        self._idle_limit = seconds

    def close(self) -> None:
        self._opened.close()

    def _wake(self) -> None:
        with suppress(OSError):
            self._bell_rope.send(b"!")
