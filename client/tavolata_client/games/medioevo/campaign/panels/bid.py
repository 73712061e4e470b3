"""This panel shows the sealed bid for going first."""

from tavolata_client.games.medioevo.campaign.panels.controls import PromptControls
from tavolata_client.games.medioevo.campaign.panels.question import QuestionPanel
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.campaign.bid import BidChooser
from tavolata_client.ui.widgets import Widgets


class BidPanel(QuestionPanel[BidChooser]):
    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        prompt = self.prompt
        body = self.frame(canvas, (1060, 220), "hourglass", prompt.question, *prompt.notes)
        self.draw_answers(widgets, 260)
        PromptControls(self, widgets, prompt, self.press).florins(body, *prompt.counters)
