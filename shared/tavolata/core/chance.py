"""A match's one source of chance, as plain data."""

import hashlib
import secrets
import struct
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct, omit_defaults=True):
    """A keyed hash of a counter: tiny to save, the same on every Python, and not predictable from past draws."""

    key: bytes
    uses: int = 0
    script: list[int] = []
    """Die results to give first, for tests."""

    @classmethod
    def seeded(cls, seed: int | None) -> Self:
        return cls(secrets.token_bytes(16) if seed is None else hashlib.shake_128(str(seed).encode()).digest(16))

    def roll(self, sides: int) -> int:
        if self.script:
            return self.script.pop(0)
        return self._numbers(1)[0] % sides + 1

    def shuffle(self, items: list[T]) -> None:
        for last, number in enumerate(self._numbers(len(items))):
            other = number % (last + 1)
            items[last], items[other] = items[other], items[last]

    def _numbers(self, count: int) -> tuple[int, ...]:
        self.uses += 1
        stream = hashlib.shake_128(self.key + self.uses.to_bytes(8, "little"))
        return struct.unpack(f"<{count}Q", stream.digest(8 * count))
