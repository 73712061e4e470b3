"""Asks who is at the window, when this machine holds a seat that may be somebody else's."""

from functools import partial

from tavolata_client.base.translations import listed, t
from tavolata_client.features.client_game import Games
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas, box_at
from tavolata_client.platform.input.commands import Input
from tavolata_client.table.menu.questions import DEAF_SECONDS
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.page import Page
from tavolata_client.ui.widgets import Widgets

_MOST_IN_A_COLUMN = 5
_ROW, _COLUMN = 92, 780


class WhoseSeat(Page):
    def __init__(self, context: VisitContext, games: Games) -> None:
        super().__init__(context.window)
        self._links, self._games = context.links, games
        self._visit, self._holders = context.visit, context.visit.doubts
        # One press too many must not open anybody's hand.
        self.focus.id = "someone_else"

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        self.draw_sky(canvas)
        columns = -(-len(self._holders) // _MOST_IN_A_COLUMN)
        rows, width = -(-len(self._holders) // columns), min(_COLUMN, (SAFE.width - 60) / columns)
        box = box_at((SAFE.centerx, 490), max(1100, width * columns + 60), 390 + _ROW * rows)
        canvas.panel(box, radius=28)
        canvas.text(t("whose.title"), (box.centerx, box.top + 76), 56, face="galaxy", width=1000)
        text = t("whose.text", count=len(self._holders))
        canvas.paragraph(text, (box.centerx, box.top + 130), 1000, 30, theme.SOFT, "midtop")
        for index, holder in enumerate(self._holders):
            names, game = holder.seat.names or [t("whose.unnamed")], holder.seat.game
            key = "player", names[0]
            label = t("whose.i_am", count=len(names), names=listed(names))
            label += f"  ·  {t(f'{game}.name')}" if game in self._games else ""
            at = box.centerx + width * (index // rows - (columns - 1) / 2), box.top + 280 + _ROW * (index % rows)
            taken = any(one.seat.names[:1] == names[:1] for one in self._holders[:index])
            press = partial(self._visit.identify, holder)
            widgets.button((*key, index) if taken else key, box_at(at, width - 20, 76), label, press, icon="person")
        other = box_at((box.centerx, box.bottom - 84), _COLUMN - 20, 76)
        widgets.button("someone_else", other, t("whose.someone_else"), partial(self._visit.identify, None))
        self.draw_back(widgets)

    def handle(self, given: Input) -> None:
        if self.time >= DEAF_SECONDS:
            super().handle(given)

    def back(self) -> None:
        self._links.end_visit(False)
