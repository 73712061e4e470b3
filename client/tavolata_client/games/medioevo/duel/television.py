"""The duel on the television. Its battles and its result fill the screen already; so does its muster here."""

from pygame import FRect

from tavolata.medioevo.duel.bouts import BOUTS
from tavolata_client.base.translations import t
from tavolata_client.features.ceremony.ceremony import Ceremony
from tavolata_client.features.television.show import Show
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.duel import scoreboard
from tavolata_client.games.medioevo.duel.table import DuelTable
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas, box_at
from tavolata_client.prompts.medioevo.battle.narration import place
from tavolata_client.ui.widgets import Widgets, draw_dots

_HEADING = FRect(SAFE.left, SAFE.top + 4, 640, 72)
_TERMS = FRect(SAFE.left, SAFE.bottom - 90, SAFE.width, 90)


class DuelShow(Show, DuelTable):
    @property
    def gripping(self) -> bool:
        return self.stage is not None

    @property
    def ending(self) -> Ceremony | None:
        return self.ceremony

    def _draw_muster(self, canvas: Canvas, widgets: Widgets, names: list[str]) -> None:
        terms, field = self._terms, self._preview.field
        field.draw(canvas)
        canvas.panel(_HEADING, palette.WOOD, palette.GILT, 16, 3)
        heading = t("duel.bout", bout=terms.bout, bouts=BOUTS)
        canvas.text(heading, _HEADING.center, 52, theme.GOLD, face="medioevo", width=_HEADING.width - 40)
        scoreboard.draw_standing(canvas, names, self.view.wins)
        for side, seat in enumerate(terms.seats):
            self._draw_host(canvas, box_at((SAFE.centerx + (2 * side - 1) * 480, 720), 620, 230), seat)
        attacker, defender = (names[seat] for seat in terms.seats)
        canvas.panel(_TERMS, palette.WOOD, palette.GILT, 24, 3)
        words = t("battle.say.began", name=attacker, enemy=defender, place=place(field.setup))
        canvas.text(words, _TERMS.center, 44, palette.CREAM, face="bold", width=_TERMS.width - 60)

    def _draw_host(self, canvas: Canvas, box: FRect, seat: int) -> None:
        livery, mustering = palette.LIVERIES[palette.PLAIN[seat]], seat in self.view.waiting
        canvas.panel(box, palette.WOOD, livery.main, 24, 6)
        canvas.text(self.name(seat), (box.centerx, box.top + 58), 64, livery.bright, face="bold", width=box.width - 50)
        words = t("tv.mustering" if mustering else "tv.mustered")
        canvas.text(words, (box.centerx, box.top + 128), 40, palette.CREAM, width=box.width - 50)
        if mustering:
            draw_dots(canvas, (box.centerx, box.bottom - 40), self.ambient_time, theme.GOLD, 18)
        else:
            canvas.icon("check", (box.centerx, box.bottom - 44), 48, theme.GREEN)
