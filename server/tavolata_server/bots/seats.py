"""Whose turn it is among the bots, and when its answer may be played."""

import logging
import math
import zlib
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Protocol

import msgspec

from tavolata.core.errors import IllegalAnswer
from tavolata.core.words import Decision
from tavolata.games import make_bot
from tavolata.protocol.party import TimedOut
from tavolata_server.bots.worker import Question
from tavolata_server.tables import deputies, outbound, play, timers
from tavolata_server.tables.hall import Hall
from tavolata_server.tables.table import Table

MOST_BACKLOG_SECONDS = 6.0
RETRY_SECONDS = 3.0
PATIENCE_SECONDS = 60.0
"""For a thought that never comes back. The workers' own deadline is far shorter."""
FAILURES_TO_STALL = 3
MOST_ANSWERS = 10
"""To one Decision. A bot that only ever redrafts is answered for."""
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
    level: str
    seed: int | None
    answer: Future[bytes]
    give_up: float
    not_before: float = 0.0
    failures: int = 0


class BotSeats:
    """One bot of a table thinks at a time, lowest seat first, so that a seeded match repeats."""

    def __init__(self, hall: Hall, thinkers: Thinkers, pace: float) -> None:
        self._hall = hall
        self._thinkers = thinkers
        self._pace = pace
        self._moves: dict[int, Move] = {}
        self._shown_until: dict[int, float] = {}
        self._asked: dict[int, list[tuple[int, int]]] = {}
        """By table: the seat and Decision of its last few moves."""

    def next_move(self) -> float:
        return min([*map(self._due, self._moves.values()), *self._deadlines().values()], default=math.inf)

    def take_moves(self) -> list[Move]:
        hall = self._hall
        hall.shown += [(table, 0.0) for table, deadline in self._deadlines().items() if deadline <= hall.now]
        moves = [move for move in self._moves.values() if self._due(move) <= hall.now]
        for move in moves:
            del self._moves[move.table]
            hall.shown.append((move.table, 0.0))
        return moves

    def play(self, move: Move) -> None:
        hall = self._hall
        decision = self._still_asked(move)
        if decision is None:
            return
        table = hall.tables[move.table]
        if answer := self._thought(table, move, decision):
            mark = hall.journal.mark()
            try:
                self._answer(table, move, answer)
            except IllegalAnswer as error:
                hall.journal.roll_back(mark)
                log.warning("A bot at table %d broke the rules: %s", table.id, error)
            else:
                return
        seed = None if move.seed is None else move.seed + move.failures
        view = hall.matches[table.id].view(move.seat)
        self._answer(table, move, make_bot(table.game, FALLBACK_LEVEL, seed).choose(view, decision))

    def retry_later(self, move: Move, *, keep_answer: bool = False) -> None:
        """After a failed commit, or after a fault: then the fallback answers, in case the answer was the cause."""
        move.not_before = self._hall.now + RETRY_SECONDS
        self._moves[move.table] = move
        if not keep_answer:
            move.answer = _no_answer()
            move.failures += 1

    def set_thinking(self) -> None:
        hall = self._hall
        shown, hall.shown = hall.shown, []
        for table_id, seconds in shown:
            table = hall.tables.get(table_id)
            if table is None or table.status != "playing":
                for by_table in (self._shown_until, self._moves, self._asked):
                    by_table.pop(table_id, None)
                continue
            backlog = max(0.0, self._shown_until.get(table_id, 0.0) - hall.now) + seconds * self._pace
            self._shown_until[table_id] = hall.now + min(backlog, MOST_BACKLOG_SECONDS * self._pace)
            if table_id not in self._moves:
                self._ask_next_bot(table)
        self._report_stalls()

    def _deadlines(self) -> dict[int, float]:
        """When a turn timer next runs out, at each table where no bot is thinking already."""
        return {
            table: min(countdown.deadline for countdown in countdowns.values())
            for table, countdowns in self._hall.countdowns.items()
            if table not in self._moves
        }

    def _level(self, table: Table, seat: int) -> str | None:
        """Of the bot that should answer for the seat now."""
        hall = self._hall
        if not hall.is_running(table):
            return None
        if timers.is_late(hall, table, seat):
            return deputies.LEVEL
        if level := table.seats[seat].level:
            return level
        stand_in = deputies.stand_in(hall, table, seat)
        # A person's match does not play itself out in an empty room.
        return stand_in if stand_in and any(not guest.television for guest in hall.at(table.id)) else None

    def _still_asked(self, move: Move) -> Decision | None:
        table = self._hall.tables.get(move.table)
        if table is None or table.match != move.match or self._level(table, move.seat) != move.level:
            return None
        decision = self._hall.matches[table.id].pending().get(move.seat)
        return decision if decision and decision.id == move.decision else None

    def _thought(self, table: Table, move: Move, decision: Decision) -> Any:
        if table.seats[move.seat].kind == "person" and not move.failures:
            view = self._hall.matches[table.id].view(move.seat)
            if begun := table.rules.wrap_up(view, decision):
                return begun
        answer = move.answer.result() if move.answer.done() else b""
        return msgspec.msgpack.decode(answer) if answer else None

    def _answer(self, table: Table, move: Move, answer: Any) -> None:
        hall = self._hall
        late = timers.is_late(hall, table, move.seat)
        # The rest of a turn that ran out of time has a countdown of nothing, and is no news.
        if late and hall.countdowns[table.id][move.seat].seconds:
            outbound.tell_table(hall, table, TimedOut(move.seat))
        play.play(hall, table, move.seat, move.decision, answer, late=late)

    def _ask_next_bot(self, table: Table) -> None:
        for seat, decision in sorted(self._hall.matches[table.id].pending().items()):
            if level := self._level(table, seat):
                seed, give_up = self._seed(table), self._hall.now + PATIENCE_SECONDS
                answer = self._think(table, seat, decision, level, seed)
                self._moves[table.id] = Move(table.id, table.match, seat, decision.id, level, seed, answer, give_up)
                return

    def _think(self, table: Table, seat: int, decision: Decision, level: str, seed: int | None) -> Future[bytes]:
        match = self._hall.matches[table.id]
        asked = self._asked[table.id] = [*self._asked.get(table.id, [])[-MOST_ANSWERS:], (seat, decision.id)]
        if asked.count((seat, decision.id)) > MOST_ANSWERS and match.record[-1].seat == seat:
            return _no_answer()
        try:
            view = msgspec.msgpack.encode(match.view(seat))
            return self._thinkers.ask(Question(table.game, level, seed, view, msgspec.msgpack.encode(decision)))
        except Exception:
            log.exception("A bot at table %d could not be asked.", table.id)
            return _no_answer()

    def _report_stalls(self) -> None:
        hall = self._hall
        stalled = {move.table for move in self._moves.values() if move.failures >= FAILURES_TO_STALL}
        changed, hall.stalled = stalled ^ hall.stalled, stalled
        for table_id in changed & hall.tables.keys():
            try:
                outbound.show_table(hall, hall.tables[table_id])
            except Exception:
                log.exception("Table %d cannot be told that it has stalled.", table_id)

    def _seed(self, table: Table) -> int | None:
        seed, step = self._hall.seed, self._hall.matches[table.id].step
        return None if seed is None else zlib.crc32(f"{seed} {table.match} {step}".encode())

    def _due(self, move: Move) -> float:
        if not move.answer.done():
            return move.give_up
        table = self._hall.tables.get(move.table)
        watched = table is not None and (table.people or self._hall.at(table.id))
        return max(move.not_before, self._shown_until.get(move.table, 0.0) if watched else 0.0)


def _no_answer() -> Future[bytes]:
    answer: Future[bytes] = Future()
    answer.set_result(b"")
    return answer
