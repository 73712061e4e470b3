"""A Coach watches over a table that is a lesson. The lessons, a layer above, provide it."""

from typing import Literal, Protocol

from tavolata import Event

Hold = Literal["events", "everything"]


class Coach(Protocol):
    @property
    def hold(self) -> Hold | None:
        """The hold says what waits while the pupil reads: the next events, or all motion."""

    @property
    def teaching(self) -> bool: ...

    @property
    def lecturing(self) -> bool: ...

    def notice(self, event: Event) -> None: ...

    def ask_to_stop(self) -> None: ...

    def start_real_game(self) -> None: ...
