"""Whether a window on this machine still plays on the server; see `tavolata.protocol.hosting.WINDOWS_FILE`."""

import sqlite3
from pathlib import Path

from tavolata.protocol.hosting import WINDOWS_FILE


class LocalClients:
    def __init__(self, folder: Path) -> None:
        self._path = folder / WINDOWS_FILE
        self._lock: sqlite3.Connection | None = None

    def shut_out(self) -> bool:
        """False while one is open. Once true, a new window waits for this process to end, and starts its own server."""
        try:
            self._lock = self._lock or sqlite3.connect(
                self._path, timeout=0, isolation_level=None, check_same_thread=False
            )
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            return error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        return True
