"""The waiting line says whom a table waits for."""

from collections.abc import Sequence

from tavolata.protocol.messages import SeatInfo
from tavolata_client.base.translations import listed, t
from tavolata_client.session.match import MatchSession

_MOST_NAMED = 4


def waiting_line(session: MatchSession, awaited: Sequence[int]) -> str:
    """The line leaves out the session's own seat, and is empty if nobody else is awaited."""
    names = [_name_and_absence(session.seats[seat]) for seat in awaited if seat != session.seat]
    if len(names) > _MOST_NAMED:
        return t("table.waiting_for_many", count=len(names))
    return t("match.waiting", names=listed(names)) if names else ""


def _name_and_absence(sitter: SeatInfo) -> str:
    return t("match.away", name=sitter.name) if sitter.kind == "person" and not sitter.connected else sitter.name
