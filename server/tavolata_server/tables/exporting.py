"""A copy of a match in play holds every secret, so its table is told of each one."""

from contextlib import suppress

from msgspec.structs import replace

from tavolata_server.folder import export_mark
from tavolata_server.tables import outbound
from tavolata_server.tables.hall import Hall
from tavolata_server.tables.table import Table


def tell_of_export(hall: Hall, table: Table) -> None:
    match = hall.matches.get(table.id)
    if match is None or table.status != "playing" or table.exported == match.step:
        return
    table = replace(table, exported=match.step)
    hall.put_even_unsaved(table)
    # Showing a table also wakes its bots, which an export must not do to a match that nobody is at.
    if hall.at(table.id):
        outbound.show_table(hall, table)


def notice_mark(hall: Hall, table: Table) -> None:
    """The export command reads the store with or without a server, and leaves a mark beside it."""
    if table.status != "playing" or table.match is None:
        return
    mark = export_mark(hall.store.folder, table.match)
    if mark.exists():
        tell_of_export(hall, table)
        # While the disk fails, only the mark would carry the news over a restart.
        if not hall.journal.failure:
            with suppress(OSError):
                mark.unlink()
                hall.journal.undo.append(mark.touch)
