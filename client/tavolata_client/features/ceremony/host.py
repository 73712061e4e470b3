"""A CeremonyHost is the screen on which a ceremony is held: a game's table, or its show on the television."""

from typing import Protocol

from tavolata_client.session.match import MatchSession
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.focus import Focus
from tavolata_client.ui.motion import Counters
from tavolata_client.ui.window import Window


class CeremonyHost(Protocol):
    window: Window
    context: VisitContext
    counters: Counters
    time: float

    @property
    def ambient_time(self) -> float: ...

    @property
    def focus(self) -> Focus: ...

    @property
    def session(self) -> MatchSession: ...
