"""This panel shows the offers that envoys have brought, beside the table of the realms."""

from pygame import FRect

from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.panels.controls import PromptControls
from tavolata_client.games.medioevo.campaign.panels.diplomacy_board import draw_board, draw_realms, draw_tabs
from tavolata_client.games.medioevo.campaign.panels.panel import TALLEST
from tavolata_client.games.medioevo.campaign.panels.question import QuestionPanel
from tavolata_client.games.medioevo.campaign.panels.realm_rows import RealmRows
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.campaign.diplomacy_wording import OfferTerm, terms_of
from tavolata_client.prompts.medioevo.campaign.offers import OffersChooser
from tavolata_client.ui.widgets import Widgets

_OFFER, _TERM = 96, 84


class OffersPanel(QuestionPanel[OffersChooser]):
    page = "pacts"

    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        letters = {offer.sender: list(terms_of(offer)) for offer in self.chooser.decision.offers}
        heights: list[float] = [_OFFER + _TERM * len(terms) + 32 for terms in letters.values()]
        in_full = sum(heights) <= TALLEST
        if not in_full:
            heights = [min(_OFFER, TALLEST / len(letters))] * len(letters)
        realms, side = draw_board(self, canvas, self.prompt.question, sum(heights))
        self.draw_answers(widgets, 230)
        controls, top = PromptControls(self, widgets, self.prompt, self.press), side.top
        for sender, option, height in zip(letters, self.prompt.in_group("offers"), heights, strict=True):
            row = FRect(side.left + 60, top, side.width - 60, min(height, _OFFER) - 6)
            canvas.icon(option.picture, (side.left + 26, row.centery), 54)
            controls.row(row, option, key=("offer", sender))
            if in_full:
                _draw_letter(canvas, FRect(side.left, top + _OFFER, side.width, height - _OFFER - 16), letters[sender])
            top += height
        draw_realms(self, canvas, realms, RealmRows({}, None, set(letters)))
        draw_tabs(self, widgets)


def _draw_letter(canvas: Canvas, box: FRect, terms: list[OfferTerm]) -> None:
    canvas.panel(box, palette.PARCHMENT, palette.GILT, 10, 3)
    for row, term in enumerate(terms):
        left, y = box.left + 88, box.top + 8 + _TERM * (row + 0.5)
        canvas.icon(art.icon(term.icon), (box.left + 46, y), 60)
        canvas.text(term.name, (left, y - 17), 30, palette.SEPIA, "midleft", face="bold")
        canvas.text(term.meaning, (left, y + 18), 24, palette.SEPIA, "midleft", width=box.width - 100)
