"""Tells a press that is meant to hurry the table from one that is meant to answer."""

import math

from tavolata_client.platform.input.commands import Click, Input

_DRUMMING_SECONDS = 0.35
_DRUMMING_REACH = 20


class MashGuard:
    """The same press again and again to hurry the table. It must not run on into the question that follows."""

    def __init__(self) -> None:
        self._press: Input | None = None
        self._time = 0.0

    def overruns(self, press: Input, time: float, *, asked: bool) -> bool:
        """True if this press, made while something is `asked`, only continues a run that began before."""
        continues = time - self._time < _DRUMMING_SECONDS and self._repeats(press)
        self._press, self._time = press if continues or not asked else None, time
        return continues and asked

    def _repeats(self, press: Input) -> bool:
        if isinstance(press, Click) and isinstance(self._press, Click):
            return math.dist(press.position, self._press.position) < _DRUMMING_REACH
        return press == self._press
