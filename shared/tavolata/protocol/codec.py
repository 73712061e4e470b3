"""Messages to bytes and back. Whatever arrives is bounded before it is believed."""

from collections.abc import Sequence
from typing import Any

import msgpack
import msgspec

from tavolata.core.errors import TavolataError
from tavolata.protocol.limits import MAX_ITEMS, MAX_REPLY_BYTES, MAX_REQUEST_BYTES, PROTOCOL_VERSIONS
from tavolata.protocol.messages import AnyReply, AnyRequest, Greeting

GREETING_QUERY = b"tavolata?".ljust(512)
"""Padded, so that a discovery reply is never larger than the query that caused it."""

encode = msgspec.msgpack.Encoder().encode


class BadMessage(TavolataError):
    """Bytes that are no message of this protocol."""


def unpack(data: bytes, most_bytes: int) -> Any:
    if len(data) > most_bytes:
        reason = f"The message has {len(data)} bytes; the limit is {most_bytes}."
        raise BadMessage("too_large", reason, most=most_bytes)
    try:
        return msgpack.unpackb(data, max_array_len=MAX_ITEMS, max_map_len=MAX_ITEMS, max_ext_len=0)
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise BadMessage("malformed", f"The message is not valid msgpack: {str(error) or 'bad format'}.") from error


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
    request: AnyRequest = convert(plain, AnyRequest)
    return request


def ref_of(plain: Any) -> int | None:
    """The ref of a request that may be wrong in every other way."""
    ref = plain.get("ref") if isinstance(plain, dict) else None
    return ref if type(ref) is int else None


def other_protocol(servers_versions: Sequence[int]) -> BadMessage:
    supported = ", ".join(map(str, servers_versions[:10]))
    reason = f"The server speaks protocol {supported} and this client does not. Install the same Tavolata on both."
    return BadMessage("protocol", reason, supported=supported)


def decode_reply(data: bytes) -> AnyReply:
    reply: AnyReply = convert(unpack(data, MAX_REPLY_BYTES), AnyReply)
    return reply


def decode_greeting(data: bytes) -> Greeting:
    greeting: Greeting = convert(unpack(data, MAX_REQUEST_BYTES), Greeting)
    return greeting
