"""The turn timer. Only its length is stored, so a restart gives each Decision its full time again."""

from collections.abc import Sequence

from tavolata.core.words import Event
from tavolata_server.tables import deputies
from tavolata_server.tables.clocks import Countdown
from tavolata_server.tables.hall import Hall
from tavolata_server.tables.table import Table


def seconds_left(hall: Hall, table: Table, seat: int) -> float | None:
    countdown = hall.countdowns.get(table.id, {}).get(seat)
    return countdown.left(hall.now) if countdown else None


def is_late(hall: Hall, table: Table, seat: int) -> bool:
    countdown = hall.countdowns.get(table.id, {}).get(seat)
    return countdown is not None and countdown.deadline <= hall.now


def review(hall: Hall, table: Table) -> set[int]:
    """Stop and start the countdowns as the table now calls for. Returns the seats that need to be told their time."""
    before = hall.countdowns.get(table.id, {})
    after = _count(hall, table, before, ())
    started = {seat for seat, countdown in after.items() if countdown.watch.running and countdown != before.get(seat)}
    return started | (before.keys() - after.keys() if table.status == "playing" else set())


def follow_step(hall: Hall, table: Table, events: Sequence[Event], late: int | None) -> None:
    """`late` is the seat for which the timer has just answered."""
    kept = dict(hall.countdowns.get(table.id, {}))
    if late is not None:
        decision = hall.matches[table.id].pending().get(late)
        if decision and decision.serial and type(decision) is kept[late].asked[0]:
            kept[late] = Countdown((type(decision), decision.id), 0.0)
    _count(hall, table, kept, events)


def _count(hall: Hall, table: Table, kept: dict[int, Countdown], events: Sequence[Event]) -> dict[int, Countdown]:
    countdowns = {}
    pending = hall.matches[table.id].pending() if table.timer and table.status == "playing" else {}
    for number, decision in pending.items():
        seat, asked = table.seats[number], (type(decision), decision.id)
        if seat.kind != "person" or deputies.stand_in(hall, table, number):
            continue
        countdown = kept.get(number)
        if countdown is None or countdown.asked != asked:
            countdown = Countdown(asked, table.timer + sum(event.duration for event in events if event.reaches(number)))
        resting = seat.resting and seat.owner in hall.owners_at(table.id)
        running = hall.is_running(table) and hall.is_attended(table) and not resting
        countdowns[number] = countdown._replace(watch=countdown.watch.switched(hall.now, running=running))
    hall.set_countdowns(table.id, countdowns)
    return countdowns
