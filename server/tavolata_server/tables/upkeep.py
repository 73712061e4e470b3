"""What time alone does: silent connections end, an absent host is replaced, and deserted tables close."""

from msgspec.structs import replace

from tavolata.protocol.limits import SILENCE_SECONDS
from tavolata_server.tables import deputies, exporting, outbound, presence, results
from tavolata_server.tables.hall import Guest, Hall

GRACE_SECONDS = 30.0
"""How long a host keeps the role, and a table with no person seated stays, after a drop-out.
Also how long the first player back at a deserted table waits for the others before bots stand in."""
SEATS_KEPT_SECONDS = 600.0
"""How long an open or finished table waits for people who dropped out of their seats."""


class Upkeep:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._host_seen: dict[int, float] = {}
        self._anyone_seen: dict[int, float] = {}
        self._deserted: dict[int, float] = {}

    def silent_guests(self) -> list[Guest]:
        return [guest for guest in self._hall.guests.values() if self._hall.now - guest.heard > SILENCE_SECONDS]

    def tend(self, table_id: int) -> None:
        hall, now = self._hall, self._hall.now
        exporting.notice_mark(hall, hall.tables[table_id])
        table, present = hall.tables[table_id], hall.owners_at(table_id)
        if present or table_id not in self._anyone_seen:
            self._anyone_seen[table_id] = now
        if table.host in present or table_id not in self._host_seen:
            self._host_seen[table_id] = now
        if not hall.is_attended(table) or table_id not in self._deserted:
            self._deserted[table_id] = now
        if now - self._deserted[table_id] > GRACE_SECONDS and deputies.excuse_all(hall, table):
            outbound.show_table(hall, table)
        patience = SEATS_KEPT_SECONDS if table.people else GRACE_SECONDS
        if table.status != "playing" and now - self._anyone_seen[table_id] > patience:
            hall.close(table_id)
        elif now - self._host_seen[table_id] > GRACE_SECONDS and (heir := presence.heir(hall, table)):
            outbound.change(hall, table.hosted_by(heir))

    def put_off_the_evening(self, slept: float) -> None:
        """An evening's end is a date, so that it outlives the server. A sleep moves it."""
        hall = self._hall
        if hall.evening.matches:
            results.change_evening(hall, replace(hall.evening, latest=hall.evening.latest + slept))

    def tell_the_time(self) -> None:
        """Screens went on counting their turn timers down while the server slept."""
        hall = self._hall
        for table_id in hall.countdowns:
            for guest in hall.at(table_id):
                outbound.sync(hall, hall.tables[table_id], guest)

    def forget_closed_tables(self) -> None:
        for table_id in self._host_seen.keys() - self._hall.tables.keys():
            del self._host_seen[table_id], self._anyone_seen[table_id], self._deserted[table_id]
