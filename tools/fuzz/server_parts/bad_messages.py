"""Makes bad messages: values drawn from the wire's own types, and then spoiled."""

import copy
import math
import random
from typing import Any

import msgpack
from msgspec import inspect

from tavolata.protocol.limits import MAX_ITEMS, MAX_NESTING, MAX_REQUEST_BYTES

NUMBERS = (0, 1, 2, 3, 9, -1, 255, 99_999, 2**31 - 1, 2**31, -(2**63), 2**64 - 1)
TEXTS = ("", " ", "galaxy", "duel", "medioevo", "random", "\0", "\u200b", "{0}", "%s", "é" * 199, "x" * 201, "../..")
ODDITIES = (None, True, 0.5, math.nan, math.inf, b"", b"\xff", [], {}, [[]], [None], {"kind": None}, *NUMBERS, *TEXTS)


class Garbler:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.words: list[str] = []
        """Names from the match at hand, so that an answer gets past the first checks."""

    def drawn(self, info: inspect.Type) -> Any:
        """A value of the right shape, with no thought for its sense."""
        chance = self.chance
        match info:
            case inspect.StructType():
                fields = [field for field in info.fields if field.required or chance.random() < 0.5]
                tag = {info.tag_field: info.tag} if info.tag_field else {}
                return tag | {field.encode_name: self.drawn(field.type) for field in fields}
            case inspect.UnionType():
                return self.drawn(chance.choice(info.types))
            case inspect.CollectionType():
                return [self.drawn(info.item_type) for _ in range(chance.randrange(4))]
            case inspect.TupleType():
                return [self.drawn(item) for item in info.item_types]
            case inspect.DictType():
                return {str(self.drawn(info.key_type)): self.drawn(info.value_type) for _ in range(chance.randrange(3))}
            case inspect.LiteralType():
                return chance.choice(info.values)
            case inspect.BoolType():
                return chance.random() < 0.5
            case inspect.IntType():
                return chance.choice(NUMBERS[:4] if chance.random() < 0.6 else NUMBERS)
            case inspect.StrType():
                return chance.choice(self.words if self.words and chance.random() < 0.7 else TEXTS)
            case inspect.BytesType():
                return chance.randbytes(chance.randrange(1, 64))
            case inspect.NoneType():
                return None
        return copy.deepcopy(chance.choice(ODDITIES))

    def spoiled(self, plain: Any) -> Any:
        """A copy with one thing wrong, somewhere inside."""
        chance = self.chance
        if not (isinstance(plain, dict | list) and plain) or chance.random() < 0.1:
            if type(plain) in (int, str) and chance.random() < 0.7:
                return self.drawn(inspect.IntType() if type(plain) is int else inspect.StrType())
            return copy.deepcopy(chance.choice(ODDITIES))
        plain = plain.copy()
        key = chance.choice(list(plain) if isinstance(plain, dict) else range(len(plain)))
        how = chance.random()
        if how < 0.1:
            del plain[key]
        elif how < 0.2 and isinstance(plain, list):
            plain += [plain[key]] * chance.choice((1, 1, 50))
        else:
            plain[key] = self.spoiled(plain[key])
        return plain

    def mangled(self, data: bytes) -> bytes:
        """Bytes that are cut, flipped, too many, too deep or too long."""
        chance = self.chance
        at = chance.randrange(len(data))
        if chance.random() < 0.02:
            return data.ljust(MAX_REQUEST_BYTES + chance.randrange(1, 100_000))
        return chance.choice(
            (
                data[:at],
                data + data,
                data[:at] + chance.randbytes(1) + data[at + 1 :],
                chance.randbytes(at),
                b"\x91" * chance.choice((MAX_NESTING + 1, 900, 20_000)) + data,
                b"\xdc\x10\x00" * chance.choice((1, 30, 2000)),
                data[:at] + chance.choice((b"\xdb", b"\xdd", b"\xdf", b"\xc9")) + b"\xff" * 4,
                msgpack.packb([0] * (MAX_ITEMS + 1)),
            )
        )


def words_in(plain: Any) -> set[str]:
    if isinstance(plain, dict):
        return {*plain, *words_in(list(plain.values()))}
    if isinstance(plain, list):
        return {word for item in plain for word in words_in(item)}
    return {plain} if isinstance(plain, str) else set()
