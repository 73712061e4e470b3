"""SeatNotes remembers an identity's seats at one server: how far each had got, and what it had yet to send."""

import zlib
from collections.abc import Container
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Raw, Struct, msgpack

from tavolata import Decision, TavolataError
from tavolata.files import write_file

R = TypeVar("R")


class Progress(Struct, frozen=True):
    step: int
    decision: int | None
    """The id of the one that was open."""
    answer_sent: bool = False
    """The seat's next step may then be the player's own."""


class _Choice(Struct, frozen=True):
    decision: int
    checksum: int
    """The checksum of the whole Decision, since a match of the same number may ask another under the same id."""
    record: Raw


class _Note(Struct):
    match: int
    seat: int
    progress: Progress | None = None
    choice: _Choice | None = None
    unsent: bytes = b""


class _File(Struct):
    version: Literal[1]
    notes: list[_Note]


class SeatNotes:
    """A thread writes each change to the file, so that no frame waits and a killed window loses nothing."""

    def __init__(self, path: Path | None = None) -> None:
        """With no path, the notes last only as long as the window."""
        self._path = path
        self._notes: dict[tuple[int, int], _Note] = {}
        self._writer = ThreadPoolExecutor(1, "notes")
        self._writing: Future[None] | None = None
        if path:
            with suppress(OSError, ValueError, msgspec.DecodeError):
                notes = msgpack.decode(path.read_bytes(), type=_File).notes
                self._notes = {(note.match, note.seat): note for note in notes}

    def keep(self, match: int, seat: int, decision: Decision, record: object) -> None:
        """`record` is any data that msgspec can encode. Only a change is written, so every frame may call this."""
        note, choice = self._note(match, seat), _Choice(decision.id, _checksum(decision), Raw(msgpack.encode(record)))
        if note.choice != choice:
            note.choice = choice
            self._save()

    def recall(self, match: int, seat: int, decision: Decision, kind: type[R]) -> R | None:
        """The record that was kept for this very Decision, if it is of that kind."""
        choice = self._note(match, seat).choice
        if choice and choice.checksum == _checksum(decision):
            with suppress(ValueError, msgspec.DecodeError):
                return msgpack.decode(choice.record, type=kind)
        return None

    def keep_unsent(self, match: int, seat: int, record: object | None) -> None:
        """Keep a change that belongs to no Decision and that the server does not have yet. None says that it has."""
        self._note(match, seat).unsent = b"" if record is None else msgpack.encode(record)
        self._save()

    def recall_unsent(self, match: int, seat: int, kind: type[R]) -> R | None:
        with suppress(ValueError, msgspec.DecodeError):
            return msgpack.decode(self._note(match, seat).unsent, type=kind)
        return None

    def progress(self, match: int, seat: int) -> Progress | None:
        return self._note(match, seat).progress

    def advance(self, match: int, seat: int, progress: Progress) -> None:
        """A choice goes when its Decision does, and not when it is sent, since an answer may be refused or lost."""
        note = self._note(match, seat)
        before, note.progress = note.progress, progress
        if note.choice and note.choice.decision != progress.decision:
            note.choice = None
        if before is None or before.decision != progress.decision or before.answer_sent:
            self._save()

    def note_answer(self, match: int, seat: int) -> None:
        if (note := self._note(match, seat)).progress:
            note.progress = Progress(note.progress.step, note.progress.decision, answer_sent=True)
            self._save()

    def forget_all_but(self, matches: Container[int | None]) -> None:
        kept = {key: note for key, note in self._notes.items() if note.match in matches}
        if kept != self._notes:
            self._notes = kept
            self._save()

    def forget(self, match: int | None) -> None:
        self.forget_all_but({note.match for note in self._notes.values()} - {match})

    def close(self) -> None:
        self._save()
        self._writer.shutdown()
        self._path = None

    def _note(self, match: int, seat: int) -> _Note:
        return self._notes.setdefault((match, seat), _Note(match, seat))

    def _save(self) -> None:
        if self._path:
            if self._writing:
                self._writing.cancel()
            data = msgpack.encode(_File(1, list(self._notes.values()))) if self._notes else None
            self._writing = self._writer.submit(_write, self._path, data)


def _checksum(decision: Decision) -> int:
    return zlib.crc32(msgpack.encode(decision, order="deterministic"))


def _write(path: Path, data: bytes | None) -> None:
    with suppress(OSError, TavolataError):  # A full disk is no reason to stop a game.
        if data:
            path.parent.mkdir(mode=0o700, exist_ok=True)
            write_file(path, data, replace=True)
        else:
            path.unlink(missing_ok=True)
