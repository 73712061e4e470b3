"""A real server on loopback, in this process, and its keeper, who lays ready-made matches on its tables."""

import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from tavolata import Match
from tavolata.core.record import pack_all
from tavolata.core.saves import Player, Save, encode_save
from tavolata.protocol.addresses import LOOPBACK, Address
from tavolata_client.features.replay import transfers
from tavolata_client.session.identity import Identity
from tavolata_client.session.link import Link
from tavolata_server.run import Server, ServerSettings
from tests.driver import isolation
from tests.driver.input_driver import PATIENCE

T = TypeVar("T")


def as_file(match: Match, players: Sequence[Player]) -> bytes:
    return encode_save(Save(match.game, list(pack_all(match.record)), list(players), int(time.time() // 60)))


class LocalTestServer:
    def __init__(self, folder: Path, password: str = "") -> None:
        self._folder = folder
        self._going = threading.Event()
        opened: Future[Server] = Future()
        settings = ServerSettings(folder / "server", LOOPBACK, 0, password, pace=0, seed=1)
        self._thread = threading.Thread(target=_serve, args=(settings, opened), daemon=True)
        self._thread.start()
        self._server = opened.result()
        self.address = Address(LOOPBACK, self._server.greeting.port)
        isolation.known.add(self.address)
        self.key = self._server.greeting.key

    def lay(self, file: bytes, token: str, seats: Sequence[int]) -> int:
        """Returns the table, at which the token has these seats."""
        return self._run(transfers.resume(file, token, list(seats)))

    def fetch(self, match: int) -> bytes:
        return self._run(transfers.fetch(match))

    @contextmanager
    def stalled(self) -> Iterator[None]:
        """Meanwhile the server answers nothing, as over a slow network."""
        stopped = threading.Event()
        self._going.clear()
        self._server._errands.put(lambda: (stopped.set(), self._going.wait(PATIENCE)))
        self._server._wake()
        stopped.wait(PATIENCE)
        try:
            yield
        finally:
            self.carry_on()

    def carry_on(self) -> None:
        self._going.set()

    def close(self) -> None:
        isolation.known.discard(self.address)
        self._server.stop()
        self._thread.join()

    def _run(self, transfer: transfers.Transfer[T]) -> T:
        outcome: Future[T] = Future()
        deadline = time.monotonic() + PATIENCE
        with closing(Identity(self._folder)) as identity, closing(Link(self.address, identity)) as link:
            runner = transfers.Runner(link, transfer, outcome.set_result, outcome.set_exception)
            while not outcome.done() and time.monotonic() < deadline:
                time.sleep(0.002)
                for reply in link.poll():
                    runner.hear(reply)
        return outcome.result(0)


def _serve(settings: ServerSettings, opened: Future[Server]) -> None:
    try:
        server = Server(settings)
    except Exception as error:
        opened.set_exception(error)
        return
    with closing(server):
        opened.set_result(server)
        server.run()
