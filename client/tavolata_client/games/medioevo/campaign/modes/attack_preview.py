"""The card over the map that compares the two sides of an attack, where modules give more to weigh than VF."""

from pygame import FRect

from tavolata.medioevo.battle import ATTACKER, DEFENDER, Odds, Setup, fighting_vf
from tavolata.medioevo.battle.setup import COMBAT, SIDES
from tavolata.medioevo.campaign.answers import Attack
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import PIECES
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.battle.odds_bar import OddsBar
from tavolata_client.games.medioevo.campaign.layout import VIEWPORT
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.campaign.modifier_text import edges_of
from tavolata_client.prompts.medioevo.wording import colors_of, shield_of
from tavolata_client.ui.focus import Target
from tavolata_client.ui.widgets import Widgets

_HEAD, _LINE, _FOOT, _MARGIN = 62, 33, 66, 16
_PAST_THE_BADGES = 26
_UNDER_THE_BAR = 44
"""The modules' figures hang this far below the top bar."""


def expectation(odds: Odds | None) -> str:
    if odds is None:
        return t("builder.reckoning")
    return t("combat.sampled" if odds.samples else "table.expected", losses=odds.attacker_losses, error=odds.error)


class AttackPreview:
    def __init__(self, view: View, order: Attack, setup: Setup) -> None:
        self._view, self._setup = view, setup
        self._seats = view.seat, view.lands[order.target].owner
        stations = view.captains[order.captain].at, order.target
        self.edges = [edges_of(view, setup, side, self._seats[side], stations[side]) for side in SIDES]

    def draw(self, widgets: Widgets, bar: OddsBar, odds: Odds | None, *, high: bool) -> None:
        """`high` puts it at the top of the map, to leave a battle in the lower half in sight."""
        canvas, height = widgets.canvas, _HEAD + _LINE * max(map(len, self.edges)) + _FOOT
        top = VIEWPORT.top + _UNDER_THE_BAR if high else VIEWPORT.bottom - height
        card = FRect(VIEWPORT.left + _PAST_THE_BADGES, top, VIEWPORT.width - _PAST_THE_BADGES, height)
        widgets.focus.cover(card)
        widgets.focus.add(Target("briefing", card, backing=True))
        canvas.panel(card, palette.WOOD, palette.GILT, 18, 3)
        canvas.fill(FRect(card.centerx - 1, card.top + 12, 2, height - _FOOT - 12), palette.GILT)
        width = card.width / 2 - 2 * _MARGIN
        for side, left in ((ATTACKER, card.left), (DEFENDER, card.centerx)):
            self._draw_side(canvas, FRect(left + _MARGIN, card.top, width, height), side)
        foot = FRect(card.left + _MARGIN, card.bottom - _FOOT + 8, width, 46)
        bar.draw(canvas, foot, [palette.Banner("", colors_of(self._view, seat)) for seat in self._seats])
        canvas.text(expectation(odds), (card.centerx + _MARGIN, foot.centery), 24, theme.GOLD, "midleft", width=width)

    def _draw_side(self, canvas: Canvas, box: FRect, side: int) -> None:
        army, y = self._setup.sides[side].army, box.top + 34
        fighting = fighting_vf(self._setup, army)
        strength = t("table.vf" if fighting == army.vf else "combat.fights_as", vf=army.vf, fighting=fighting)
        canvas.icon(shield_of(self._view, self._seats[side]), (box.left + 18, y), 40)
        x = box.right
        for piece in PIECES if COMBAT in self._setup.modules else ():
            if count := army.count(piece):
                x = canvas.text(str(count), (x, y), 26, palette.CREAM, "midright", face="bold").left
                x = canvas.icon(art.icon(piece), (x - 19, y), 36).left - 8
        canvas.text(strength, (box.left + 44, y), 28, theme.TEXT, "midleft", face="bold", width=x - box.left - 48)
        for row, edge in enumerate(self.edges[side]):
            y, ink = box.top + _HEAD + _LINE * (row + 0.5), palette.CREAM if edge.counts else palette.FADED
            canvas.icon(art.icon(edge.icon), (box.left + 18, y), 30, alpha=1 if edge.counts else 0.5)
            canvas.text(edge.words, (box.left + 44, y), 24, ink, "midleft", width=box.width - 44)
