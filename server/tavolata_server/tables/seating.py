"""Seats that change hands: between a person and a bot, and between people."""

from msgspec.structs import replace

from tavolata.core.errors import TavolataError
from tavolata.protocol import messages, party
from tavolata.protocol.names import clean_name
from tavolata_server.tables import deputies, outbound, ownership, presence, rights
from tavolata_server.tables.hall import Guest, Hall
from tavolata_server.tables.table import Person, Table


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
    owner = before.seats[request.seat].owner
    table = ownership.unseat(hall, guest, request.seat)
    if owner and owner != guest.owner and owner not in table.people:
        hall.put(replace(table, barred=table.barred | {owner}, away=table.away - {owner}))
        for other in hall.at(table.id):
            if other.owner == owner:
                presence.leave(hall, other, messages.Leave())
        table = hall.tables[table.id]
    deputies.welcome_back(hall, table)
    outbound.change(hall, table, syncing=hall.guests_of(owner))


def claim(hall: Hall, guest: Guest, request: party.Claim) -> None:
    table, name = hall.table_of(guest), clean_name(request.name)
    if ownership.take(hall, guest, request.seat, name):
        return
    rival = rights.claimant_of(hall, table, request.seat)
    # A claim that nobody can answer would keep the seat from its player for good.
    if rival and rival.owner != guest.owner and rights.asked_about(hall, table, request.seat):
        raise TavolataError("seat_claimed", "Someone else is already asking for that seat.")
    outbound.change(hall, table.with_changed_seat(request.seat, claimant=Person(guest.owner, name)))


def grant(hall: Hall, guest: Guest, request: party.Grant) -> None:
    if request.accept:
        ownership.agree(hall, guest, request.seat)
        return
    table = hall.table_of(guest)
    rights.claim_before(hall, table, guest, request.seat)
    outbound.change(hall, table.with_changed_seat(request.seat, claimant=None))


def _check_person(table: Table, seat: int) -> None:
    if table.seat(seat).kind != "person":
        raise TavolataError("not_a_person", "No person is in that seat.")
