"""Business with a server that takes several requests. Each transfer yields a request and is sent its reply."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from tavolata import TavolataError
from tavolata.core.record import PackedStep
from tavolata.core.saves import MAX_STEPS, check_size
from tavolata.exports import write_export
from tavolata.protocol import archive as wire
from tavolata.protocol import messages
from tavolata_client.session.link import Link

T = TypeVar("T")
Transfer = Generator[tuple[wire.ArchiveRequest, float], wire.ArchiveReply | None, T]
"""With each request comes the share of the work that is done."""


def list_matches(token: str) -> Transfer[list[wire.Summary]]:
    matches: list[wire.Summary] = []
    while True:
        page = _expect(wire.Matches, (yield wire.ListMatches(matches[-1].match if matches else None, token), 0))
        matches += page.matches
        if not (page.more and page.matches):
            return matches


def fetch(match: int) -> Transfer[bytes]:
    """The match as a file. It is as little to be trusted as any other file."""
    steps: list[PackedStep] = []
    size, total = 0, 1
    while True:
        part = _expect(wire.MatchPart, (yield wire.FetchMatch(match, len(steps)), len(steps) / total))
        steps += part.steps
        size += sum(len(step.answer) + len(step.events) + len(step.frame) for step in part.steps)
        check_size(size)
        total = min(part.summary.steps, MAX_STEPS)
        if len(steps) >= total or not part.steps:
            return write_export(part.summary, steps)


def import_file(data: bytes) -> Transfer[int]:
    reply = None
    for offset in range(0, len(data), wire.IMPORT_PART_BYTES):
        reply = yield (
            wire.ImportPart(len(data), offset, data[offset : offset + wire.IMPORT_PART_BYTES]),
            offset / len(data),
        )
    return _expect(wire.Imported, reply).match


def resume(match: int | bytes, token: str, seats: list[int]) -> Transfer[int]:
    """Resume a stored match or a file, and return its table."""
    number = match if isinstance(match, int) else (yield from import_file(match))
    return _expect(wire.Resumed, (yield wire.ResumeMatch(number, token, seats), 1)).table


def delete(match: int, token: str) -> Transfer[list[wire.Summary]]:
    """Returns the matches that are left."""
    yield wire.DeleteMatch(match), 0
    return (yield from list_matches(token))


class Runner:
    """Runs one transfer over a link. Show it every reply."""

    def __init__(
        self, link: Link, transfer: Transfer[T], done: Callable[[T], object], failed: Callable[[TavolataError], object]
    ) -> None:
        self.share = 0.0
        self._link = link
        self._transfer = transfer
        self._done: Callable[[Any], object] = done
        self._failed = failed
        self._reply: wire.ArchiveReply | None = None
        self._ref: int | None = None
        self._second_try: wire.ArchiveRequest | None = None
        self._advance()

    def hear(self, reply: messages.AnyReply) -> bool:
        """True if the reply was this transfer's."""
        if isinstance(reply, wire.ArchiveReply):
            self._reply = reply
        elif not isinstance(reply, messages.Done | messages.Refused) or self._ref is None or reply.ref != self._ref:
            return False
        elif isinstance(reply, messages.Refused) and reply.code == "connection_lost" and self._second_try:
            # A link that lay unpolled behind a replay learns only now that the server has let it go.
            request, self._second_try = self._second_try, None
            self._ref = self._link.send(request)
        elif isinstance(reply, messages.Refused):
            self._failed(reply.as_error())
        else:
            self._advance()
        return True

    def _advance(self) -> None:
        reply, self._reply, self._ref = self._reply, None, None
        try:
            request, self.share = self._transfer.send(reply)
        except StopIteration as end:
            self._done(end.value)
        except TavolataError as error:
            self._failed(error)
        else:
            self._ref, self._second_try = self._link.send(request), request


def _expect(kind: type[T], reply: object) -> T:
    if not isinstance(reply, kind):
        raise TavolataError("odd_reply", "The server's reply was not the one asked for.")
    return reply
