"""The round summary, and how to read a card."""

from pygame import FRect

from tavolata.galaxy.actions import ACTIONS, PHASE_OF
from tavolata.galaxy.cards import SALE_PRICES, Row
from tavolata_client.galaxy import palette
from tavolata_client.galaxy.cards.faces import action_picture, face
from tavolata_client.galaxy.cards.wording import cards_text, good_name
from tavolata_client.input.commands import Command, Input
from tavolata_client.locale import t
from tavolata_client.screens.screen import Screen
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas
from tavolata_client.ui.widgets import Widgets

_ROWS: tuple[Row, ...] = ("explore", "develop", "settle", "consume", "produce")
_EXAMPLES = {
    "development": "public-works",
    "production": "gem-world",
    "windfall": "asteroid-belt",
    "military": "rebel-base",
}
_SIDE = SAFE.left + 1170


class RoundSummary(Screen):
    overlay = True

    def handle(self, given: Input) -> None:
        super().handle(Command.BACK if given is Command.HELP else given)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        canvas.dim(0.6)
        canvas.panel(SAFE, theme.faded(theme.SOLID, 1), radius=28)
        left = SAFE.left + 40
        canvas.text(t("galaxy.summary.title"), (left, SAFE.top + 50), 48, anchor="midleft", face="galaxy")
        canvas.paragraph(t("galaxy.summary.start"), (left, SAFE.top + 88), 1080, 26, theme.SOFT)
        for index, row in enumerate(_ROWS):
            self._draw_phase(canvas, row, FRect(left, SAFE.top + 168 + 138 * index, 1080, 126))
        canvas.paragraph(t("galaxy.summary.end"), (left, SAFE.top + 866), 1080, 26, theme.SOFT)
        for index, (kind, card) in enumerate(_EXAMPLES.items()):
            top = SAFE.top + 36 + 152 * index
            canvas.image(face(card, 100, canvas.scale), (_SIDE, top), "topleft")
            canvas.paragraph(t(f"galaxy.summary.{kind}"), (_SIDE + 120, top + 6), 440, 24)
        canvas.text(t("galaxy.summary.prices"), (_SIDE, SAFE.top + 672), 28, theme.GOLD, "midleft", face="bold")
        for index, (good, price) in enumerate(SALE_PRICES.items()):
            x, y = _SIDE + 22 + 285 * (index % 2), SAFE.top + 730 + 60 * (index // 2)
            canvas.icon(good, (x, y), 44)
            canvas.text(f"{good_name(good)}: {cards_text(price)}", (x + 32, y), 24, anchor="midleft", width=220)
        widgets.button(
            "close", FRect(SAFE.right - 340, SAFE.bottom - 104, 300, 68), t("common.close"), self.back, primary=True
        )

    def _draw_phase(self, canvas: Canvas, row: Row, box: FRect) -> None:
        action = next(action for action in ACTIONS if PHASE_OF[action] == row)
        canvas.image(action_picture(action, 190, box.height, canvas.scale, True), box.topleft, "topleft")
        tag = FRect(box.left + 7, box.top + 7, 42, 34)
        canvas.panel(tag, palette.ROW_COLORS[row], None, 8)
        canvas.text(palette.NUMERALS[row], tag.center, 26, theme.INK, face="bold")
        name = t(f"galaxy.phase.{row}")
        canvas.text(name, (box.left + 95, box.bottom - 26), 28, face="bold", width=174, shadow=True)
        below = canvas.paragraph(
            t(f"galaxy.action.{action}.everyone"), (box.left + 212, box.top + 2), box.width - 212, 24
        )
        canvas.paragraph(t(f"galaxy.summary.bonus_{row}"), (box.left + 212, below + 2), box.width - 212, 24, theme.GOLD)
