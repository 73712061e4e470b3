"""The sealed bid for going first."""

from tavolata.medioevo.campaign.answers import Bid
from tavolata.medioevo.campaign.decisions import PlaceBid
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.panels.panel import Panel
from tavolata_client.games.medioevo.campaign.panels.parts import FLORIN_STEPS, draw_florins
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform.canvas import Canvas
from tavolata_client.ui.widgets import Widgets


class BidPanel(Panel):
    def __init__(self, table: TableContext, decision: PlaceBid) -> None:
        super().__init__(table, decision)
        self._most = decision.most
        self.florins = self.unsent(Bid(), lambda bid: 0 <= bid.florins <= decision.most).florins

    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        title, ask, hint = t("medioevo.bid.title"), t("medioevo.bid.ask"), t("medioevo.bid.hint")
        body = self.frame(canvas, (1060, 220), "hourglass", title, ask, hint)
        label = t("medioevo.bid.confirm", count=self.florins) if self.florins else t("medioevo.bid.nothing")
        self.ask_to_confirm(widgets, label, Bid(self.florins), 260)
        draw_florins(widgets, body, t("medioevo.bid.amount"), self.florins, self._most, self._set)
        if self.florins:
            left = t("medioevo.bid.left", count=self._most - self.florins)
            self.notes |= dict.fromkeys(("confirm", *(("florins", step) for step in FLORIN_STEPS)), left)

    def _set(self, florins: int) -> None:
        self.florins = florins
