"""What is shown when the server's news cannot be: it says so, and offers to ask again or to leave."""

import logging
from typing import TYPE_CHECKING

from tavolata.protocol import messages as wire
from tavolata_client.locale import t
from tavolata_client.screens.dialog import ask_before_closing
from tavolata_client.screens.page import Page
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas, box_at
from tavolata_client.ui.widgets import Widgets
from tavolata_client.visit import Visit

if TYPE_CHECKING:
    from tavolata_client.app import App

_X = SAFE.centerx
_LONGEST_CAUSE = 110

log = logging.getLogger(__name__)


class Nonsense(Page):
    def __init__(self, app: "App", visit: Visit, fault: Exception) -> None:
        super().__init__(app)
        log.error("What the server sent could not be shown.", exc_info=fault)
        self._visit = visit
        self._cause = f"{type(fault).__name__}: {fault}"[:_LONGEST_CAUSE]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # The link lives on, so that the seat stays connected; a sync replaces whatever comes meanwhile.
        if self._visit.link:
            self._visit.link.poll()

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        self.draw_sky(canvas)
        canvas.panel(box_at((_X, 540), 1240, 720), radius=28)
        canvas.icon("unplugged", (_X, 280), 110, theme.RED)
        canvas.text(t("limits.nonsense.title"), (_X, 395), 52, face="galaxy", width=1140)
        canvas.paragraph(t("limits.nonsense.text"), (_X, 460), 1100, 30, theme.SOFT, "midtop")
        canvas.text(self._cause, (_X, 630), 24, theme.GOLD, width=1140)
        widgets.button("again", box_at((_X, 725), 520, 76), t("connect.retry"), self._ask_again, primary=True)
        widgets.button("leave", box_at((_X, 820), 520, 76), t("limits.nonsense.leave"), self.back)

    def back(self) -> None:
        ask_before_closing(self.app)

    def _ask_again(self) -> None:
        visit = self._visit
        visit.updates.clear()
        visit.refusals.clear()
        visit.send(wire.Enter(visit.at.table.id) if visit.at else wire.Leave())
        visit.at = visit.tables = None
        self.app.resume_visit()
