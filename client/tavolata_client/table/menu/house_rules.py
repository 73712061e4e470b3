"""The turn timer, and what happens when someone drops out."""

from functools import partial

from pygame import FRect

from tavolata.protocol.messages import TableInfo
from tavolata.protocol.party import SetHouseRules
from tavolata_client.base.translations import t
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.stepping import step_along
from tavolata_client.prompts.table.house_rules import TIMERS, on_the_clock
from tavolata_client.session.visit import Visit
from tavolata_client.table.menu.sheet import Sheet
from tavolata_client.ui.widgets import Widgets
from tavolata_client.ui.window import Window

ROW = 96


def draw_house_rules(window: Window, visit: Visit, table: TableInfo, widgets: Widgets, box: FRect) -> None:
    """Two rows, from the top of `box`."""

    def change(timer: int, stand_in: bool) -> None:
        if visit.at and visit.at.host:
            visit.send(SetHouseRules(timer, stand_in))
        else:
            window.refuse(t("lobby.host_only"))

    def step_timer(step: int) -> None:
        timer = step_along(TIMERS, table.timer, step)
        # After the longest comes none, so that Select alone can switch it off.
        change(0 if timer == table.timer else timer, table.stand_in)

    row = FRect(box.left, box.top, box.width, ROW - 10)
    shown = on_the_clock(table.timer) if table.timer else t("lobby.none")
    widgets.stepper("timer", row, t("party.rules.timer"), shown, step_timer, 120, note=t("party.rules.timer_note"))
    note = t("party.rules.stand_in_on" if table.stand_in else "party.rules.stand_in_off")
    flip = partial(change, table.timer, not table.stand_in)
    widgets.switch("stand_in", row.move(0, ROW), t("party.rules.stand_in"), table.stand_in, flip, note)


class HouseRules(Sheet):
    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        body = self.draw_frame(canvas, (760, 2 * ROW + 84), t("party.rules.title"), t("party.rules.later"))
        draw_house_rules(self.window, self.visit, self.at.table, widgets, body)
        done = FRect(body.right - 260, body.bottom - 68, 260, 68)
        widgets.button("close", done, t("common.done"), self.back, primary=True)
