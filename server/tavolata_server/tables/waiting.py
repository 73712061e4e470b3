"""Matches that nobody is at take no place: a full server state leaves one to the store, and takes it back on demand."""

from contextlib import suppress

from tavolata.core.errors import TavolataError
from tavolata.protocol import limits
from tavolata_server.tables.server_state import ServerState
from tavolata_server.tables.table import Table

OWN_BROUGHT_BACK = 16
"""This many of a client's newest tables are brought back when it says hello, so that it finds them listed."""


def is_waiting(server_state: ServerState, table: Table) -> bool:
    """Bots alone play on with nobody there, so their match is not waiting unless it has stopped."""
    stopped = table.paused or table.id in server_state.stalled or any(seat.kind == "person" for seat in table.seats)
    return table.status == "playing" and stopped and not server_state.at(table.id)


def make_room(server_state: ServerState) -> None:
    """Free a place for one more table, or refuse."""
    most = limits.MAX_TABLES
    if len(server_state.tables) < most:
        return
    # A table that has changed in this turn stays, since the store would give it back as it was before.
    waiting = [
        table
        for table in server_state.tables.values()
        if is_waiting(server_state, table) and not server_state.journal.changes(table)
    ]
    if not waiting:
        raise TavolataError("too_many_tables", f"This server is full: it takes {most} tables.", most=most)
    connected = {guest.owner for guest in server_state.guests.values()}
    ranks = (
        (not connected.isdisjoint(table.people), server_state.visited.get(table.id, 0.0), table.id) for table in waiting
    )
    server_state.put_away(min(ranks)[-1])


def bring_back(server_state: ServerState, table_id: int) -> None:
    """Put the table in the server state, if it is only in the store."""
    if table_id not in server_state.tables and (table := server_state.store.shelf.table(table_id)):
        _bring_back(server_state, table)


def bring_back_own(server_state: ServerState, owner: str, wanted: int | None) -> None:
    """A server that is full of tables in use still lets the client in."""
    with suppress(TavolataError):
        for table in server_state.store.tables(OWN_BROUGHT_BACK, naming=owner):
            _bring_back(server_state, table)
        if wanted is not None:
            bring_back(server_state, wanted)


def table_of_match(server_state: ServerState, match: int) -> Table | None:
    """The table that has this match, whether it is in the server state or only in the store."""
    if table := next((table for table in server_state.tables.values() if table.match == match), None):
        return table
    table = server_state.store.shelf.table_of(match)
    return table if table and _is_put_away(server_state, table) else None


def _bring_back(server_state: ServerState, table: Table) -> None:
    if _is_put_away(server_state, table):
        make_room(server_state)
        server_state.take_from_store(table)


def _is_put_away(server_state: ServerState, stored: Table) -> bool:
    return stored.id not in server_state.tables and not server_state.journal.changes(stored)
