"""The protocol's version, ports and limits."""

PROTOCOL_VERSIONS = (1,)
DEFAULT_PORT = 41265
"""Greets over plain TCP and answers discovery over UDP. Play is on the port after it."""

MAX_REQUEST_BYTES = 64 << 10
MAX_FRAME_BYTES = 1 << 20
"""Past this ZeroMQ drops the peer without a word, so requests are refused politely well before."""
MAX_REPLY_BYTES = 4 << 20
MAX_ITEMS = 4096
"""In one array or map."""

ROUTING_ID_BYTES = 16
"""A connection is known by its routing id, so that must be too long to guess."""

MAX_TEXT_LENGTH = 200
MAX_REASON_LENGTH = 400
MAX_NAME_LENGTH = 20
MAX_TABLES = 256
MAX_CONNECTIONS = 1024
LOG_PAGE_STEPS = 200

PING_SECONDS = 2.0
SILENCE_SECONDS = 8.0
"""Either end takes the other for gone after hearing nothing for this long."""
