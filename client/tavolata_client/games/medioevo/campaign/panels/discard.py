"""Giving up an Empire card."""

from functools import partial

from tavolata.medioevo.campaign.answers import Discard
from tavolata.medioevo.campaign.decisions import DiscardCard
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.panels import parts
from tavolata_client.games.medioevo.campaign.panels.panel import WIDEST, Panel
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.ui.widgets import Widgets


class DiscardPanel(Panel):
    def __init__(self, table: TableContext, decision: DiscardCard) -> None:
        super().__init__(table, decision)
        self._cards, self._drawn = decision.cards, decision.drawn
        most_copies = max(decision.cards, key=table.view.me.hand.count)
        discard = self.unsent(Discard(most_copies), lambda discard: discard.card in decision.cards)
        self._chosen = decision.cards.index(discard.card)

    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        card = self._cards[self._chosen]
        size = max(1000, min(WIDEST, parts.card_row_width(len(self._cards)))), parts.CARD_ROW_HEIGHT
        ask = wording.rule("medioevo.discard.drawn" if self._drawn else "medioevo.discard.full")
        body = self.frame(canvas, size, "card", t("medioevo.discard.title"), ask)
        self.ask_to_confirm(widgets, t("medioevo.discard.confirm", card=wording.card_name(card)), Discard(card), 340)
        parts.draw_card_row(self, canvas, body, [self._offered(index) for index in range(len(self._cards))])

    def _offered(self, index: int) -> parts.OfferedCard:
        chosen = index == self._chosen
        tag = t("medioevo.discard.chosen" if chosen else "medioevo.discard.choose")
        return parts.OfferedCard(self._cards[index], tag, chosen, partial(self._choose, index))

    def _choose(self, index: int) -> None:
        self._chosen = index
