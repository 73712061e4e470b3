"""The evening's scoreboard as a screen of its own."""

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.features.ceremony.board import draw_board
from tavolata_client.features.ceremony.tally import who_leads
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.session.evening import EveningFile
from tavolata_client.session.visit import Visit
from tavolata_client.ui.dialog import Choice, ask_first
from tavolata_client.ui.page import Page
from tavolata_client.ui.widgets import Widgets
from tavolata_client.ui.window import Window

BOARD = FRect(SAFE.left, 196, SAFE.width, 760)


class Scoreboard(Page):
    def __init__(self, window: Window, evening: EveningFile, visit: Visit | None = None) -> None:
        super().__init__(window)
        self._evening, self._visit = evening, visit

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        matches = self._evening.matches
        self.draw_sky(canvas)
        self.draw_heading(canvas, t("evening.title"), who_leads(matches))
        self.draw_back(widgets)
        if matches:
            draw_board(canvas, BOARD, matches, self.skin, self.time, self.time)
            box = FRect(SAFE.right - 420, SAFE.bottom - 68, 420, 68)
            widgets.button("afresh", box, t("evening.afresh"), self._ask, icon="bin")
        else:
            canvas.icon("crown", (BOARD.centerx, BOARD.centery - 90), 240, theme.GOLD)
            at = BOARD.centerx, BOARD.centery + 70
            canvas.paragraph(t("evening.rule"), at, 1000, 36, theme.TEXT, "midtop")

    def _ask(self) -> None:
        visit = self._visit
        for_all = visit is None or visit.local
        text = t("evening.afresh_for_all" if for_all else "evening.afresh_here")
        ask_first(self.window, t("evening.afresh_title"), text, Choice("afresh", t("evening.afresh"), self._clear))

    def _clear(self) -> None:
        self._evening.start_afresh()
        if self._visit:
            self._visit.results.pass_on_clearing()
