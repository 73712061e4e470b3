"""Messages to bytes and back. Whatever arrives is bounded before it is believed."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, get_args

import msgpack
import msgspec

from tavolata.core.errors import TavolataError
from tavolata.protocol.limits import (
    MAX_ITEMS,
    MAX_NESTING,
    MAX_NUMBER_SHOWN,
    MAX_REPLY_BYTES,
    MAX_REQUEST_BYTES,
    PROTOCOL_VERSIONS,
)
from tavolata.protocol.messages import AnyReply, AnyRequest, Greeting, LogPage, Update

GREETING_QUERY = b"tavolata?".ljust(512)
"""Padded, so that a discovery reply is never larger than the query that caused it."""

_REQUEST_TYPES = {request.__struct_config__.tag: request for request in get_args(AnyRequest)}
_REPLY_TYPES = {reply.__struct_config__.tag: reply for reply in get_args(AnyReply)}

encode = msgspec.msgpack.Encoder().encode


class BadMessage(TavolataError):
    """Bytes that are no message of this protocol."""


class UnknownReply(BadMessage):
    """A later release may send it, so a client passes it over."""


def unpack(data: bytes, most_bytes: int) -> Any:
    if len(data) > most_bytes:
        reason = f"The message has {len(data)} bytes; the limit is {most_bytes}."
        raise BadMessage("too_large", reason, most=most_bytes)
    try:
        plain = msgpack.unpackb(data, max_array_len=MAX_ITEMS, max_map_len=MAX_ITEMS, max_ext_len=0)
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise BadMessage("malformed", f"The message is not valid msgpack: {str(error) or 'bad format'}.") from error
    for depth, _ in enumerate(_levels(plain)):
        if depth > MAX_NESTING:
            raise BadMessage("too_deep", f"The message is nested more than {MAX_NESTING} deep.", most=MAX_NESTING)
    return plain


def _levels(plain: Any) -> Iterator[list[Any]]:
    """The values at each depth, from the top."""
    level = [plain]
    while level:
        yield level
        inner: list[Any] = []
        for value in level:
            if type(value) is list:
                inner += value
            elif type(value) is dict:
                inner += value.values()
        level = inner


def convert(plain: Any, into: Any) -> Any:
    """Turn plain data into a typed record, or say what is wrong with it."""
    try:
        return msgspec.convert(plain, into)
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadMessage("malformed", f"The message is malformed: {str(error)[:200]}.") from error


def decode_request(data: bytes) -> AnyRequest:
    return read_request(unpack(data, MAX_REQUEST_BYTES))


def read_request(plain: Any) -> AnyRequest:
    # The version comes first: another version's Hello may have any shape.
    if isinstance(plain, dict) and "protocol" in plain and plain["protocol"] not in PROTOCOL_VERSIONS:
        raise other_protocol(PROTOCOL_VERSIONS)
    # msgspec studies a union anew at each call, which takes longer than the converting.
    request: AnyRequest = convert(plain, _REQUEST_TYPES.get(_tag_of(plain), AnyRequest))
    return request


def _tag_of(plain: Any) -> str | None:
    tag = plain.get("type") if isinstance(plain, dict) else None
    return tag if isinstance(tag, str) else None


def ref_of(plain: Any) -> int | None:
    """The ref of a request that may be wrong in every other way."""
    ref = plain.get("ref") if isinstance(plain, dict) else None
    return ref if type(ref) is int else None


def other_protocol(servers_versions: Sequence[int]) -> BadMessage:
    supported = ", ".join(map(str, servers_versions[:10]))
    reason = f"The server speaks protocol {supported} and this client does not. Install the same Tavolata on both."
    return BadMessage("protocol", reason, supported=supported)


def decode_reply(data: bytes) -> AnyReply:
    plain = unpack(data, MAX_REPLY_BYTES)
    tag = _tag_of(plain)
    if tag is not None and tag not in _REPLY_TYPES:
        raise UnknownReply("malformed", "The message is of an unknown type.")
    reply: AnyReply = convert(plain, _REPLY_TYPES.get(tag, AnyReply))
    if isinstance(reply, Update):
        _check_numbers([reply.view, reply.decision, reply.events, reply.seconds_left])
    elif isinstance(reply, LogPage):
        _check_numbers(reply.steps)
    return reply


def _check_numbers(plain: Any) -> None:
    for level in _levels(plain):
        wild_count = any(abs(value) > MAX_NUMBER_SHOWN for value in level if type(value) is int)
        if wild_count or not all(math.isfinite(value) for value in level if type(value) is float):
            raise BadMessage("malformed", "The message holds a number that no game has.")


def decode_greeting(data: bytes) -> Greeting:
    greeting: Greeting = convert(unpack(data, MAX_REQUEST_BYTES), Greeting)
    return greeting
