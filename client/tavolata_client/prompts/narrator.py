"""A Narrator puts one match into words for one seat: its log, its hints and its recaps."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from tavolata_client.prompts.hint import Hint
from tavolata_client.prompts.log_line import LogLine


class Narrator:
    """A narrator speaks the language in use, so a process with several seats asks inside `Translator.in_use`."""

    def __init__(self, name: Callable[[int], str]) -> None:
        self.name = name

    def log_line(self, event: Any, view: Any) -> LogLine | None:
        """Tell an event, if it is worth a line. Events must come in their order."""
        raise NotImplementedError

    def hint(self, view: Any, decision: Any, answer: Any) -> Hint:
        raise NotImplementedError

    def recap(self, events: Sequence[Any], view: Any, seat: int) -> Iterable[str]:
        """Say what a seat did in these events, which led to `view`, for a player who was away from it."""
        raise NotImplementedError

    def secret_recap(self, view: Any) -> Iterable[str]:
        """Say what the view's seat has chosen that no event has told yet."""
        return ()
