"""This panel shows pacts and enmities, and a Spy's report, while the seat has no envoys to send or to hear."""

from pygame import FRect

from tavolata.medioevo.campaign.state import SpyReport
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign import cards
from tavolata_client.games.medioevo.campaign.panels.diplomacy_board import draw_board, draw_realms, draw_tabs
from tavolata_client.games.medioevo.campaign.panels.panel import TALLEST, WELL, Panel
from tavolata_client.games.medioevo.campaign.panels.realm_rows import RealmRows, names_at
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.campaign.diplomacy_wording import spy_report
from tavolata_client.ui.widgets import Widgets


class DiplomacyPanel(Panel):
    page = "pacts"

    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        view, report = self.table.view, self.table.view.me.report
        height = 0 if report is None else TALLEST if len(report.hand) > 3 else 470
        realms, side = draw_board(self, canvas, wording.rule("medioevo.diplomacy.look"), height)
        awaited = {offer.to for offer in view.offers if offer.sender == self.table.seat}
        draw_realms(self, canvas, realms, RealmRows({}, None, awaited))
        self.notes |= {("seat", seat): t("medioevo.diplomacy.awaited", name=self.table.name(seat)) for seat in awaited}
        if report:
            self._draw_report(canvas, side, report)
        draw_tabs(self, widgets)

    def _draw_report(self, canvas: Canvas, box: FRect, report: SpyReport) -> None:
        canvas.panel(box, WELL, None, 12)
        inside, words = box.inflate(-40, -32), spy_report(self.table.view, names_at(self.table))
        canvas.text(t("medioevo.diplomacy.report"), inside.topleft, 32, palette.GILT, "topleft", face="medioevo")
        top = canvas.paragraph(words, (inside.left, inside.top + 50), inside.width, 26, palette.CREAM) + 12
        rows = (len(report.hand) + 2) // 3
        width = min(186, (inside.bottom - top) / max(1, rows) / cards.ASPECT - 8)
        for index, card in enumerate(report.hand):
            at = inside.left + (width + 10) * (index % 3), top + (width * cards.ASPECT + 10) * (index // 3)
            face = canvas.image(cards.empire_face(card, width, canvas.scale), at, "topleft")
            note = f"{wording.card_name(card)}: {wording.card_text(card)}"
            self.spot(canvas, ("seen", index), face.inflate(8, 8), note)
