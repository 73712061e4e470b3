"""The server as a child of the client; see `tavolata.protocol.hosting`. People use `tavolata serve`."""

import logging
import os
import sys
import threading
import time
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec
from msgspec.structs import asdict

from tavolata.core.errors import TavolataError
from tavolata.protocol.hosting import KEEP_SERVING, STAYING, HostingReply, Launch, Open, Ready, take_pipes
from tavolata.protocol.messages import Refused
from tavolata_server.local_clients import LocalClients
from tavolata_server.run import Server, ServerSettings, stopped_by_signals

KEPT_IDLE_SECONDS = 30 * 60
LOOK_AGAIN_SECONDS = 0.2

T = TypeVar("T")


def main() -> int:
    os.umask(0o077)  # The log can quote a hand, so only its owner may read it.
    from_parent, to_parent = take_pipes()
    try:
        launch = _decode(from_parent.readline(), Launch)
        settings = ServerSettings(**{**asdict(launch), "data": Path(launch.data)})
        log_file = RotatingFileHandler(settings.data / "server.log", "a", 1 << 20, 1, encoding="utf-8", delay=True)
        logging.basicConfig(format="%(asctime)s %(message)s", handlers=[log_file, logging.StreamHandler()])
        server = Server(settings)
    except TavolataError as error:
        _report(to_parent, Refused.because(error))
        return 1
    windows = LocalClients(settings.data)
    with stopped_by_signals(server):
        _report(to_parent, Ready(settings.host, server.greeting))
        threading.Thread(target=_follow_parent, args=(from_parent, to_parent, server, windows), daemon=True).start()
        server.run()
    return 0


def _decode(line: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except msgspec.DecodeError as error:
        raise TavolataError("malformed", "This entry is the client's. Run `tavolata serve` instead.") from error


def _report(to_parent: BinaryIO, outcome: HostingReply) -> None:
    _say(to_parent, msgspec.json.encode(outcome) + b"\n")


def _say(to_parent: BinaryIO, line: bytes) -> None:
    with suppress(OSError):  # Unbuffered, so that nothing is left to fail again if the parent is gone.
        os.write(to_parent.fileno(), line)


def _follow_parent(from_parent: BinaryIO, to_parent: BinaryIO, server: Server, windows: LocalClients) -> None:
    for line in from_parent:
        if line == KEEP_SERVING:
            server.stop_when_idle(KEPT_IDLE_SECONDS)
            return
        _report(to_parent, _open_to_lan(line, server))
    if not windows.shut_out():
        _say(to_parent, STAYING)
        while not (server.deserted and windows.shut_out()):
            time.sleep(LOOK_AGAIN_SECONDS)
    server.stop()


def _open_to_lan(line: bytes, server: Server) -> HostingReply:
    try:
        order = _decode(line, Open)
        server.open_to_lan(order.port, order.password).result()
    except TavolataError as error:
        return Refused.because(error)
    return Ready(server.settings.host, server.greeting)


if __name__ == "__main__":
    sys.exit(main())
