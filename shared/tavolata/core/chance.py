"""A match's one source of chance, as plain data."""

import hashlib
import secrets
import struct
from collections.abc import Callable
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")

Outcomes = dict[str, list[int | str]]
"""By purpose: the faces of a die, as for "attacker d10", or what comes first in a pile, as for "deck"."""
ANY_DIE = "any die"
"""The purpose that stands for every roll."""


class Chance(Struct, omit_defaults=True):
    """A keyed hash of a counter: tiny to save, the same on every Python, and not predictable from past draws."""

    key: bytes
    uses: int = 0
    script: Outcomes = {}
    """What to give first, in a lesson or a test. A use of chance that it does not name takes nothing from it."""

    @classmethod
    def seeded(cls, seed: int | None) -> Self:
        return cls(secrets.token_bytes(16) if seed is None else hashlib.shake_128(str(seed).encode()).digest(16))

    def roll(self, sides: int, purpose: str = "") -> int:
        if self.script and (faces := self.script.get(f"{purpose} d{sides}") or self.script.get(ANY_DIE)):
            return int(faces.pop(0))
        return self._numbers(1)[0] % sides + 1

    def shuffle(self, items: list[T], purpose: str = "") -> None:
        """Shuffles a list that is read from its start."""
        self._mix(items)
        if purpose in self.script:
            _bring_forward(items, self.script.pop(purpose), str)

    def shuffle_deck(self, deck: list[T], purpose: str, name: Callable[[T], str] = str) -> None:
        """Shuffles a list that is drawn from its end. A script calls each card by its `name`."""
        self._mix(deck)
        if purpose in self.script:
            _bring_forward(deck, self.script.pop(purpose), name)
            deck.reverse()

    def _mix(self, items: list[T]) -> None:
        for last, number in enumerate(self._numbers(len(items))):
            other = number % (last + 1)
            items[last], items[other] = items[other], items[last]

    def _numbers(self, count: int) -> tuple[int, ...]:
        self.uses += 1
        stream = hashlib.shake_128(self.key + self.uses.to_bytes(8, "little"))
        return struct.unpack(f"<{count}Q", stream.digest(8 * count))


def _bring_forward(items: list[T], wanted: list[int | str], name: Callable[[T], str]) -> None:
    """A name that is not in the pile is passed over: the player may have gone another way."""
    front = []
    for one in map(str, wanted):
        if one in (names := [name(item) for item in items]):
            front.append(items.pop(names.index(one)))
    items[:0] = front
