"""A page of wide rows, five at a time."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.platform.canvas import SAFE
from tavolata_client.platform.input.commands import Input, Scroll
from tavolata_client.ui.page import Page
from tavolata_client.ui.widgets import Widgets

T = TypeVar("T")
ROW_HEIGHT = 132
_ON_A_PAGE = 5


class PagedList(Page):
    _page = 0
    _pages = 1

    def handle(self, given: Input) -> None:
        if isinstance(given, Scroll) and given.lines:
            self._page = max(0, min(self._pages - 1, self._page + (1 if given.lines > 0 else -1)))
        else:
            super().handle(given)

    def rows(self, items: Sequence[T]) -> Iterator[tuple[FRect, T]]:
        self._pages = max(1, -(-len(items) // _ON_A_PAGE))
        self._page = min(self._page, self._pages - 1)
        for row, item in enumerate(items[self._page * _ON_A_PAGE :][:_ON_A_PAGE]):
            yield FRect(SAFE.left, 215 + (ROW_HEIGHT + 14) * row, SAFE.width, ROW_HEIGHT), item

    def draw_pager(self, widgets: Widgets, items: int) -> None:
        if items > _ON_A_PAGE:
            box = FRect(SAFE.right - 420, SAFE.top + 60, 420, 68)
            widgets.stepper("page", box, t("tables.page"), f"{self._page + 1} / {self._pages}", self._turn, 170)

    def _turn(self, by: int) -> None:
        self._page = (self._page + by) % self._pages
