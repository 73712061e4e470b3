"""Tonight's finished matches. A server keeps the score; this is the client's copy, for when it is at none."""

import itertools
import time
from pathlib import Path

import msgspec
from msgspec import Struct

from tavolata import TavolataError
from tavolata.files import write_file
from tavolata.protocol.results import EveningSoFar, Played
from tavolata_client.base.translations import t

VERSION = 1


class _Board(Struct):
    matches: list[Played] = []
    until: float = 0.0
    """When the evening is over, by this machine's clock."""
    struck: list[int] = []
    """Matches cleared here which the server still counts."""
    untold: bool = False
    """The server has yet to be asked to clear them."""


class _Versioned(Struct):
    version: int


class _File(_Versioned):
    boards: dict[str, _Board] = {}
    """By the server's key, the one last heard from at the end."""


class EveningFile:
    def __init__(self, path: Path) -> None:
        self.problem: str | None = None
        """What to tell the player about the file."""
        self.server: str | None = None
        """The key of the server that this window is at."""
        self._path = path
        self._writable = True
        self._boards = self._read()

    @property
    def matches(self) -> list[Played]:
        """In the order in which they ended."""
        return _counted(self._shown)

    def hear(self, news: EveningSoFar) -> None:
        if self.server is None:
            return
        board = self._boards.pop(self.server, None)
        if board is None and not news.matches:
            return
        board = self._boards[self.server] = board or _Board()
        board.matches, board.until = news.matches, time.time() + news.seconds_left
        board.struck = [played.match for played in news.matches if played.match in board.struck]
        self._write()

    def start_afresh(self) -> None:
        """Away from any server that is every board, or an older one would take the place of the one cleared."""
        for board in [self._shown] if self.server else self._boards.values():
            board.struck, board.untold = [played.match for played in board.matches], True
        self._write()

    def forget(self, server: str, match: int) -> None:
        """Drop a match that has been deleted from that server."""
        if board := self._boards.get(server):
            board.matches = [played for played in board.matches if played.match != match]
            self._write()

    def take_untold(self) -> list[int]:
        """The matches that this server should now be asked to clear."""
        board = self._shown
        if not (self.server and board.untold):
            return []
        board.untold = False
        return board.struck

    @property
    def _shown(self) -> _Board:
        if self.server:
            return self._boards.get(self.server, _Board())
        return next(filter(_counted, reversed(self._boards.values())), _Board())

    def _read(self) -> dict[str, _Board]:
        try:
            data = self._path.read_bytes()
            if msgspec.json.decode(data, type=_Versioned).version <= VERSION:
                return msgspec.json.decode(data, type=_File).boards
            self._leave_alone()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._leave_alone()
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            self._set_aside()
        return {}

    def _leave_alone(self) -> None:
        self._writable, self.problem = False, t("evening.unreadable", file=self._path.name)

    def _set_aside(self) -> None:
        names = (self._path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self._path.rename(aside)
            self.problem = t("evening.damaged", file=aside.name)
        except OSError:
            self._leave_alone()

    def _write(self) -> None:
        self._boards = {key: board for key, board in self._boards.items() if board.until > time.time()}
        if not self._writable:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self._path, msgspec.json.encode(_File(VERSION, self._boards)), replace=True)
        except (OSError, TavolataError):
            # The server has the score, and tells it again at the next visit.
            return


def _counted(board: _Board) -> list[Played]:
    return [played for played in board.matches if played.match not in board.struck and board.until > time.time()]
