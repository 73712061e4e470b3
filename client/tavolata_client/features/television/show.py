"""What the television asks of a game."""

from typing import Any

from tavolata_client.features.ceremony.ceremony import Ceremony
from tavolata_client.table.screen import TableScreen
from tavolata_client.ui.widgets import Widgets


class Show(TableScreen):
    """A match with no seat and no furniture. It is sent no input."""

    @property
    def gripping(self) -> bool:
        """Something is on that the television must not cut away from."""
        return False

    @property
    def ending(self) -> Ceremony | None:
        raise NotImplementedError

    @property
    def ended(self) -> bool:
        """The result is on screen."""
        return self.ending is not None


class NoWidgets(Widgets):
    """Lets a seat's drawing be used as it is, without the buttons that nobody is there to press."""

    def button(self, *args: Any, **kwargs: Any) -> None:
        pass

    def shortcut(self, *args: Any, **kwargs: Any) -> None:
        pass
