"""This panel shows the Empire cards of which one must be given up."""

from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.panels import parts
from tavolata_client.games.medioevo.campaign.panels.panel import WIDEST
from tavolata_client.games.medioevo.campaign.panels.question import QuestionPanel
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.campaign.discard import EmpireDiscardChooser
from tavolata_client.ui.widgets import Widgets


class DiscardPanel(QuestionPanel[EmpireDiscardChooser]):
    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        row = parts.offered_cards(self.prompt, self.press)
        size = max(1000, min(WIDEST, parts.card_row_width(len(row)))), parts.CARD_ROW_HEIGHT
        body = self.frame(canvas, size, "card", t("medioevo.discard.title"), self.prompt.question)
        self.draw_answers(widgets, 340)
        parts.draw_card_row(self, canvas, body, row)
