"""Finished matches: the review of one, and the evening's scoreboard."""

import time
from collections.abc import Iterable

from tavolata.core.errors import TavolataError
from tavolata.protocol import results as wire
from tavolata_server.tables import outbound, rights
from tavolata_server.tables.evening import Evening, played_at
from tavolata_server.tables.hall import Guest, Hall, Handler
from tavolata_server.tables.table import Table


def read_review(hall: Hall, guest: Guest, request: wire.ReadReview) -> None:
    rights.check_saw(hall, guest, request.match)
    outbound.send(hall, guest.connection, wire.Reviewed(request.match, hall.store.shelf.review(request.match)))


def follow_evening(hall: Hall, guest: Guest, request: wire.FollowEvening) -> None:
    guest.follows_evening = True
    _show(hall, [guest])


def clear_evening(hall: Hall, guest: Guest, request: wire.ClearEvening) -> None:
    """Anyone can be host of a new table, so a host strikes off only the matches that they hosted."""
    struck = {played.match for played in hall.evening.matches}.intersection(request.matches)
    if not guest.keeper:
        struck = {match for match in struck if _was_host(hall, guest, match)}
        if not struck:
            raise TavolataError("not_host", "Only a match's host, or the server's own machine, may strike it off.")
    change_evening(hall, hall.evening.without(struck))


def count_match(hall: Hall, table: Table) -> None:
    """In the turn that stores the match's last step, and so exactly once. Bots alone make no evening."""
    if any(seat.kind == "person" for seat in table.seats):
        change_evening(hall, hall.evening.with_match(played_at(table, hall.matches[table.id]), time.time()))


def _was_host(hall: Hall, guest: Guest, match: int) -> bool:
    try:
        return guest.owner in hall.store.shelf.seating(match).hosts
    except TavolataError:
        return False


def change_evening(hall: Hall, evening: Evening) -> None:
    if evening != hall.evening:
        hall.put_evening(evening)
        _show(hall, (guest for guest in hall.guests.values() if guest.follows_evening))


def _show(hall: Hall, guests: Iterable[Guest]) -> None:
    now = time.time()
    board = wire.EveningSoFar(hall.evening.current(now), hall.evening.seconds_left(now))
    for guest in guests:
        outbound.send(hall, guest.connection, board)


HANDLERS: dict[type, Handler] = {
    wire.ReadReview: read_review,
    wire.FollowEvening: follow_evening,
    wire.ClearEvening: clear_evening,
}
