"""This panel shows a battle that is about to begin, the cards that its defender may play, and the odds."""

from pygame import FRect

from tavolata.medioevo.battle import ATTACKER, DEFENDER
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.battle.odds_bar import OddsBar
from tavolata_client.games.medioevo.battle.preview import Preview
from tavolata_client.games.medioevo.campaign.panels import parts
from tavolata_client.games.medioevo.campaign.panels.panel import WELL, WIDEST
from tavolata_client.games.medioevo.campaign.panels.question import QuestionPanel
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.campaign.defence import DefenceChooser, odds_text
from tavolata_client.ui.widgets import Widgets

_FIELD = FRect(0, 0, 660, 660 * 9 / 16)
_BADGES_A_ROW = 5


class DefencePanel(QuestionPanel[DefenceChooser]):
    def __init__(self, table: TableContext, chooser: DefenceChooser) -> None:
        super().__init__(table, chooser)
        self._clash = chooser.clash
        self._banners = [palette.Banner("", wording.colors_of(table.view, seat)) for seat in self._clash.seats]
        self._preview = Preview(self._clash.setup, [banner.colors for banner in self._banners])
        self._bar = OddsBar()
        self._edges = [chooser.edges(side) for side in (ATTACKER, DEFENDER)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.chooser.think()
        if odds := self.chooser.odds.result:
            self._bar.show(odds)
        self._bar.update(seconds)
        self._preview.field.update(seconds)

    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        prompt, cards = self.prompt, parts.offered_cards(self.prompt, self.press)
        row_width = min(WIDEST - _FIELD.width - 40, parts.card_row_width(max(1, len(cards))))
        body = self.frame(canvas, (_FIELD.width + 40 + row_width, 612), "swords", prompt.question, *prompt.notes[:2])
        self.draw_answers(widgets, 260)
        field = _FIELD.move(body.left + 5, body.top + 5)
        self._preview.draw(canvas, field)
        odds = FRect(body.left, field.bottom + 16, field.width + 10, 50)
        self._draw_odds(canvas, odds)
        for side in (ATTACKER, DEFENDER):
            self._draw_side(canvas, FRect(body.left, odds.bottom + 12 + 82 * side, odds.width, 76), side)
            self._draw_edges(canvas, field, side)
        if cards:
            row = box_at((body.right - row_width / 2, body.centery), row_width, parts.CARD_ROW_HEIGHT)
            parts.draw_card_row(self, canvas, row, cards)

    def _draw_side(self, canvas: Canvas, box: FRect, side: int) -> None:
        seat, (strength, detail) = self._clash.seats[side], self.chooser.force(side)
        canvas.panel(box, WELL, palette.SKIN.edge, 14)
        name = "" if seat is None else self.table.name(seat)
        parts.draw_player(canvas, FRect(box.left + 10, box.top, 340, box.height), self.table.view, seat, name)
        at = box.right - 22, box.centery - 15 * bool(detail)
        canvas.text(strength, at, 30, palette.CREAM, "midright", face="bold", width=260)
        canvas.text(detail, (at[0], box.centery + 17), 24, palette.FADED, "midright", width=260)

    def _draw_edges(self, canvas: Canvas, field: FRect, side: int) -> None:
        """Draw a badge over the side's end of the field for each thing that the modules change."""
        for index, edge in enumerate(self._edges[side]):
            along = 32 + 54 * (index % _BADGES_A_ROW)
            x = field.left + along if side == ATTACKER else field.right - along
            badge = box_at((x, field.top + 32 + 54 * (index // _BADGES_A_ROW)), 50, 50)
            canvas.panel(badge, palette.WOOD, palette.GILT, 12)
            canvas.icon(art.icon(edge.icon), badge.center, 38)
            self.spot(canvas, ("edge", side, index), badge, edge.words)

    def _draw_odds(self, canvas: Canvas, box: FRect) -> None:
        self._bar.draw(canvas, box, self._banners)
        odds = self.chooser.odds.result
        self.spot(canvas, "odds", box.inflate(10, 10), odds_text(odds) if odds else "")
