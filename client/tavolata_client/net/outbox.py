"""Requests from the moment they are made until a Done or a Refused settles them."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from tavolata.protocol.messages import Done, Refused, Request, SendAnswer


@dataclass
class _Entry:
    request: Request
    in_flight: bool = False
    resent: bool = False


class Outbox:
    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}
        self._last_ref = 0

    def add(self, request: Request) -> int:
        self._last_ref += 1
        self._entries[self._last_ref] = _Entry(replace(request, ref=self._last_ref))
        return self._last_ref

    def flush(self, send: Callable[[Request], bool]) -> None:
        for entry in self._entries.values():
            if not entry.in_flight:
                if not send(entry.request):
                    return
                entry.in_flight = True

    def settle(self, reply: Done | Refused) -> Done | Refused:
        entry = None if reply.ref is None else self._entries.pop(reply.ref, None)
        if entry and entry.resent and isinstance(reply, Refused) and reply.code == "repeated_answer":
            return Done(reply.ref)
        return reply

    def cut_off(self) -> list[Refused]:
        """The line is lost. Answers will go again, as they apply once at most; other requests might apply twice."""
        refusals = []
        for ref, entry in list(self._entries.items()):
            if entry.in_flight and isinstance(entry.request, SendAnswer):
                entry.in_flight, entry.resent = False, True
            elif entry.in_flight:
                del self._entries[ref]
                refusals.append(Refused(ref, "connection_lost", "The connection dropped before the server replied."))
        return refusals
