"""Messages to bytes and back. Whatever arrives is bounded before it is believed."""

from typing import Any

import msgpack
import msgspec

from tavolata.core.errors import TavolataError
from tavolata.protocol.limits import MAX_ITEMS, MAX_REPLY_BYTES, MAX_REQUEST_BYTES
from tavolata.protocol.messages import AnyReply, AnyRequest, Greeting

GREETING_QUERY = b"tavolata?".ljust(512)
"""Padded, so that a discovery reply is never larger than the query that caused it."""

encode = msgspec.msgpack.Encoder().encode


class BadMessage(TavolataError):
    """Bytes that are no message of this protocol."""


def unpack(data: bytes, most_bytes: int) -> Any:
    if len(data) > most_bytes:
        raise BadMessage("too_large", f"The message has {len(data)} bytes; the limit is {most_bytes}.")
    try:
        return msgpack.unpackb(data, max_array_len=MAX_ITEMS, max_map_len=MAX_ITEMS, max_ext_len=0)
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise BadMessage("malformed", f"The message is not valid msgpack: {error or 'bad format'}.") from error


def convert(plain: Any, into: Any) -> Any:
    """Turn plain data into a typed record, or say what is wrong with it."""
    try:
        return msgspec.convert(plain, into)
    except (msgspec.ValidationError, RecursionError) as error:
        raise BadMessage("malformed", f"The message is malformed: {str(error)[:200]}.") from error


def decode_request(data: bytes) -> AnyRequest:
    request: AnyRequest = convert(unpack(data, MAX_REQUEST_BYTES), AnyRequest)
    return request


def decode_reply(data: bytes) -> AnyReply:
    reply: AnyReply = convert(unpack(data, MAX_REPLY_BYTES), AnyReply)
    return reply


def decode_greeting(data: bytes) -> Greeting:
    greeting: Greeting = convert(unpack(data, MAX_REQUEST_BYTES), Greeting)
    return greeting
