"""What the screens of one visit to a server are given."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from tavolata_client.platform.canvas import Canvas, Point
from tavolata_client.session.evening import EveningFile
from tavolata_client.session.seat import SeatSession
from tavolata_client.session.visit import Visit
from tavolata_client.table.couch.couch import Couch
from tavolata_client.ui.window import Window


class ShownTable(Protocol):
    """The menus, the chat and the pads know this much of a game's table."""

    begun: bool
    session: SeatSession

    @property
    def is_asked(self) -> bool: ...

    def draw_badge(self, canvas: Canvas, seat: int, at: Point, size: float, alpha: float = 1.0) -> None: ...

    def open_menu(self) -> None: ...


class Links(NamedTuple):
    """A table reaches the layers above it only through these."""

    open_settings: Callable[[], None]
    open_reference: Callable[[str | None], None]
    """The argument is the game at whose book the reference opens."""
    open_hosting: Callable[[Visit], None]
    invite_phones: Callable[[Visit], None]
    watch_replay: Callable[[int], None]
    end_visit: Callable[[bool], None]
    """The argument says whether this window's server goes on for the others."""


@dataclass
class VisitContext:
    window: Window
    visit: Visit
    evening: EveningFile
    links: Links
    tables: Mapping[int | None, ShownTable] = field(default_factory=dict)
    """The match's tables are kept by seat. None's is a spectator's, or the common one of a shared screen."""

    def __post_init__(self) -> None:
        self.couch = Couch(self.window, self.visit)
