"""The turn timer. Only its length is stored, so a restart gives each Decision its full time again."""

from collections.abc import Sequence

from tavolata.core.types import Event
from tavolata_server.tables import stand_ins
from tavolata_server.tables.clocks import Countdown
from tavolata_server.tables.server_state import ServerState
from tavolata_server.tables.table import Table


def seconds_left(server_state: ServerState, table: Table, seat: int) -> float | None:
    countdown = server_state.countdowns.get(table.id, {}).get(seat)
    return countdown.left(server_state.now) if countdown else None


def is_late(server_state: ServerState, table: Table, seat: int) -> bool:
    countdown = server_state.countdowns.get(table.id, {}).get(seat)
    return countdown is not None and countdown.deadline <= server_state.now


def review(server_state: ServerState, table: Table) -> set[int]:
    """Stop and start the countdowns as the table now calls for. Returns the seats that need to be told their time."""
    before = server_state.countdowns.get(table.id, {})
    after = _count(server_state, table, before, ())
    started = {seat for seat, countdown in after.items() if countdown.watch.running and countdown != before.get(seat)}
    return started | (before.keys() - after.keys() if table.status == "playing" else set())


def follow_step(server_state: ServerState, table: Table, events: Sequence[Event], late: int | None) -> None:
    """`late` is the seat for which the timer has just answered."""
    kept = dict(server_state.countdowns.get(table.id, {}))
    if late is not None:
        decision = server_state.matches[table.id].pending().get(late)
        if decision and decision.serial and type(decision) is kept[late].asked[0]:
            kept[late] = Countdown((type(decision), decision.id), 0.0)
    _count(server_state, table, kept, events)


def _count(
    server_state: ServerState, table: Table, kept: dict[int, Countdown], events: Sequence[Event]
) -> dict[int, Countdown]:
    countdowns = {}
    pending = server_state.matches[table.id].pending() if table.timer and table.status == "playing" else {}
    for number, decision in pending.items():
        seat, asked = table.seats[number], (type(decision), decision.id)
        if seat.kind != "person" or stand_ins.stand_in(server_state, table, number):
            continue
        countdown = kept.get(number)
        if countdown is None or countdown.asked != asked:
            countdown = Countdown(asked, table.timer + sum(event.duration for event in events if event.reaches(number)))
        resting = seat.resting and seat.owner in server_state.owners_at(table.id)
        running = server_state.is_running(table) and server_state.is_attended(table) and not resting
        countdowns[number] = countdown._replace(watch=countdown.watch.switched(server_state.now, running=running))
    server_state.set_countdowns(table.id, countdowns)
    return countdowns
