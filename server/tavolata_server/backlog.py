"""Requests that wait their turn. Each connection gets one a turn, so a flood delays only its sender."""

import math
from collections import deque
from dataclasses import dataclass, field

from tavolata.protocol.limits import MAX_WAITING_BYTES, MAX_WAITING_REQUESTS, REQUEST_BURST, REQUESTS_A_SECOND
from tavolata.protocol.rate_limit import RateLimiter
from tavolata_server.tables.journal import Outgoing

_LETTER_COST_BYTES = 512
"""What Python needs to keep even an empty request."""


class Arrival(Outgoing):
    """A Letter that knows which machine sent it."""

    address = ""
    weight = 1
    """How many requests it counts as, which is known once it has been heard."""


@dataclass
class _Queue:
    letters: deque[Arrival] = field(default_factory=deque)
    size: int = 0


class Backlog:
    def __init__(self) -> None:
        self._queues: dict[bytes, _Queue] = {}
        self._size = 0
        self._heard: list[Arrival] = []
        self._rates = RateLimiter[bytes](REQUEST_BURST, REQUESTS_A_SECOND)

    def __contains__(self, connection: bytes) -> bool:
        return connection in self._queues

    def add(self, letter: Arrival) -> bytes | None:
        """Returns the connection, if any, whose requests were all dropped to make room."""
        queue = self._queues.setdefault(letter.connection, _Queue())
        queue.letters.append(letter)
        queue.size += _cost(letter)
        self._size += _cost(letter)
        if len(queue.letters) > MAX_WAITING_REQUESTS:
            flooder = letter.connection
        elif self._size > MAX_WAITING_BYTES:
            flooder = max(self._queues, key=lambda connection: self._queues[connection].size)
        else:
            return None
        self._size -= self._queues.pop(flooder).size
        return flooder

    def take(self, now: float) -> list[Outgoing]:
        for heard in self._heard:
            self._rates.spend(heard.connection, now, heard.weight - 1)
        letters: list[Arrival] = []
        for connection, queue in list(self._queues.items()):
            if not self._rates.wait(connection, now):
                self._rates.spend(connection, now)
                letter = queue.letters.popleft()
                letters.append(letter)
                queue.size -= _cost(letter)
                self._size -= _cost(letter)
                if not queue.letters:
                    del self._queues[connection]
        self._heard = letters
        return list(letters)

    def next_turn(self, now: float) -> float:
        return now + min((self._rates.wait(connection, now) for connection in self._queues), default=math.inf)


def _cost(letter: Outgoing) -> int:
    return max(len(letter.data), _LETTER_COST_BYTES)
