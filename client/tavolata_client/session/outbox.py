"""Requests from the moment they are made until a Done or a Refused settles them."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from tavolata.protocol.messages import Done, Refused, Request, SendAnswer, Update

MOST_IN_FLIGHT = 16
"""Far fewer than a server lets wait, so that this client is never taken for a flood."""
RETRY_SECONDS = 1.0


@dataclass
class _Entry:
    request: Request
    in_flight: bool = False
    resent: bool = False
    retry_at: float | None = None
    """Set once the server has failed to save it."""


class Outbox:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._entries: dict[int, _Entry] = {}
        self._last_ref = 0
        self._newest: Update | None = None

    def add(self, request: Request) -> int:
        self._last_ref += 1
        self._entries[self._last_ref] = _Entry(replace(request, ref=self._last_ref))
        return self._last_ref

    def note_step(self, update: Update) -> None:
        self._newest = update

    def flush(self, send: Callable[[Request], bool]) -> None:
        """A seat's answers go one at a time: a confirmation must not overtake a draft that was not saved."""
        in_flight = 0
        ahead: dict[int, _Entry] = {}
        for entry in self._entries.values():
            first = ahead.setdefault(entry.request.seat, entry) if isinstance(entry.request, SendAnswer) else entry
            if not entry.in_flight:
                # Other requests may pass an answer that waits for the disk, so that one can still talk or leave.
                if first.retry_at is not None and (first is not entry or self._clock() < first.retry_at):
                    continue
                if first is not entry or in_flight >= MOST_IN_FLIGHT or not send(self._dated(entry)):
                    return
                entry.in_flight = True
            in_flight += 1

    def _dated(self, entry: _Entry) -> Request:
        """A draft leaves its Decision open, so only the step that it followed tells a repeat from a new one."""
        request, newest = entry.request, self._newest
        if isinstance(request, SendAnswer) and not entry.resent and newest and newest.match == request.match:
            entry.request = replace(request, after=newest.step)
        return entry.request

    def will_retry(self, refusal: Refused) -> bool:
        """An answer that the server could not save stays here, and goes again until it can."""
        entry = None if refusal.ref is None else self._entries.get(refusal.ref)
        if not (entry and refusal.code == "not_saved" and isinstance(entry.request, SendAnswer)):
            return False
        entry.in_flight, entry.retry_at = False, self._clock() + RETRY_SECONDS
        return True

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
