"""A match as one byte string: a header, then the record, whose last state is the snapshot."""

import struct
import zlib
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from tavolata.core.errors import BadSave
from tavolata.core.record import PackedStep, Step, pack_all, unpack_all

MAGIC = b"TAVOLATA"
SAVE_VERSION = 1
_HEADER = struct.Struct(">8sHII")  # magic, version, body length, CRC-32 of the body


class _Body(Struct):
    game: str
    steps: list[PackedStep]


def write_save(game: str, steps: Sequence[Step]) -> bytes:
    body = msgspec.msgpack.encode(_Body(game, list(pack_all(steps))))
    return _HEADER.pack(MAGIC, SAVE_VERSION, len(body), zlib.crc32(body)) + body


def read_save(data: bytes) -> tuple[str, list[Step]]:
    if not data or not MAGIC.startswith(data[: len(MAGIC)]):
        raise BadSave("not_a_save", "This is not a Tavolata match.")
    if len(data) < _HEADER.size:
        raise BadSave("cut_off_save", "This match is cut off: even its header is incomplete.")
    _, version, length, checksum = _HEADER.unpack_from(data)
    if version > SAVE_VERSION:
        raise BadSave("newer_save", f"This match is in format {version}, from a newer Tavolata. Update to open it.")
    body = data[_HEADER.size :]
    if len(body) < length:
        raise BadSave("cut_off_save", f"This match is cut off: {length - len(body)} bytes are missing.")
    if zlib.crc32(body) != checksum:
        raise BadSave("damaged_save", "This match is damaged: its checksum is wrong.")
    try:
        save = msgspec.msgpack.decode(body, type=_Body)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadSave("damaged_save", f"This match is damaged: {error}.") from error
    if not save.steps or any(step.number != number for number, step in enumerate(save.steps)):
        raise BadSave("damaged_save", "This match is damaged: steps are missing from its record.")
    return save.game, list(unpack_all(save.steps))
