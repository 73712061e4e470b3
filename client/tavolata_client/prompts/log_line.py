"""A LogLine is one line of a match's story, as plain data that a window or a phone can show."""

from typing import NamedTuple


class LogLine(NamedTuple):
    text: str
    seat: int | None = None
    heading: bool = False
    icon: str | None = None
    """The icon is shown in place of the seat's emblem."""
