"""Coming and going: Hello, entering and leaving tables, and dropping out."""

import hmac
import logging

from msgspec.structs import replace

from tavolata.core.errors import TavolataError
from tavolata.protocol import messages
from tavolata.protocol.addresses import is_loopback
from tavolata.protocol.limits import MAX_CONNECTIONS
from tavolata.protocol.names import clean_password
from tavolata.protocol.party import Removed
from tavolata_server.tables import deputies, outbound, waiting
from tavolata_server.tables.hall import TELEVISION, Guest, Hall, owner_of
from tavolata_server.tables.table import Table

_OWN_MACHINE = "the keeper's"

log = logging.getLogger(__name__)


def hello(hall: Hall, connection: bytes, request: messages.Hello, password: str, address: str) -> None:
    keeper = hall.store.is_keeper(request.keeper)
    offered, wanted = clean_password(request.password), clean_password(password)
    if password and not keeper and not hmac.compare_digest(offered.encode(), wanted.encode()):
        reason = "That is not this server's password." if request.password else "This server needs a password."
        raise TavolataError("wrong_password", reason)
    if connection in hall.guests:
        drop(hall, hall.guests[connection])
    if len(hall.guests) >= MAX_CONNECTIONS:
        reason = f"This server is full: it takes {MAX_CONNECTIONS} connections."
        raise TavolataError("too_many_connections", reason, most=MAX_CONNECTIONS)
    viewer, keeper = owner_of(request.token), keeper and not request.television
    # A tunnel or a gateway brings many people in over loopback, so that address tells nobody apart.
    machine = _OWN_MACHINE if keeper else "" if not address or is_loopback(address) else address
    owner = TELEVISION if request.television else viewer
    guest = Guest(connection, owner, hall.now, keeper=keeper, viewer=viewer, machine=machine)
    hall.admit(guest)
    waiting.bring_back_own(hall, guest.owner, request.table)
    table = _table_to_return_to(hall, guest.owner, request.table)
    if table is None or not _take_back(hall, guest, request.protocol, table):
        outbound.send(hall, connection, messages.Welcome(request.protocol))
        outbound.show_tables(hall, [guest])
    if not hall.journal.failure:
        _tell_losses(hall, guest)


def goodbye(hall: Hall, guest: Guest, request: messages.Goodbye) -> None:
    drop(hall, guest)


def ping(hall: Hall, guest: Guest, request: messages.Ping) -> None:
    outbound.send(hall, guest.connection, messages.Pong())


def enter(hall: Hall, guest: Guest, request: messages.Enter) -> None:
    waiting.bring_back(hall, request.table)
    if request.table not in hall.tables:
        raise TavolataError("no_such_table", "That table is no longer there.")
    arrive(hall, guest, request.table)


def leave(hall: Hall, guest: Guest, request: messages.Leave) -> None:
    _depart(hall, guest)
    outbound.show_tables(hall, [guest])


def arrive(hall: Hall, guest: Guest, table_id: int) -> None:
    if guest.table != table_id:
        _depart(hall, guest)
        hall.move(guest, table_id)
    table = hall.tables[table_id].watched_by([guest.viewer])
    if guest.owner in table.absent_hosts:
        table = replace(table.hosted_by(guest.owner), barred=table.barred - {guest.owner})
    for seat in table.seats_of(guest.owner):
        table = table.with_changed_seat(seat, claimant=None)
    table = replace(table, away=table.away - {guest.owner}).hosted_by(table.host or heir(hall, table))
    deputies.welcome_back(hall, table)
    hall.put_even_unsaved(table)
    outbound.show_table(hall, table, syncing=[guest])


def drop(hall: Hall, guest: Guest) -> None:
    """The connection is gone. Its seats wait for it."""
    hall.dismiss(guest)
    if guest.table is not None:
        table = hall.tables[guest.table]
        deputies.excuse(hall, table, table.seats_of(guest.owner))
        outbound.show_table(hall, table)


def heir(hall: Hall, table: Table) -> str | None:
    """Who should be host next: a player who is here, or a spectator if no seat is or was a person's."""
    present = [owner for owner in hall.owners_at(table.id) if owner not in {TELEVISION, *table.barred}]
    has_hands = table.people or any(table.is_a_hand(seat) for seat in range(len(table.seats)))
    return next((owner for owner in (table.people if has_hands else present) if owner in present), None)


def _depart(hall: Hall, guest: Guest) -> None:
    if guest.table is None:
        return
    table = hall.tables[guest.table].left_by(guest.owner).without_claims_of(guest.owner)
    hall.move(guest, None)
    deputies.excuse(hall, table, table.seats_of(guest.owner))
    if table.status != "playing" and not table.people and not hall.at(table.id):
        hall.close(table.id)
        return
    if table.host == guest.owner:
        # Whoever walks out between matches gives up the role with the seat.
        table = table if table.status == "playing" else replace(table, host=None)
        table = table.hosted_by(heir(hall, table))
    outbound.change(hall, table)


def _take_back(hall: Hall, guest: Guest, protocol: int, table: int) -> bool:
    """A match that cannot be shown must not lock its players out of the whole server."""
    mark = hall.journal.mark()
    try:
        outbound.send(hall, guest.connection, messages.Welcome(protocol, table))
        arrive(hall, guest, table)
    except TavolataError:
        raise
    except Exception:
        log.exception("Table %d cannot be shown.", table)
        hall.journal.roll_back(mark)
        return False
    return True


def _tell_losses(hall: Hall, guest: Guest) -> None:
    for table in list(hall.tables.values()):
        losses = [loss for loss in table.untold if loss.owner == guest.owner]
        for loss in losses:
            outbound.send(hall, guest.connection, Removed(table.id, loss.seat, loss.name))
        if losses:
            hall.put(replace(table, untold=tuple(loss for loss in table.untold if loss not in losses)))


def _table_to_return_to(hall: Hall, owner: str, wanted: int | None) -> int | None:
    if wanted in hall.tables:
        return wanted
    return max(
        (table.id for table in hall.tables.values() if table.awaits(owner) and owner not in table.away), default=None
    )
