"""Tables and matches in SQLite. When `commit` returns, they are on the disk."""

import logging
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from tavolata.core.errors import BadSave, TavolataError
from tavolata.core.record import PackedStep, Step, keyframe_before, unpack_all
from tavolata_server.tables.journal import MatchBegun, NotSaved, StepPlayed, TableClosed, Write
from tavolata_server.tables.table import Table

SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE facts (name TEXT PRIMARY KEY, value BLOB NOT NULL);
-- A closed table keeps its row, so that its id is never used again.
CREATE TABLE tables (id INTEGER PRIMARY KEY, record BLOB);
-- `seating` is the table as it was when the match began.
CREATE TABLE matches (id INTEGER PRIMARY KEY, game TEXT NOT NULL, began REAL NOT NULL, seating BLOB NOT NULL);
CREATE TABLE steps (
    match INTEGER NOT NULL, number INTEGER NOT NULL, seat INTEGER,
    answer BLOB NOT NULL, events BLOB NOT NULL, frame BLOB NOT NULL,
    PRIMARY KEY (match, number)
) WITHOUT ROWID;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""

log = logging.getLogger(__name__)


class Store:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, isolation_level=None, timeout=0.1)
        try:
            self._prepare(path)
        except BaseException:
            self._db.close()
            raise

    def close(self) -> None:
        self._db.close()

    def fact(self, name: str, default: bytes) -> bytes:
        """A value that is settled the first time it is asked for."""
        self._db.execute("INSERT OR IGNORE INTO facts VALUES (?, ?)", (name, default))
        value: bytes = self._db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()[0]
        return value

    def last_ids(self) -> tuple[int, int]:
        table, match = self._db.execute("SELECT (SELECT max(id) FROM tables), (SELECT max(id) FROM matches)").fetchone()
        return table or 0, match or 0

    def tables(self) -> list[Table]:
        tables = []
        for number, record in self._db.execute("SELECT id, record FROM tables WHERE record IS NOT NULL"):
            try:
                tables.append(msgspec.msgpack.decode(record, type=Table))
            except (msgspec.DecodeError, UnicodeDecodeError) as error:
                log.warning("Table %d stays in the store but is damaged: %s.", number, error)
        return tables

    def last_step(self, match: int) -> Step:
        (last,) = self._db.execute("SELECT max(number) FROM steps WHERE match = ?", (match,)).fetchone()
        if last is None:
            raise BadSave("damaged_save", "This match is damaged: it has no steps.")
        rows = self._db.execute(
            "SELECT number, seat, answer, events, frame FROM steps WHERE match = ? AND number >= ? ORDER BY number",
            (match, keyframe_before(last)),
        )
        *_, step = unpack_all([PackedStep(*row) for row in rows])
        return step

    def events(self, match: int, first: int, before: int) -> list[bytes]:
        query = "SELECT events FROM steps WHERE match = ? AND number >= ? AND number < ? ORDER BY number"
        return [events for (events,) in self._db.execute(query, (match, first, before))]

    def commit(self, writes: Sequence[Write]) -> None:
        """Store all of them, or none and raise NotSaved."""
        if not writes:
            return
        try:
            self._db.execute("BEGIN IMMEDIATE")
            for write in writes:
                self._write(write)
            self._db.execute("COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            raise NotSaved(str(error)) from error

    def _write(self, write: Write) -> None:
        match write:
            case Table():
                self._db.execute("REPLACE INTO tables VALUES (?, ?)", (write.id, msgspec.msgpack.encode(write)))
            case TableClosed(table):
                self._db.execute("UPDATE tables SET record = NULL WHERE id = ?", (table,))
            case MatchBegun(match, table):
                row = (match, table.game, time.time(), msgspec.msgpack.encode(table))
                self._db.execute("INSERT INTO matches VALUES (?, ?, ?, ?)", row)
            case StepPlayed(match, step):
                self._db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", (match, *msgspec.structs.astuple(step)))

    def _prepare(self, path: Path) -> None:
        # Read before anything is written: a file that is not ours is left as it is.
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            reason = f"The data in {path.parent} is from a newer Tavolata. Update, or use another folder."
            raise TavolataError("newer_data", reason, folder=str(path.parent))
        if version < 1 and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it is another program's database")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA fullfsync = ON")  # macOS syncs only to the drive's cache without it.
        if version < 1:
            self._db.executescript(_SCHEMA)
