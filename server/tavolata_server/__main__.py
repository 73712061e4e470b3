"""The server as a child of the client; see `tavolata.protocol.hosting`. People use `tavolata serve`."""

import logging
import sys
import threading
from contextlib import closing, suppress
from dataclasses import replace
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import BinaryIO

import msgspec

from tavolata.core.errors import TavolataError
from tavolata.protocol.hosting import KEEP_SERVING, Launch, Outcome, Ready
from tavolata.protocol.messages import Refused
from tavolata_server.pipes import take_pipes
from tavolata_server.run import Server, ServerSettings

KEPT_IDLE_SECONDS = 30 * 60


def main() -> int:
    from_parent, to_parent = take_pipes()
    try:
        launch = _read_launch(from_parent)
        settings = ServerSettings(
            Path(launch.data), launch.bind, launch.port, launch.password, launch.discovery, launch.pace, launch.seed
        )
        log_file = RotatingFileHandler(settings.data / "server.log", "a", 1 << 20, 1, encoding="utf-8", delay=True)
        logging.basicConfig(format="%(asctime)s %(message)s", handlers=[log_file, logging.StreamHandler()])
        server = _open(settings, or_free_port=launch.or_free_port)
    except TavolataError as error:
        _report(to_parent, Refused.because(error))
        return 1
    with suppress(KeyboardInterrupt), closing(server):
        _report(to_parent, Ready(settings.host, server.greeting))
        threading.Thread(target=_follow_parent, args=(from_parent, server), daemon=True).start()
        server.run()
    return 0


def _read_launch(from_parent: BinaryIO) -> Launch:
    try:
        return msgspec.json.decode(from_parent.readline(), type=Launch)
    except msgspec.DecodeError as error:
        raise TavolataError("malformed", "This entry is the client's. Run `tavolata serve` instead.") from error


def _open(settings: ServerSettings, *, or_free_port: bool) -> Server:
    try:
        return Server(settings)
    except TavolataError as error:
        if or_free_port and error.code in ("port_busy", "port_forbidden"):
            return Server(replace(settings, port=0))
        raise


def _report(to_parent: BinaryIO, outcome: Outcome) -> None:
    with suppress(OSError), to_parent:
        to_parent.write(msgspec.json.encode(outcome) + b"\n")


def _follow_parent(from_parent: BinaryIO, server: Server) -> None:
    if KEEP_SERVING in from_parent:
        server.stop_when_idle(KEPT_IDLE_SECONDS)
    else:
        server.stop()


if __name__ == "__main__":
    sys.exit(main())
