"""The server that the client starts for itself, as a child process."""

import subprocess
import time
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import ClassVar, Self

import msgspec

from tavolata.core.errors import TavolataError
from tavolata.protocol.addresses import EVERYWHERE, LOOPBACK, Address, check_allowed, is_loopback, loopback_only
from tavolata.protocol.hosting import KEEP_SERVING, Launch, Outcome, Ready, spawn
from tavolata.protocol.interfaces import lan_interfaces
from tavolata.protocol.limits import DEFAULT_PORT
from tavolata_client.folders import server_folder
from tavolata_client.net.background import in_background

STOP_SECONDS = 10.0
ADDRESSES_FRESH_SECONDS = 5.0


class LocalServer:
    _stopping: ClassVar[list[Future[None]]] = []
    """Servers on their way out. The next one waits for them, or it would take them for a live owner of the folder."""

    def __init__(self, launch: Launch, *, lan: bool) -> None:
        self.owned = True
        """False if another server had the data folder, and is used instead."""
        self._lan = lan
        self._process: subprocess.Popen[bytes] | None = None
        self._released = False
        self._hosts: list[str] = []
        self._hosts_stale_at = 0.0
        earlier = [one for one in self._stopping if not one.done()]
        self._stopping[:] = earlier
        self._bound = in_background(lambda: self._launch(launch, earlier))

    @classmethod
    def start(cls, *, lan: bool, pace: float = 1.0, seed: int | None = None) -> Self:
        """Returns at once; `poll` says when the server is ready."""
        bind, port = (None, DEFAULT_PORT) if lan else (LOOPBACK, 0)
        return cls(Launch(str(server_folder()), bind, port, or_free_port=True, pace=pace, seed=seed), lan=lan)

    def poll(self) -> Address | None:
        """Where this client should connect, once the server is ready. Raises TavolataError if it failed."""
        if not self._bound.done():
            return None
        bound = self._bound.result()
        if self.owned and not self._released and self._process and self._process.poll() is not None:
            raise _failed("it stopped by itself")
        return Address(LOOPBACK, bound.port) if bound.host == EVERYWHERE else bound

    def addresses(self) -> list[Address]:
        """What others should type, best first. Empty until the server is ready."""
        if not self._bound.done() or self._bound.exception():
            return []
        bound = self._bound.result()
        if bound.host != EVERYWHERE:
            return [bound]
        # Too slow for every frame on some systems, and yet a network may be joined while hosting.
        if time.monotonic() >= self._hosts_stale_at:
            self._hosts = [str(interface.ip) for interface in lan_interfaces()] or [LOOPBACK]
            self._hosts_stale_at = time.monotonic() + ADDRESSES_FRESH_SECONDS
        return [Address(host, bound.port) for host in self._hosts]

    def stop(self) -> None:
        """End the server, if it is this client's and was not told to keep serving. Its matches are kept."""
        if not self._released:
            self._released = True
            self._stopping.append(in_background(self._see_out))

    def keep_serving(self) -> None:
        """Let the server outlive this client, until nobody has been connected for half an hour."""
        if not self._released:
            self._released = True
            self._bound.add_done_callback(lambda _: self._say_last(KEEP_SERVING))

    def _launch(self, launch: Launch, earlier: list[Future[None]]) -> Address:
        wait(earlier)
        try:
            self._process = process = spawn("tavolata_server", stderr=subprocess.DEVNULL)
            assert process.stdin and process.stdout
            process.stdin.write(msgspec.json.encode(launch) + b"\n")
            process.stdin.flush()
            with process.stdout:
                outcome: Outcome = msgspec.json.decode(process.stdout.readline(), type=Outcome)
        except (OSError, UnicodeError, msgspec.DecodeError) as error:
            raise _failed("it did not start") from error
        if isinstance(outcome, Ready):
            return Address(outcome.bind, outcome.greeting.port)
        self._say_last(b"")
        process.wait()
        if outcome.code != "data_busy" or "port" not in outcome.details:
            raise outcome.as_error()
        return self._borrow(Address(str(outcome.details["host"]), int(outcome.details["port"])))

    def _borrow(self, bound: Address) -> Address:
        self.owned = False
        if bound.host != EVERYWHERE:
            check_allowed(bound.host)
        if self._lan and is_loopback(bound.host) and not loopback_only():
            reason = "Another Tavolata on this machine is running a local game. Close it, then host again."
            raise TavolataError("local_only_server", reason)
        return bound

    def _say_last(self, line: bytes) -> None:
        if self._process and self._process.stdin and not self._process.stdin.closed:
            with suppress(OSError), self._process.stdin as pipe:
                pipe.write(line)

    def _see_out(self) -> None:
        wait([self._bound])
        self._say_last(b"")
        if self._process:
            try:
                self._process.wait(STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()


def _failed(why: str) -> TavolataError:
    log = server_folder() / "server.log"
    return TavolataError("server_failed", f"The server failed: {why}. {log} may say why.", log=str(log))
