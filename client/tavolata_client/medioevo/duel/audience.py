"""Two duellists at one screen have a table each, and should not sit through every roll twice."""

from collections import deque
from weakref import WeakKeyDictionary

from tavolata.protocol import messages as wire
from tavolata_client.visit import Visit

_FURTHEST: WeakKeyDictionary[Visit, dict[int, int]] = WeakKeyDictionary()
"""By match, the last step that any table of the visit has shown."""


class Audience:
    """One table's share in what the screen has shown."""

    def __init__(self, visit: Visit, match: int) -> None:
        self._furthest, self._match = _FURTHEST.setdefault(visit, {}), match
        self._unshown: deque[int] = deque()

    @property
    def has_seen_next(self) -> bool:
        return bool(self._unshown) and self._unshown[0] <= self._furthest.get(self._match, -1)

    def await_update(self, update: wire.Update) -> None:
        self._unshown.append(update.step)

    def see_next(self) -> None:
        self._furthest[self._match] = max(self._unshown.popleft(), self._furthest.get(self._match, -1))
