"""An answer that is sent again applies once, also if it is a draft, which leaves its Decision open."""

from tavolata.core.errors import IllegalAnswer
from tavolata.protocol.messages import SendAnswer
from tavolata_server.tables import play
from tavolata_server.tables.hall import Guest, Hall
from tavolata_server.tables.journal import StepPlayed


def answer_once(hall: Hall, guest: Guest, request: SendAnswer) -> None:
    table = hall.table_of(guest)
    if table.match == request.match and request.seat in table.seats_of(guest.owner):
        asked = hall.matches[table.id].pending().get(request.seat)
        if asked and asked.id == request.decision and _answered_since(hall, request):
            raise IllegalAnswer("repeated_answer", "That answer has already been played.")
    play.answer(hall, guest, request)


def _answered_since(hall: Hall, request: SendAnswer) -> bool:
    if request.after is None:
        return False
    fresh = [write for write in hall.journal.writes if isinstance(write, StepPlayed) and write.match == request.match]
    if any(write.step.seat == request.seat and write.step.number > request.after for write in fresh):
        return True
    return hall.store.answered_after(request.match, request.seat, request.after)
