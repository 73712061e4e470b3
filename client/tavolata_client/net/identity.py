"""Who this client is to each server, which key each showed last time, and where it has a match to finish."""

import hmac
import secrets
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from tavolata.core.errors import TavolataError
from tavolata.files import create_private, database_is_cut_off
from tavolata.protocol.addresses import Address, is_loopback
from tavolata.protocol.archive import KEEPER_FILE, KeeperPass
from tavolata.protocol.messages import AtTable, Tables
from tavolata_client.folders import unwritable

PROFILE_VERSION = 1
MOST_PROFILES = 64
MOST_BOOKMARKS = 100
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS self (id INTEGER PRIMARY KEY, secret BLOB NOT NULL)",
    "CREATE TABLE IF NOT EXISTS servers (address TEXT PRIMARY KEY, key TEXT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS bookmarks (key TEXT, at_table INTEGER, game TEXT, host TEXT, port INTEGER)",
    f"PRAGMA user_version = {PROFILE_VERSION}",
)
_FAULTS = {
    "damaged_profile": "is damaged",
    "cut_off_profile": "is cut off",
    "newer_profile": "is from a newer Tavolata",
}


class Bookmark(NamedTuple):
    """A seat in an unfinished match."""

    key: str
    table: int
    game: str
    host: str
    port: int


class Identity:
    """Holds the first free profile. Each is an SQLite file, whose lock ends with the process on every system."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.passed_over: list[TavolataError] = []
        """What is wrong with each profile that could not be used. Those files are left as they are."""
        try:
            self._profile = _claim_first_free(folder / "profiles", self.passed_over)
            self.bookmarks = [Bookmark(*row) for row in self._profile.execute("SELECT * FROM bookmarks ORDER BY rowid")]
            """Oldest first."""
            self._secret: bytes = self._profile.execute("SELECT secret FROM self").fetchone()[0]
            self._keys: dict[str, str] = dict(self._profile.execute("SELECT address, key FROM servers"))
        except (OSError, sqlite3.Error) as error:
            raise unwritable(folder, error) from error

    def token_for(self, server_key: str) -> str:
        """Differs for each server, so that no server can take this client's seat at another."""
        return hmac.new(self._secret, server_key.encode(), "sha256").hexdigest()

    def keeper_for(self, server_key: str) -> str:
        """The secret of this machine's own server, if that is the one with this key."""
        try:
            keeper = msgspec.json.decode((self._folder / "server" / KEEPER_FILE).read_bytes(), type=KeeperPass)
        except (OSError, ValueError, msgspec.DecodeError):
            return ""
        return keeper.secret if keeper.key == server_key else ""

    def note_tables(self, address: Address, key: str, news: AtTable | Tables) -> None:
        """Keep the bookmarks true to what a server says."""
        if isinstance(news, Tables):
            kept = {table.id for table in news.tables if table.status == "playing" and self._sits_at(news, table.id)}
            self._keep([mark for mark in self.bookmarks if mark.key != key or mark.table in kept])
            return
        table = news.table
        others = [mark for mark in self.bookmarks if (mark.key, mark.table) != (key, table.id)]
        seated = table.status == "playing" and news.yours and 0 <= table.id < 1 << 31
        self._keep([*others, Bookmark(key, table.id, table.game, *address)] if seated else others)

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

    def _sits_at(self, news: Tables, table: int) -> bool:
        return table in news.yours

    def _keep(self, bookmarks: list[Bookmark]) -> None:
        if bookmarks == self.bookmarks:
            return
        self.bookmarks = bookmarks[-MOST_BOOKMARKS:]
        with suppress(sqlite3.Error), self._profile:
            self._profile.execute("BEGIN")
            self._profile.execute("DELETE FROM bookmarks")
            self._profile.executemany("INSERT INTO bookmarks VALUES (?, ?, ?, ?, ?)", self.bookmarks)


def _claim_first_free(profiles: Path, passed_over: list[TavolataError]) -> sqlite3.Connection:
    profiles.mkdir(mode=0o700, parents=True, exist_ok=True)
    for number in range(1, MOST_PROFILES + 1):
        path = profiles / f"{number}.sqlite3"
        create_private(path)
        profile = sqlite3.connect(path, isolation_level=None, timeout=0)
        try:
            fault = _claim(profile)
        except sqlite3.Error as error:
            profile.close()
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                continue
            if not error.sqlite_errorname.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR")):
                raise
            fault = "damaged_profile"
        if fault is None:
            return profile
        profile.close()
        fault = "cut_off_profile" if database_is_cut_off(path) else fault
        reason = f"{path} {_FAULTS[fault]}, so seats that it held must be claimed again."
        passed_over.append(TavolataError(fault, reason, file=str(path)))
    raise OSError(f"all {MOST_PROFILES} profiles are in use")


def _claim(profile: sqlite3.Connection) -> str | None:
    """Returns what is wrong with the file, if anything is, before writing to it."""
    profile.execute("PRAGMA locking_mode = EXCLUSIVE")
    profile.execute("BEGIN EXCLUSIVE")
    (version,) = profile.execute("PRAGMA user_version").fetchone()
    if version > PROFILE_VERSION:
        return "newer_profile"
    if profile.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        return "damaged_profile"
    if version < PROFILE_VERSION:
        for statement in _SCHEMA:
            profile.execute(statement)
    profile.execute("INSERT OR IGNORE INTO self VALUES (1, ?)", (secrets.token_bytes(32),))
    profile.execute("COMMIT")
    return None
