"""One turn of the server: hear requests, play the bots, store it all, and only then hand out the replies."""

import logging
from collections.abc import Callable, Sequence
from typing import ParamSpec

from tavolata.core.errors import TavolataError
from tavolata.protocol import messages
from tavolata.protocol.archive import FetchMatch, ListMatches
from tavolata.protocol.codec import read_request, ref_of, unpack
from tavolata.protocol.limits import MAX_REQUEST_BYTES, PAGE_WEIGHT
from tavolata.protocol.party import Say
from tavolata.protocol.results import ReadReview
from tavolata_server import archive
from tavolata_server.backlog import Arrival
from tavolata_server.bots.seats import BotSeats, Move
from tavolata_server.quotas import Quotas
from tavolata_server.tables import lobby, outbound, party, play, presence, results, rights
from tavolata_server.tables.hall import Hall, Handler
from tavolata_server.tables.journal import Letter, NotSaved
from tavolata_server.tables.upkeep import Upkeep

UPKEEP_SECONDS = 1.0

P = ParamSpec("P")
log = logging.getLogger(__name__)

_READS_THE_STORE = (messages.ReadLog, FetchMatch, ListMatches, ReadReview)
_HANDLERS: dict[type, Handler] = {
    messages.Goodbye: presence.goodbye,
    messages.Ping: presence.ping,
    messages.Enter: presence.enter,
    messages.Leave: presence.leave,
    messages.CreateTable: lobby.create_table,
    messages.Sit: lobby.sit,
    messages.AddBot: lobby.add_bot,
    messages.Vacate: lobby.vacate,
    messages.Rename: lobby.rename,
    messages.SetOptions: lobby.set_options,
    messages.SetPick: lobby.set_pick,
    messages.Start: lobby.start,
    messages.Rematch: lobby.rematch,
    messages.SendAnswer: play.answer,
    messages.ReadLog: play.read_log,
    **party.HANDLERS,
    **results.HANDLERS,
    **archive.HANDLERS,
}


class Master:
    def __init__(self, hall: Hall, bots: BotSeats, password: str) -> None:
        self.hall = hall
        self._bots = bots
        self.password = password
        self._quotas = Quotas(hall)
        self._upkeep = Upkeep(hall)
        self._next_upkeep = 0.0
        self._slept = 0.0

    def next_turn(self) -> float:
        """When to take a turn even if nothing arrives."""
        return min(self._next_upkeep, self._bots.next_move())

    def note_sleep(self, seconds: float) -> None:
        """The next turn makes up for a time in which the server did not run."""
        self._slept += seconds
        self._next_upkeep = 0.0

    def turn(self, now: float, letters: Sequence[Letter], lost: Sequence[bytes] = ()) -> list[Letter]:
        """`lost` names connections that could not be sent their last letters; they must say Hello again."""
        hall, journal = self.hall, self.hall.journal
        hall.now = now
        moves = self._bots.take_moves()
        self._work(letters, lost, moves)
        try:
            self._save()
        except NotSaved as error:
            # Played again with every change refused, the turn still answers each request.
            journal.roll_back()
            journal.failure = error
            if not hall.unsaved:
                log.error("Play waits for the disk. %s", error)
                self._tell_of_the_disk(unsaved=True)
            self._work(letters, lost, moves)
        if now >= self._next_upkeep:
            self._next_upkeep = now + UPKEEP_SECONDS
        self._slept = 0.0
        self._bots.set_thinking()
        return journal.close_turn()

    def _save(self) -> None:
        hall = self.hall
        # A small write may fit where the next will not, so a pause ends only when there is room to spare.
        recovering = hall.unsaved and (bool(hall.journal.writes) or hall.now >= self._next_upkeep)
        if recovering:
            hall.store.check_room()
        hall.store.commit(hall.journal.writes)
        if recovering:
            log.warning("The disk has room again.")
            self._tell_of_the_disk(unsaved=False)

    def _tell_of_the_disk(self, *, unsaved: bool) -> None:
        self.hall.unsaved = unsaved
        for table in self.hall.tables.values():
            self._attempt(outbound.show_table, self.hall, table)

    def _work(self, letters: Sequence[Letter], lost: Sequence[bytes], moves: Sequence[Move]) -> None:
        hall = self.hall
        if self._slept:
            self._attempt(self._upkeep.put_off_the_evening, self._slept)
            self._attempt(self._upkeep.tell_the_time)
        for connection in lost:
            if guest := hall.guests.get(connection):
                self._attempt(presence.drop, hall, guest)
        for letter in letters:
            self._hear(letter)
        for move in moves:
            if error := self._attempt(self._bots.play, move):
                self._bots.retry_later(move, keep_answer=isinstance(error, NotSaved))
        if hall.now >= self._next_upkeep:
            for guest in self._upkeep.silent_guests():
                self._attempt(presence.drop, hall, guest)
            for table_id in list(hall.tables):
                self._attempt(self._upkeep.tend, table_id)
            self._upkeep.forget_closed_tables()
        if hall.listing_changed:
            self._attempt(outbound.show_listing, hall)
            hall.listing_changed = False

    def _hear(self, letter: Letter) -> None:
        ref = request = None
        address = letter.address if isinstance(letter, Arrival) else ""

        def obey() -> None:
            nonlocal ref, request
            plain = unpack(letter.data, MAX_REQUEST_BYTES)
            ref = ref_of(plain)
            request = read_request(plain)
            if isinstance(letter, Arrival) and isinstance(request, _READS_THE_STORE):
                letter.weight = PAGE_WEIGHT
            self._dispatch(letter.connection, address, request)

        if guest := self.hall.guests.get(letter.connection):
            guest.heard = self.hall.now
        if error := self._attempt(obey):
            if error.code == "wrong_password" and isinstance(request, messages.Hello) and request.password:
                self._quotas.count_wrong_guess(address)
            outbound.send(self.hall, letter.connection, messages.Refused.because(error, ref))
        elif ref is not None:
            outbound.send(self.hall, letter.connection, messages.Done(ref))

    def _dispatch(self, connection: bytes, address: str, request: messages.AnyRequest) -> None:
        if isinstance(request, messages.Hello):
            if request.password:
                self._quotas.allow_guess(address)
            presence.hello(self.hall, connection, request, self.password, address)
            self._quotas.count_connection(self.hall.guests[connection], address)
        elif guest := self.hall.guests.get(connection):
            rights.check_allowed(guest, request)
            if isinstance(request, Say):
                self._quotas.count_chat(guest)
            newest = max(self.hall.tables, default=0)
            _HANDLERS[type(request)](self.hall, guest, request)
            if max(self.hall.tables, default=0) > newest:
                self._quotas.count_table(guest, address)
        else:
            raise TavolataError("hello_first", "The server does not know this connection. Say hello first.")

    def _attempt(self, action: Callable[P, None], *args: P.args, **kwargs: P.kwargs) -> TavolataError | None:
        """Do all of something or none of it, and return why not."""
        mark = self.hall.journal.mark()
        try:
            action(*args, **kwargs)
        except TavolataError as error:
            refusal = error
        except Exception:
            log.exception("A fault in the server; what led to it is undone.")
            refusal = TavolataError("server_fault", "The server failed at that, and changed nothing.")
        else:
            return None
        self.hall.journal.roll_back(mark)
        return refusal
