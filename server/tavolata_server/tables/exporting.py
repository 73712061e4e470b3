"""A copy of a match in play holds every secret, so its table is told of each one."""

from contextlib import suppress

from msgspec.structs import replace

from tavolata_server.folder import export_mark
from tavolata_server.tables import outbound
from tavolata_server.tables.server_state import ServerState
from tavolata_server.tables.table import Table


def tell_of_export(server_state: ServerState, table: Table) -> None:
    match = server_state.matches.get(table.id)
    if match is None or table.status != "playing" or table.exported == match.step:
        return
    table = replace(table, exported=match.step)
    server_state.put_even_unsaved(table)
    # Showing a table also wakes its bots, which an export must not do to a match that nobody is at.
    if server_state.at(table.id):
        outbound.show_table(server_state, table)


def notice_mark(server_state: ServerState, table: Table) -> None:
    """The export command reads the store with or without a server, and leaves a mark beside it."""
    if table.status != "playing" or table.match is None:
        return
    mark = export_mark(server_state.store.folder, table.match)
    if mark.exists():
        tell_of_export(server_state, table)
        # While the disk fails, only the mark would carry the news over a restart.
        if not server_state.journal.failure:
            with suppress(OSError):
                mark.unlink()
                server_state.journal.undo.append(mark.touch)
