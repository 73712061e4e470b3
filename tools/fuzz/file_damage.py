"""Ways to damage an exported match, from a flipped bit to a state that decodes and makes no sense."""

import random
import struct
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgpack
from msgspec.structs import replace

from tavolata.core.record import MAX_RECORD_BYTES, MAX_STATE_BYTES, PackedStep, Step, keyframe_before, pack
from tavolata.core.saves import MAGIC, MAX_SAVE_BYTES, MAX_STEPS, Save, decode_save, encode_save, inflate, seal

_HEADER_BYTES = len(seal(b""))
_NUMBERS = (0, 1, -1, 2, 3, 7, 11, 99, -99, 1000, 49_999, 1 << 31, 1 << 62, -(1 << 62))
_ODDITIES = (None, True, "", "nowhere", "\0", "x" * 5000, b"\xff", [], {}, [[]], 0.5, float("nan"), float("inf"))
_BOMB_ONE_IN = 250


class Original(NamedTuple):
    data: bytes
    save: Save
    record: Sequence[Step]

    @classmethod
    def of(cls, data: bytes) -> "Original":
        save = decode_save(data)
        return cls(data, save, inflate(save))


class Damaged(NamedTuple):
    how: str
    data: bytes
    step: int = 0
    """Where a replay will meet the damage."""


def damage(original: Original, chance: random.Random) -> Damaged:
    if chance.randrange(_BOMB_ONE_IN) == 0:
        return Damaged("bomb", bomb(original.save, chance.choice(BOMBS)))
    return chance.choice(_WAYS)(original, chance)


BOMBS = ("one state", "many states", "many steps", "many lists", "deep lists", "huge file")


def bomb(save: Save, kind: str) -> bytes:
    if kind == "huge file":
        return seal(bytes(MAX_SAVE_BYTES))
    if kind == "many steps":
        return encode_save(replace(save, steps=[PackedStep(0, None, b"", b"", b"")] * (10 * MAX_STEPS)))
    count = 1 + MAX_RECORD_BYTES // MAX_STATE_BYTES if kind == "many states" else 1
    return encode_save(
        replace(save, steps=[PackedStep(number, None, b"", b"\x90", _frame(kind)) for number in range(count)])
    )


@cache
def _frame(kind: str) -> bytes:
    if kind == "one state":
        deflate = zlib.compressobj(1)
        return b"".join(deflate.compress(bytes(1 << 20)) for _ in range(64)) + deflate.flush()
    items = MAX_STATE_BYTES - 100
    states = {
        "many states": bytes(MAX_STATE_BYTES),
        "many lists": b"\x81\xa1x\xdd" + struct.pack(">I", items) + b"\x90" * items,
        "deep lists": b"\x81\xa1x" + b"\x91" * items + b"\x90",
    }
    return zlib.compress(states[kind])


def _scramble(data: bytes, chance: random.Random) -> bytes:
    at, length = chance.randrange(len(data)), chance.choice((1, 1, 2, 8, 300))
    # Most of a file is deflated states; what describes them is at either end.
    at = chance.choice((at, at, at % 60, len(data) - 1 - at % 120)) % len(data)
    return chance.choice(
        (
            data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :],
            data[:at] + chance.randbytes(length) + data[at + length :],
            data[:at] + bytes(length) + data[at + length :],
            data[:at] + chance.randbytes(length) + data[at:],
            data[:at] + data[at + length :],
            data[:at],
        )
    )


def _bytes(original: Original, chance: random.Random) -> Damaged:
    if chance.randrange(10) == 0:
        version = struct.pack(">H", chance.choice((0, 2, 256, 65535)))
        return Damaged("bytes", MAGIC + version + original.data[len(MAGIC) + 2 :])
    return Damaged("bytes", _scramble(original.data, chance))


def _resealed(original: Original, chance: random.Random) -> Damaged:
    return Damaged("bytes, checksum repaired", seal(_scramble(original.data[_HEADER_BYTES:], chance)))


def _body(original: Original, chance: random.Random) -> Damaged:
    body = msgpack.unpackb(original.data[_HEADER_BYTES:])
    field = chance.choice(("game", "steps", "players", "players", "began"))
    if field == "game":
        body["game"] = chance.choice(("galaxy", "medioevo", "duel", "chess", "../x", 3))
    else:
        body[field] = _twisted(body.get(field), chance)
    return Damaged("names and steps", seal(msgpack.packb(body)))


def _state(original: Original, chance: random.Random) -> Damaged:
    step = chance.choice((original.record[-1], original.record[-1], chance.choice(original.record)))
    return _with("state", original, step._replace(state=_twist_packed(step.state, chance)))


def _events(original: Original, chance: random.Random) -> Damaged:
    step = chance.choice([step for step in original.record if len(step.events) > 1])
    return _with("events", original, step._replace(events=_twist_packed(step.events, chance)))


def _with(how: str, original: Original, changed: Step) -> Damaged:
    """The next state was deflated against this one, so it is packed again too."""
    number, record, steps = changed.number, original.record, list(original.save.steps)
    steps[number] = pack(changed, record[number - 1].state)
    if number + 1 < len(record) and keyframe_before(number + 1) != number + 1:
        steps[number + 1] = pack(record[number + 1], changed.state)
    return Damaged(how, encode_save(replace(original.save, steps=steps)), number)


def _twist_packed(data: bytes, chance: random.Random) -> bytes:
    packed: bytes = msgpack.packb(_twisted(msgpack.unpackb(data, strict_map_key=False), chance))
    return packed


def _twisted(value: Any, chance: random.Random) -> Any:
    """With one thing in it changed, most often to another of the same type, so that it still decodes."""
    if isinstance(value, dict | list) and value:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if chance.randrange(6):
            value[key] = _twisted(value[key], chance)
        elif isinstance(value, list) and chance.randrange(2):
            value += [value[key]] * chance.choice((1, 1, 30))
        else:
            del value[key]
        return value
    if chance.randrange(5) == 0:
        return chance.choice(_ODDITIES)
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        return chance.choice(("", "nowhere", value[:-1], "old-earth", "settle", "over", "\u200b", "{0}"))
    return [chance.choice(_NUMBERS)] if isinstance(value, list) else chance.choice(_NUMBERS)


_WAYS: tuple[Callable[[Original, random.Random], Damaged], ...] = (
    *(_bytes, _resealed, _state) * 2,
    _body,
    _events,
)
