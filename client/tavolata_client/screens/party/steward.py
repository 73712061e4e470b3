"""Looks after the table around the game, whichever screen is showing."""

from typing import TYPE_CHECKING

from tavolata_client.input.commands import Input
from tavolata_client.ui.canvas import Canvas
from tavolata_client.visit import Visit

if TYPE_CHECKING:
    from tavolata_client.app import App


class Steward:
    def __init__(self, app: "App", visit: Visit) -> None:
        self._app, self._visit = app, visit

    def update(self) -> None:
        pass

    def handle(self, given: Input) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        pass
