"""What a game tells the client about itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from tavolata.protocol import messages as wire
from tavolata_client.screens.open_table import OpenTable
from tavolata_client.screens.screen import Screen
from tavolata_client.ui.text import Face
from tavolata_client.ui.theme import Skin
from tavolata_client.ui.widgets import Widgets
from tavolata_client.visit import Visit

if TYPE_CHECKING:
    from tavolata_client.app import App
    from tavolata_client.learning.lesson import Lesson
    from tavolata_client.reference.book import Book
    from tavolata_client.screens.sharing.table import SharedScene
    from tavolata_client.television.show import Show


@dataclass(frozen=True)
class ClientGame:
    id: str
    scene: Callable[["App", Visit, wire.TableInfo, int | None], "SharedScene"]
    options: Mapping[str, Sequence[int]]
    """The options that the lobby offers, each with its choices; one that has none is a switch."""
    backdrop: str
    face: Face
    music: str
    skin: Skin = Screen.skin
    lobby: Callable[[OpenTable, Widgets], None] | None = None
    """Draws the lobby's seats and options, for a game that needs more than the plain ones."""
    opening: Mapping[str, Any] = field(default_factory=dict)
    """The options with which a table opens, when it is opened from a screen."""
    lesson: "type[Lesson[Any]] | None" = None
    """The guided first game."""
    show: "type[Show] | None" = None
    """How the television shows a match. Without it, the television passes the game's matches over."""
    book: "Callable[[], Book] | None" = None
    """Writes the game's part of the reference. Two games may share one."""
    prepare: Callable[[], None] = lambda: None
    """Begins its slow pictures backstage, while the first screen shows."""
