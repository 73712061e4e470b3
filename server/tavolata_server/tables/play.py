"""A match in progress: answers, and the log."""

from collections.abc import Mapping
from typing import Any

from tavolata.core.errors import TavolataError
from tavolata.core.record import Step
from tavolata.core.words import Answer
from tavolata.protocol import messages
from tavolata.protocol.limits import LOG_PAGE_STEPS
from tavolata_server.tables import outbound, results, rights
from tavolata_server.tables.hall import Guest, Hall
from tavolata_server.tables.table import Table


def answer(hall: Hall, guest: Guest, request: messages.SendAnswer) -> None:
    table = hall.table_of(guest)
    if request.match != _match_id(table):
        raise TavolataError("wrong_match", "That answer belongs to another match.")
    rights.check_owner(table, guest, request.seat)
    seat = table.seats[request.seat]
    if table.paused:
        raise TavolataError("paused", "The match is paused.")
    if seat.stand_in:
        raise TavolataError("handed_over", "A bot is playing that seat. Take it back first.")
    if seat.resting:
        table = table.with_changed_seat(request.seat, resting=False)
        outbound.change(hall, table)
    play(hall, table, request.seat, request.decision, request.answer)


def play(
    hall: Hall, table: Table, seat: int, decision: int, answer: Answer | Mapping[str, Any], *, late: bool = False
) -> None:
    """The one way in for an answer, a person's or a bot's. It is `late` if the turn timer gives it."""
    outbound.show_step(hall, table, hall.apply(table, seat, decision, answer), seat if late else None)
    if hall.matches[table.id].over:
        outbound.change(hall, table.finished())
        results.count_match(hall, table)


def read_log(hall: Hall, guest: Guest, request: messages.ReadLog) -> None:
    table = hall.table_of(guest)
    match_id = _match_id(table)
    if request.seat is not None:
        rights.check_owner(table, guest, request.seat)
    end = hall.matches[table.id].step + 1
    before = end if request.before is None else min(request.before, end)
    first = max(0, before - LOG_PAGE_STEPS)
    steps = [
        outbound.seen_by(request.seat, Step(number, None, b"", events, b"").read_events(table.rules))
        for number, events in enumerate(hall.stored_events(match_id, first, before), first)
    ]
    outbound.send(hall, guest.connection, messages.LogPage(match_id, request.seat, first, steps))


def _match_id(table: Table) -> int:
    if table.match is None:
        raise TavolataError("not_started", "No match has started at this table.")
    return table.match
