"""Choosing battle cards when attacked, with the odds that they make."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.battle import ATTACKER, DEFENDER
from tavolata.medioevo.campaign.answers import Defend
from tavolata.medioevo.campaign.attacks import with_cards
from tavolata.medioevo.campaign.decisions import ChooseDefence
from tavolata.medioevo.campaign.names import FORTIFICATIONS, EmpireCard
from tavolata_client.base.chances import percent
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.battle.odds_bar import OddsBar
from tavolata_client.games.medioevo.battle.preview import Preview
from tavolata_client.games.medioevo.campaign.modes.attack_odds import as_ordered
from tavolata_client.games.medioevo.campaign.modifier_text import edges_of
from tavolata_client.games.medioevo.campaign.panels import parts
from tavolata_client.games.medioevo.campaign.panels.panel import WELL, WIDEST, Panel, toggled
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform.canvas import Canvas, box_at
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.battle.live_odds import live_odds
from tavolata_client.ui.widgets import Widgets

_FIELD = FRect(0, 0, 660, 660 * 9 / 16)
_BADGES_A_ROW = 5


class DefencePanel(Panel):
    def __init__(self, table: TableContext, decision: ChooseDefence) -> None:
        super().__init__(table, decision)
        self._asked = decision
        self._clash = table.view.battles[decision.battle]
        self._banners = [palette.Banner("", wording.colors_of(table.view, seat)) for seat in self._clash.seats]
        self._preview = Preview(self._clash.setup, [banner.colors for banner in self._banners])
        self._bar = OddsBar()
        self._edges = [
            edges_of(table.view, self._clash.setup, side, self._clash.seats[side], station)
            for side, station in enumerate((self._clash.origin, self._clash.place))
        ]
        self._set(self.unsent(Defend(), lambda defend: set(defend.cards) <= set(decision.cards)).cards)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if odds := self._odds.work():
            self._bar.show(odds)
        self._bar.update(seconds)
        self._preview.field.update(seconds)

    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        asked, count = self._asked, len(self.cards)
        title = t("medioevo.defence.title", place=wording.place_name(asked.place))
        row_width = min(WIDEST - _FIELD.width - 40, parts.card_row_width(max(1, len(asked.cards))))
        size = _FIELD.width + 40 + row_width, 612
        ask = t("medioevo.defence.ask", count=asked.most)
        body = self.frame(canvas, size, "swords", title, ask, t("medioevo.defence.hint"))
        label = t("medioevo.defence.confirm", count=count) if count else t("medioevo.defence.none")
        self.ask_to_confirm(widgets, label, Defend(self.cards), 260)
        field = _FIELD.move(body.left + 5, body.top + 5)
        self._preview.draw(canvas, field)
        odds = FRect(body.left, field.bottom + 16, field.width + 10, 50)
        self._draw_odds(canvas, odds)
        for side in (ATTACKER, DEFENDER):
            self._draw_side(canvas, FRect(body.left, odds.bottom + 12 + 82 * side, odds.width, 76), side)
            self._draw_edges(canvas, field, side)
        if asked.cards:
            row = box_at((body.right - row_width / 2, body.centery), row_width, parts.CARD_ROW_HEIGHT)
            parts.draw_card_row(self, canvas, row, [self._offered(card) for card in asked.cards])

    def _draw_side(self, canvas: Canvas, box: FRect, side: int) -> None:
        seat, setup = self._clash.seats[side], self._clash.setup
        canvas.panel(box, WELL, palette.SKIN.edge, 14)
        name = "" if seat is None else self.table.name(seat)
        parts.draw_player(canvas, FRect(box.left + 10, box.top, 340, box.height), self.table.view, seat, name)
        if side == ATTACKER:
            engines = setup.attacker.engines.size
            detail = t("medioevo.log.engines", count=engines) if engines and setup.assault else ""
        elif walls := setup.fortification:
            detail = t("medioevo.defence.walls", walls=wording.item_name(FORTIFICATIONS[walls - 1]), bonus=walls)
        else:
            detail = t(f"battle.ground.{setup.ground}")
        key = "medioevo.defence.attacks" if side == ATTACKER else "medioevo.defence.defends"
        at = box.right - 22, box.centery - 15 * bool(detail)
        canvas.text(t(key, vf=setup.sides[side].army.vf), at, 30, palette.CREAM, "midright", face="bold", width=260)
        canvas.text(detail, (at[0], box.centery + 17), 24, palette.FADED, "midright", width=260)

    def _draw_edges(self, canvas: Canvas, field: FRect, side: int) -> None:
        """A badge over the side's end of the field for each thing that the modules change, explained on focus."""
        for index, edge in enumerate(edge for edge in self._edges[side] if edge.counts):
            along = 32 + 54 * (index % _BADGES_A_ROW)
            x = field.left + along if side == ATTACKER else field.right - along
            badge = box_at((x, field.top + 32 + 54 * (index // _BADGES_A_ROW)), 50, 50)
            canvas.panel(badge, palette.WOOD, palette.GILT, 12)
            canvas.icon(art.icon(edge.icon), badge.center, 38)
            self.spot(canvas, ("edge", side, index), badge, edge.words)

    def _draw_odds(self, canvas: Canvas, box: FRect) -> None:
        self._bar.draw(canvas, box, self._banners)
        note = ""
        if odds := self._odds.result:
            attacker, defender, night = map(percent, (odds.attacker_wins, odds.defender_wins, odds.nightfall))
            note = t("medioevo.defence.odds", attacker=attacker, defender=defender, night=night)
        self.spot(canvas, "odds", box.inflate(10, 10), note)

    def _offered(self, card: EmpireCard) -> parts.OfferedCard:
        chosen, most = card in self.cards, self._asked.most
        refusal = t("error.too_many_cards", most=most) if not chosen and len(self.cards) == most else None
        tag = t("medioevo.hand.take_back" if chosen else "medioevo.hand.play")
        return parts.OfferedCard(card, tag, chosen, partial(self._set, toggled(self.cards, card)), refusal)

    def _set(self, cards: tuple[EmpireCard, ...]) -> None:
        setup = self._clash.setup
        self.cards = cards
        self._odds = live_odds(replace(setup, defender=with_cards(as_ordered(self.table.view, setup.defender), cards)))
