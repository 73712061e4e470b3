"""Everything that guests are told. `_update` and `seen_by` are all that stands between a match and a socket."""

from collections.abc import Container, Iterable, Sequence

from tavolata.core.words import Event
from tavolata.protocol.codec import encode
from tavolata.protocol.messages import AnyReply, AtTable, Listing, SeatInfo, TableInfo, Tables, Update
from tavolata_server.tables import deputies, rights, timers
from tavolata_server.tables.hall import Guest, Hall
from tavolata_server.tables.journal import Letter
from tavolata_server.tables.table import Table


def send(hall: Hall, connection: bytes, reply: AnyReply) -> None:
    hall.journal.outbox.append(Letter(connection, encode(reply)))


def tell_table(hall: Hall, table: Table, reply: AnyReply) -> None:
    for guest in hall.at(table.id):
        send(hall, guest.connection, reply)


def show_tables(hall: Hall, guests: Sequence[Guest]) -> None:
    if not guests:
        return
    tables = [hall.tables[number] for number in sorted(hall.tables)]
    listing = [_describe(hall, table) for table in tables]
    for guest in guests:
        own = [table.id for table in tables if guest.owner in table.people]
        send(hall, guest.connection, Tables(listing, own) if guest.table is None else Listing(listing))


def show_listing(hall: Hall) -> None:
    show_tables(hall, [guest for guest in hall.guests.values() if guest.table is None or guest.television])


def show_table(hall: Hall, table: Table, syncing: Container[Guest] = ()) -> None:
    """Every change of seats, rules or company ends here, so this is where clocks and bots stop and start."""
    hall.keep_time(table)
    retimed = timers.review(hall, table)
    hall.shown.append((table.id, 0.0))
    info = _describe(hall, table)
    deciders = [rights.asked_about(hall, table, seat) for seat in range(len(table.seats))]
    for guest in hall.at(table.id):
        own = table.seats_of(guest.owner)
        asked = [seat for seat, guests in enumerate(deciders) if guest in guests]
        earlier = [number for number, seat in enumerate(table.seats) if seat.earlier_as(guest.owner)]
        send(hall, guest.connection, AtTable(info, own, rights.is_host(hall, table, guest), asked, earlier))
        if guest in syncing or retimed.intersection(own):
            sync(hall, table, guest)
    hall.listing_changed = True


def change(hall: Hall, table: Table, syncing: Container[Guest] = ()) -> None:
    """`syncing` are those who have just come, or whose seats have changed."""
    hall.put(table)
    show_table(hall, table, syncing)


def show_step(hall: Hall, table: Table, events: Sequence[Event], late: int | None = None) -> None:
    timers.follow_step(hall, table, events, late)
    for guest in hall.at(table.id):
        _update(hall, table, guest, events, sync=False)
    hall.shown.append((table.id, sum(event.duration for event in seen_by(None, events))))


def sync(hall: Hall, table: Table, guest: Guest) -> None:
    if table.match is not None:
        _update(hall, table, guest, (), sync=True)


def seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.reaches(seat)]


def _update(hall: Hall, table: Table, guest: Guest, events: Sequence[Event], *, sync: bool) -> None:
    assert table.match is not None
    match = hall.matches[table.id]
    pending = match.pending()
    own = table.seats_of(guest.owner)
    # A shared screen needs the public view too.
    seats: Sequence[int | None] = own if len(own) == 1 else (None, *own)
    for seat in seats:
        decision = None if seat is None else pending.get(seat)
        left = None if seat is None else timers.seconds_left(hall, table, seat)
        update = Update(table.match, match.step, seat, match.view(seat), decision, seen_by(seat, events), sync, left)
        send(hall, guest.connection, update)


def _describe(hall: Hall, table: Table) -> TableInfo:
    present = hall.owners_at(table.id)
    claimants = [rights.claimant_of(hall, table, seat) for seat in range(len(table.seats))]
    seats = [
        SeatInfo(
            seat.kind,
            seat.name,
            seat.level,
            connected=seat.kind == "bot" or seat.owner in present,
            host=seat.owner is not None and seat.owner == table.host,
            picks=seat.picks,
            stand_in=deputies.stand_in(hall, table, number),
            resting=seat.resting and seat.owner in present,
            claimant=claimant.name if claimant else None,
            claimant_beside=rights.player_beside(hall, table, claimant.owner, number) if claimant else None,
            was_a_persons=seat.kind == "bot" and table.status == "playing" and seat.held_by == "people",
        )
        for number, (seat, claimant) in enumerate(zip(table.seats, claimants, strict=True))
    ]
    return TableInfo(
        table.id,
        table.game,
        table.options,
        seats,
        table.status,
        table.match,
        paused=table.paused,
        last_round=table.status == "playing" and hall.matches[table.id].state.last_round,
        timer=table.timer,
        stand_in=table.stand_in,
        unsaved=hall.unsaved,
        stalled=table.status == "playing" and table.id in hall.stalled,
        exported=table.exported,
    )
