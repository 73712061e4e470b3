"""Matches that nobody is at take no place: a full hall leaves one to the store, and takes it back on demand."""

from contextlib import suppress

from tavolata.core.errors import TavolataError
from tavolata.protocol import limits
from tavolata_server.tables.hall import Hall
from tavolata_server.tables.table import Table

OWN_BROUGHT_BACK = 16
"""This many of a client's newest tables are brought back when it says hello, so that it finds them listed."""


def is_waiting(hall: Hall, table: Table) -> bool:
    """Bots alone play on with nobody there, so their match is not waiting unless it has stopped."""
    stopped = table.paused or table.id in hall.stalled or any(seat.kind == "person" for seat in table.seats)
    return table.status == "playing" and stopped and not hall.at(table.id)


def make_room(hall: Hall) -> None:
    """Free a place for one more table, or refuse."""
    most = limits.MAX_TABLES
    if len(hall.tables) < most:
        return
    # A table that has changed in this turn stays, since the store would give it back as it was before.
    waiting = [table for table in hall.tables.values() if is_waiting(hall, table) and not hall.journal.changes(table)]
    if not waiting:
        raise TavolataError("too_many_tables", f"This server is full: it takes {most} tables.", most=most)
    connected = {guest.owner for guest in hall.guests.values()}
    ranks = ((not connected.isdisjoint(table.people), hall.visited.get(table.id, 0.0), table.id) for table in waiting)
    hall.put_away(min(ranks)[-1])


def bring_back(hall: Hall, table_id: int) -> None:
    """Put the table in the hall, if it is only in the store."""
    if table_id not in hall.tables and (table := hall.store.shelf.table(table_id)):
        _bring_back(hall, table)


def bring_back_own(hall: Hall, owner: str, wanted: int | None) -> None:
    """A server that is full of tables in use still lets the client in."""
    with suppress(TavolataError):
        for table in hall.store.tables(OWN_BROUGHT_BACK, naming=owner):
            _bring_back(hall, table)
        if wanted is not None:
            bring_back(hall, wanted)


def table_of_match(hall: Hall, match: int) -> Table | None:
    """The table that has this match, whether it is in the hall or only in the store."""
    if table := next((table for table in hall.tables.values() if table.match == match), None):
        return table
    table = hall.store.shelf.table_of(match)
    return table if table and _is_put_away(hall, table) else None


def _bring_back(hall: Hall, table: Table) -> None:
    if _is_put_away(hall, table):
        make_room(hall)
        hall.take_from_store(table)


def _is_put_away(hall: Hall, stored: Table) -> bool:
    return stored.id not in hall.tables and not hall.journal.changes(stored)
