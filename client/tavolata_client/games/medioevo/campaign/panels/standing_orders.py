"""Standing orders: when the player is asked, and what his officers do in a battle when he is not."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.battle.setup import COMBAT, RETREAT
from tavolata.medioevo.campaign.answers import Standing
from tavolata.medioevo.campaign.names import PIRACY
from tavolata.medioevo.numbers import FLIGHTS
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.layout import columns
from tavolata_client.games.medioevo.campaign.panels.panel import Panel
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.ui.widgets import Widgets

_ICONS = {"command": "swords", "skirmishes": "attack", "cards": "card", "auto_trade": "route"}
"""By the field of a Standing."""
_BATTLE_ICONS = {
    "sacrifice": "light",
    "flee_below": "flee",
    "flight": "march",
    "truce_below": "truce",
    "surrender_below": "white-flag",
    "merciful": "prisoners",
    "mercy_above": "honour",
}
"""By the field of its StandingOrders."""
_WHEN_WEAK = {0: "never", 21: "weak_4", 26: "weak_3", 34: "weak_2", 50: "weak"}
_WHEN_STRONG = {100: "never", 79: "strong_4", 74: "strong_3", 66: "strong_2", 50: "strong"}
"""By the share of the VF on the field. Each is just past its ratio, so that the ratio itself counts."""
_ROW, _BATTLE_ROW, _TABS = 116, 96, 72


class StandingOrdersPanel(Panel):
    def __init__(self, table: TableContext) -> None:
        super().__init__(table)
        # The view lags behind: a change reaches the server only when the seat is next asked something.
        self._standing = table.shown.me.standing
        self._modules = set(table.view.options.modules)
        self._page = "asking"

    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        refusal = t("medioevo.orders.watching") if self.table.seat is None else None
        icons = _ICONS | ({"barbarians": "khan"} if self._modules & {COMBAT, RETREAT, PIRACY} else {})
        paged = not refusal and bool(self._modules & {COMBAT, RETREAT})
        height = max(_ROW * len(icons), _BATTLE_ROW * len(_BATTLE_ICONS) * (paged and RETREAT in self._modules))
        size = 1300 if paged else 1060, height + _TABS * paged - 12
        ask = t("combat.orders.ask") if self._page == "battle" else t("medioevo.orders.ask")
        body = self.frame(canvas, size, "king", t("medioevo.orders.title"), refusal or ask)
        if paged:
            self._draw_tabs(widgets, body.move_to(height=_TABS - 14, top=body.top))
            body = body.move(0, _TABS)
        if self._page == "battle":
            for row, order in enumerate(self._battle_orders()):
                self._draw_battle_order(widgets, _row(canvas, body, row, _BATTLE_ROW, _BATTLE_ICONS[order]), order)
            return
        for row, (order, icon) in enumerate(icons.items()):
            words = "combat" if order == "barbarians" or (order == "command" and paged) else "medioevo"
            name, note, self.notes[order] = (t(f"{words}.orders.{order}.{part}") for part in ("name", "note", "more"))
            on = getattr(self._standing, order)
            flip = partial(self._set, replace(self._standing, **{order: not on}))
            widgets.switch(order, _row(canvas, body, row, height / len(icons), icon), name, on, flip, note, refusal)

    def _draw_tabs(self, widgets: Widgets, row: FRect) -> None:
        for box, page in zip(columns(row, 2), ("asking", "battle"), strict=True):
            label, turn = t(f"combat.orders.page.{page}"), partial(setattr, self, "_page", page)
            widgets.button(("page", page), box, label, turn, primary=page == self._page)

    def _battle_orders(self) -> Iterator[str]:
        for order in _BATTLE_ICONS:
            module = COMBAT if order == "sacrifice" else RETREAT
            if module in self._modules and (order != "flight" or self._standing.battle.flee_below):
                yield order

    def _draw_battle_order(self, widgets: Widgets, box: FRect, order: str) -> None:
        value = getattr(self._standing.battle, order)
        name, note, self.notes[order] = (
            wording.rule(f"combat.orders.{order}.{part}") for part in ("name", "note", "more")
        )
        if isinstance(value, bool):
            widgets.switch(order, box, name, value, partial(self._set_battle, order, not value), note)
            return
        choices: Sequence[object]
        if order == "flight":
            choices, index, shown = list(FLIGHTS), FLIGHTS.index(value), t(f"command.{value}")
        else:
            levels = _WHEN_STRONG if order == "mercy_above" else _WHEN_WEAK
            nearest = min(levels, key=lambda share: abs(share - value))
            choices, index, shown = list(levels), list(levels).index(nearest), t(f"combat.when.{levels[nearest]}")

        def step(by: int) -> None:
            self._set_battle(order, choices[(index + by) % len(choices)])

        widgets.stepper(order, box, name, shown, step, 400, note=note)

    def _set_battle(self, order: str, value: object) -> None:
        self._set(replace(self._standing, battle=replace(self._standing.battle, **{order: value})))

    def _set(self, standing: Standing) -> None:
        self._standing = standing
        self.table.set_standing(standing)


def _row(canvas: Canvas, body: FRect, row: int, pitch: float, icon: str) -> FRect:
    """Draws the row's icon, and returns the place of its control."""
    box = FRect(body.left + 98, body.top + pitch * row, body.width - 98, pitch - 12)
    canvas.icon(art.icon(icon), (body.left + 40, box.centery), 64)
    return box
