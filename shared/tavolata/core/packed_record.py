"""The record of a loaded match. A long campaign's states would fill the memory, so they stay deflated."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import overload

from tavolata.core.record import KEYFRAME_EVERY, PackedStep, Step, keyframe_before, unpack_all

_RUNS_KEPT = 8


class PackedRecord(Sequence[Step]):
    """Reads like a list of Steps, and takes those that are played after the loading."""

    def __init__(self, packed: Sequence[PackedStep]) -> None:
        self._packed = packed
        self._played: list[Step] = []
        self._run_from = lru_cache(_RUNS_KEPT)(partial(_unpack_run, packed))

    def append(self, step: Step) -> None:
        self._played.append(step)

    def __len__(self) -> int:
        return len(self._packed) + len(self._played)

    def __iter__(self) -> Iterator[Step]:
        return chain(unpack_all(self._packed), self._played)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, list | PackedRecord):
            return NotImplemented
        return len(self) == len(other) and all(mine == theirs for mine, theirs in zip(self, other, strict=True))

    @overload
    def __getitem__(self, index: int) -> Step: ...

    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...

    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        numbers = range(len(self))
        if isinstance(index, slice):
            return [self[number] for number in numbers[index]]
        number = numbers[index]
        if number >= len(self._packed):
            return self._played[number - len(self._packed)]
        keyframe = keyframe_before(number)
        return self._run_from(keyframe)[number - keyframe]


def _unpack_run(packed: Sequence[PackedStep], keyframe: int) -> list[Step]:
    return list(unpack_all(packed[keyframe : keyframe + KEYFRAME_EVERY]))


Record = list[Step] | PackedRecord
