"""Who may ask for what."""

from msgspec.structs import replace

from tavolata.core.errors import TavolataError
from tavolata.protocol import messages
from tavolata.protocol.results import FollowEvening, ReadReview
from tavolata_server.tables.hall import Guest, Hall
from tavolata_server.tables.table import Table

_WATCHING = (
    messages.Goodbye,
    messages.Ping,
    messages.Enter,
    messages.Leave,
    messages.ReadLog,
    ReadReview,
    FollowEvening,
)


def check_allowed(guest: Guest, request: messages.AnyRequest) -> None:
    if guest.television and not isinstance(request, _WATCHING):
        raise TavolataError("television", "A television only watches.")


def is_host(hall: Hall, table: Table, guest: Guest) -> bool:
    """A keeper acts for an absent host, so that no match is ever stuck."""
    return guest.owner == table.host or (guest.keeper and table.host not in hall.owners_at(table.id))


def hosted(hall: Hall, guest: Guest) -> Table:
    """The guest's table, if they may command it. A keeper who does so becomes its host."""
    table = hall.table_of(guest)
    if not is_host(hall, table, guest):
        raise TavolataError("not_host", "Only the table's host may do that.")
    return replace(table, host=guest.owner)


def playing(table: Table) -> Table:
    if table.status != "playing":
        raise TavolataError("not_playing", "No match is being played at this table.")
    return table


def check_owner(table: Table, guest: Guest, seat: int) -> None:
    if table.seat(seat).owner != guest.owner:
        raise TavolataError("not_your_seat", "That seat is not yours.")


def check_welcome(table: Table, guest: Guest) -> None:
    if guest.owner in table.barred and guest.owner != table.host:
        raise TavolataError("removed", "The host has removed you from this table. You may watch, or ask for a seat.")
