"""Seats that change hands: between a person and a bot, and between people."""

from msgspec.structs import replace

from tavolata.core.errors import TavolataError
from tavolata.protocol import messages, party
from tavolata.protocol.names import clean_name
from tavolata_server.tables import deputies, outbound, presence, rights
from tavolata_server.tables.hall import Guest, Hall
from tavolata_server.tables.table import Claimant, Loss, Seat, Table

MOST_UNTOLD = 20


def hand_over(hall: Hall, guest: Guest, request: party.HandOver) -> None:
    """On a bot's seat it changes the level, which the host may also do before the start."""
    table = hall.table_of(guest)
    if not (table.status == "open" and request.level and table.seat(request.seat).kind == "bot"):
        rights.playing(table)
    if table.seat(request.seat).owner != guest.owner:
        table = rights.hosted(hall, guest)
    level = None if request.level is None else table.rules.read_level(request.level)
    if level and table.seat(request.seat).kind == "bot":
        outbound.change(hall, table.with_changed_seat(request.seat, level=level))
        return
    _check_person(table, request.seat)
    outbound.change(hall, table.with_changed_seat(request.seat, stand_in=level))


def rest(hall: Hall, guest: Guest, request: party.Rest) -> None:
    table = hall.table_of(guest)
    rights.check_owner(table, guest, request.seat)
    outbound.change(hall, table.with_changed_seat(request.seat, resting=request.resting))


def remove(hall: Hall, guest: Guest, request: party.Remove) -> None:
    before = rights.hosted(hall, guest)
    _check_person(before, request.seat)
    seat = before.seats[request.seat]
    if before.status == "playing":
        table = before.taken_over(request.seat, Seat("bot", before.next_bot_name(), deputies.LEVEL))
    else:
        table = before.vacated(request.seat)
    if seat.owner != guest.owner:
        table = _tell_loser(hall, table, request.seat, seat)
    if seat.owner and seat.owner != guest.owner and seat.owner not in table.people:
        hall.put(replace(table, barred=table.barred | {seat.owner}, away=table.away - {seat.owner}))
        for other in hall.at(table.id):
            if other.owner == seat.owner:
                presence.leave(hall, other, messages.Leave())
        table = hall.tables[table.id]
    deputies.welcome_back(hall, table)
    outbound.change(hall, table, syncing=hall.guests_of(seat.owner))


def claim(hall: Hall, guest: Guest, request: party.Claim) -> None:
    table, claimant = hall.table_of(guest), Claimant(guest.owner, clean_name(request.name))
    _check_free(hall, table, request.seat)
    if rights.is_host(hall, table, guest):
        _give(hall, rights.hosted(hall, guest), request.seat, claimant)
        return
    rival = _claimant(hall, table, request.seat)
    if rival and rival.owner != guest.owner:
        raise TavolataError("seat_claimed", "Someone else is already asking for that seat.")
    outbound.change(hall, table.with_changed_seat(request.seat, claimant=claimant))


def grant(hall: Hall, guest: Guest, request: party.Grant) -> None:
    table = rights.hosted(hall, guest)
    claimant = _claimant(hall, table, request.seat)
    if claimant is None:
        raise TavolataError("no_claim", "Nobody is asking for that seat.")
    if request.accept:
        _check_free(hall, table, request.seat)
        _give(hall, table, request.seat, claimant)
    else:
        outbound.change(hall, table.with_changed_seat(request.seat, claimant=None))


def _give(hall: Hall, before: Table, seat: int, claimant: Claimant) -> None:
    table = before.taken_over(seat, Seat("person", claimant.name, owner=claimant.owner))
    table = replace(table, barred=table.barred - {claimant.owner}, away=table.away.intersection(table.people))
    table = _tell_loser(hall, table, seat, before.seats[seat])
    deputies.welcome_back(hall, table)
    outbound.change(hall, table, syncing=hall.guests_of(claimant.owner))


def _tell_loser(hall: Hall, table: Table, number: int, lost: Seat) -> Table:
    """Returns the table, which keeps the news for an owner who is not connected."""
    guests = hall.guests_of(lost.owner)
    for guest in guests:
        outbound.send(hall, guest.connection, party.Removed(table.id, number, lost.name))
    if guests or lost.owner is None:
        return table
    return replace(table, untold=(*table.untold, Loss(lost.owner, number, lost.name))[-MOST_UNTOLD:])


def _claimant(hall: Hall, table: Table, seat: int) -> Claimant | None:
    """A claim counts only while whoever made it is at the table."""
    claimant = table.seat(seat).claimant
    return claimant if claimant and claimant.owner in hall.owners_at(table.id) else None


def _check_free(hall: Hall, table: Table, seat: int) -> None:
    if table.status == "over":
        raise TavolataError("match_over", "The match is over.")
    if table.seat(seat).owner in hall.owners_at(table.id):
        raise TavolataError("seat_taken", "Someone is already in that seat.")


def _check_person(table: Table, seat: int) -> None:
    if table.seat(seat).kind != "person":
        raise TavolataError("not_a_person", "No person is in that seat.")
