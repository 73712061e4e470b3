import msgpack
import pytest

from tavolata.protocol import messages
from tavolata.protocol.codec import GREETING_QUERY, BadMessage, decode_reply, decode_request, encode
from tavolata.protocol.limits import MAX_ITEMS, MAX_REQUEST_BYTES, MAX_TEXT_LENGTH


def test_a_message_is_a_map_with_a_type():
    request = messages.Sit("Zoë", ref=3)
    assert msgpack.unpackb(encode(request)) == {"type": "sit", "name": "Zoë", "seat": None, "ref": 3}
    assert decode_request(encode(request)) == request


def test_unknown_fields_are_passed_over():
    assert decode_reply(encode({"type": "done", "ref": 1, "novelty": True})) == messages.Done(1)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xc1",
        b"\x91" * 60000,
        b"\xdd\xff\xff\xff\xff",
        b"\xa2\xff\xfe",
        encode({"type": "ping"}) + b"\0",
        encode({1: 2}),
        encode({"type": "enter"}),
        encode({"type": "enter", "table": -1}),
        encode({"type": "enter", "table": True}),
        encode({"type": "pong"}),
        encode({"type": "sit", "name": "x" * (MAX_TEXT_LENGTH + 1)}),
        encode({"type": "hello", "protocol": 1, "token": "short"}),
        encode({"type": "set_options", "options": {"many": [0] * (MAX_ITEMS + 1)}}),
    ],
    ids=lambda data: data[:24].hex(),
)
def test_what_is_no_request_is_malformed(data):
    with pytest.raises(BadMessage) as raised:
        decode_request(data)
    assert raised.value.code == "malformed"


def test_size_is_checked_first():
    with pytest.raises(BadMessage) as raised:
        decode_request(b"\xc1" * (MAX_REQUEST_BYTES + 1))
    assert (raised.value.code, raised.value.details) == ("too_large", {"most": MAX_REQUEST_BYTES})


def test_a_refusal_becomes_an_error_whatever_its_details_are_called():
    error = messages.Refused(1, "odd", "Odd.", {"code": 1, "self": 2}).as_error()
    assert (error.code, str(error), error.details) == ("odd", "Odd.", {"code": 1, "self": 2})


def test_the_longest_greeting_is_no_larger_than_its_query():
    greeting = messages.Greeting("x" * MAX_TEXT_LENGTH, [1], "k" * 40, 65534, 65535, password=True)
    assert len(encode(greeting)) <= len(GREETING_QUERY)
