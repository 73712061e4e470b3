"""Whose turn it is among the bots, and when its answer may be played."""

import logging
import math
import zlib
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Protocol

import msgspec

from tavolata.core.errors import IllegalAnswer
from tavolata.games import make_bot
from tavolata_server.bots.worker import Question
from tavolata_server.tables import play
from tavolata_server.tables.hall import Hall
from tavolata_server.tables.table import Table

MOST_BACKLOG_SECONDS = 6.0
RETRY_SECONDS = 3.0
FALLBACK_LEVEL = "random"

log = logging.getLogger(__name__)


class Thinkers(Protocol):
    def ask(self, question: Question) -> Future[bytes]: ...


@dataclass
class Move:
    table: int
    match: int | None
    seat: int
    decision: int
    seed: int | None
    answer: Future[bytes]
    not_before: float = 0.0


class BotSeats:
    """One bot of a table thinks at a time, lowest seat first, so that a seeded match repeats."""

    def __init__(self, hall: Hall, thinkers: Thinkers, pace: float) -> None:
        self._hall = hall
        self._thinkers = thinkers
        self._pace = pace
        self._moves: dict[int, Move] = {}
        self._shown_until: dict[int, float] = {}

    def next_move(self) -> float:
        return min((self._due(move) for move in self._moves.values()), default=math.inf)

    def take_moves(self) -> list[Move]:
        moves = [move for move in self._moves.values() if self._due(move) <= self._hall.now]
        for move in moves:
            del self._moves[move.table]
            self._hall.shown.append((move.table, 0.0))
        return moves

    def play(self, move: Move) -> None:
        hall = self._hall
        table = hall.tables.get(move.table)
        if table is None or table.match != move.match or table.seats[move.seat].kind != "bot":
            return
        match = hall.matches[table.id]
        decision = match.pending().get(move.seat)
        if decision is None or decision.id != move.decision:
            return
        if answer := move.answer.result():
            try:
                play.play(hall, table, move.seat, move.decision, msgspec.msgpack.decode(answer))
            except IllegalAnswer as error:
                log.warning("A bot at table %d broke the rules: %s", table.id, error)
            else:
                return
        fallback = make_bot(table.game, FALLBACK_LEVEL, move.seed).choose(match.view(move.seat), decision)
        play.play(hall, table, move.seat, move.decision, fallback)

    def retry_later(self, move: Move) -> None:
        """After a fault or a failed commit. The fallback answers, in case the answer itself was the trouble."""
        move.answer = Future()
        move.answer.set_result(b"")
        move.not_before = self._hall.now + RETRY_SECONDS
        self._moves[move.table] = move

    def set_thinking(self) -> None:
        hall = self._hall
        shown, hall.shown = hall.shown, []
        for table_id, seconds in shown:
            table = hall.tables.get(table_id)
            if table is None or table.status != "playing":
                self._shown_until.pop(table_id, None)
                continue
            backlog = max(0.0, self._shown_until.get(table_id, 0.0) - hall.now) + seconds * self._pace
            self._shown_until[table_id] = hall.now + min(backlog, MOST_BACKLOG_SECONDS * self._pace)
            if table_id not in self._moves:
                try:
                    self._ask_next_bot(table)
                except Exception:
                    log.exception("The bots of table %d cannot go on.", table_id)

    def _ask_next_bot(self, table: Table) -> None:
        match = self._hall.matches[table.id]
        for seat, decision in sorted(match.pending().items()):
            if level := table.seats[seat].level:
                view, asked = msgspec.msgpack.encode(match.view(seat)), msgspec.msgpack.encode(decision)
                seed = self._seed(table, match.step)
                answer = self._thinkers.ask(Question(table.game, level, seed, view, asked))
                self._moves[table.id] = Move(table.id, table.match, seat, decision.id, seed, answer)
                return

    def _seed(self, table: Table, step: int) -> int | None:
        return None if self._hall.seed is None else zlib.crc32(f"{self._hall.seed} {table.match} {step}".encode())

    def _due(self, move: Move) -> float:
        if not move.answer.done():
            return math.inf
        table = self._hall.tables.get(move.table)
        watched = table is not None and (table.people or self._hall.at(table.id))
        return max(move.not_before, self._shown_until.get(move.table, 0.0) if watched else 0.0)
