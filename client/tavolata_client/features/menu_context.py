"""What the screens that lead to a table are given."""

from collections.abc import Callable
from dataclasses import dataclass

from tavolata_client.features.client_game import Games
from tavolata_client.session.evening import EveningFile
from tavolata_client.session.visit import Visit
from tavolata_client.table.visit_context import Links, VisitContext
from tavolata_client.ui.window import Window


@dataclass
class MenuContext:
    window: Window
    games: Games
    evening: EveningFile
    links: Links
    begin_visit: Callable[[Visit], None]
    visit: Visit | None = None
    """A window is on one visit at most."""

    def for_visit(self, visit: Visit) -> VisitContext:
        return VisitContext(self.window, visit, self.evening, self.links)
