"""Who this client is to each server, and which key each server showed last time."""

import hmac
import secrets
import sqlite3
from contextlib import suppress
from pathlib import Path

from tavolata.core.errors import TavolataError
from tavolata.protocol.addresses import Address, is_loopback

MOST_PROFILES = 64
_TAKEN_OR_DAMAGED = ("SQLITE_BUSY", "SQLITE_NOTADB", "SQLITE_CORRUPT")


class Identity:
    """Holds the first free profile. Each is an SQLite file, whose lock ends with the process on every system."""

    def __init__(self, folder: Path) -> None:
        try:
            self._profile = _claim_first_free(folder / "profiles")
            self._secret: bytes = self._profile.execute("SELECT secret FROM self").fetchone()[0]
            self._keys: dict[str, str] = dict(self._profile.execute("SELECT address, key FROM servers"))
        except (OSError, sqlite3.Error) as error:
            reason = f"The data folder {folder} cannot be written: {getattr(error, 'strerror', None) or error}."
            raise TavolataError("data_unwritable", reason, folder=str(folder)) from error

    def token_for(self, server_key: str) -> str:
        """Differs for each server, so that no server can take this client's seat at another."""
        return hmac.new(self._secret, server_key.encode(), "sha256").hexdigest()

    def known_key(self, address: Address) -> str | None:
        return self._keys.get(str(address))

    def remember_key(self, address: Address, key: str) -> None:
        # Loopback ports are taken at random, by servers of this very machine.
        if is_loopback(address.host) or self.known_key(address) == key:
            return
        self._keys[str(address)] = key
        with suppress(sqlite3.Error):  # A full disk is no reason to refuse a game.
            self._profile.execute("REPLACE INTO servers VALUES (?, ?)", (str(address), key))

    def close(self) -> None:
        self._profile.close()


def _claim_first_free(profiles: Path) -> sqlite3.Connection:
    profiles.mkdir(mode=0o700, parents=True, exist_ok=True)
    for number in range(1, MOST_PROFILES + 1):
        profile = sqlite3.connect(profiles / f"{number}.sqlite3", isolation_level=None, timeout=0)
        try:
            _claim(profile)
        except sqlite3.Error as error:
            profile.close()
            if not error.sqlite_errorname.startswith(_TAKEN_OR_DAMAGED):
                raise
        else:
            return profile
    raise OSError(f"all {MOST_PROFILES} profiles are in use")


def _claim(profile: sqlite3.Connection) -> None:
    profile.execute("PRAGMA locking_mode = EXCLUSIVE")
    profile.execute("BEGIN EXCLUSIVE")
    profile.execute("CREATE TABLE IF NOT EXISTS self (id INTEGER PRIMARY KEY, secret BLOB NOT NULL)")
    profile.execute("CREATE TABLE IF NOT EXISTS servers (address TEXT PRIMARY KEY, key TEXT NOT NULL)")
    profile.execute("INSERT OR IGNORE INTO self VALUES (1, ?)", (secrets.token_bytes(32),))
    profile.execute("COMMIT")
