"""Module 6: waiting in exile, and choosing where to start again."""

from collections import Counter

from tavolata.medioevo.atlas import TERRITORIES
from tavolata.medioevo.campaign.answers import Return
from tavolata.medioevo.campaign.decisions import ChooseReturn
from tavolata.medioevo.campaign.modules.comeback import check_return, new_start
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.refusals import refusal_of
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import listed, t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.games.medioevo.campaign.map.map_view import MapView, PlaceHighlight
from tavolata_client.games.medioevo.campaign.map.miniatures import miniature, pieces_in
from tavolata_client.games.medioevo.campaign.modes.mode import OPEN, Mode, ModeButton, passage
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.wording import colors_of, place_name, refusal_text, rule
from tavolata_client.ui.dialog import Choice, Dialog
from tavolata_client.ui.widgets import Widgets

_TAKEN = (40, 220, 110)
_PIECES_A_ROW = 6


class ExileMode(Mode):
    def draw_panel(self, widgets: Widgets, rows: Rows) -> None:
        widgets.canvas.icon("medioevo/icons/return", rows.take(90).center, 84)
        passage(widgets.canvas, rows, rule("comeback.exile"), palette.CREAM)


class ReturnMode(Mode):
    def __init__(self, table: TableContext, map_view: MapView) -> None:
        assert isinstance(table.decision, ChooseReturn)
        self._asked = table.decision
        self._offered = [*self._asked.lands, *(place for kingdom in self._asked.kingdoms for place in kingdom)]
        self.choice = Return()
        self._start: View | None = None
        super().__init__(table, map_view)
        map_view.camera.frame(self._offered)

    def refresh(self) -> None:
        taken, capital = self.choice.territories, self.choice.capital
        self.marks = {place: PlaceHighlight(OPEN, f"+{ADVANCED.comeback.vf}") for place in self._offered}
        self.marks |= {
            place: PlaceHighlight(_TAKEN, t("comeback.capital") if place == capital else "") for place in taken
        }
        self._start = new_start(self.table.view, self.choice) if taken else None

    def restore(self) -> None:
        choice = self.table.session.recall(Return)
        if choice and not refusal_of(check_return, self._asked, choice):
            self.choice = choice
            self.refresh()

    def keep(self) -> None:
        self.table.session.keep(self.choice)

    def prompt(self) -> str:
        if self._asked.lands:
            return t("comeback.ask_lands", most=self._asked.most, taken=len(self.choice.territories))
        return t("comeback.ask_capital" if self._start else "comeback.ask_kingdom")

    def pick(self, place: str) -> None:
        taken = self.choice.territories
        if kingdom := next((kingdom for kingdom in self._asked.kingdoms if place in kingdom), None):
            self._take(kingdom, place if place in taken else None)
        elif place in taken:
            self._take(tuple(other for other in taken if other != place), self.choice.capital)
        elif refused := refusal_of(check_return, self._asked, Return((*taken, place), place)):
            self.table.window.refuse(refusal_text(refused))
        else:
            self._take((*taken, place), self.choice.capital)
        super().pick(place)

    def entry(self) -> str | None:
        complete = len(self.choice.territories) >= self._asked.most
        return "capital" if complete and self.map.selected in self.choice.territories else None

    def buttons(self) -> list[ModeButton]:
        refused = refusal_of(check_return, self._asked, self.choice)
        refusal = refusal_text(refused) if refused else None if self._start else t("comeback.pick_first")
        return [
            ModeButton("confirm", t("comeback.confirm"), lambda: self.table.session.answer(self.choice), refusal),
            ModeButton("stay_out", t("comeback.stay_out"), self._ask_to_stay_out),
        ]

    def draw_panel(self, widgets: Widgets, rows: Rows) -> None:
        canvas = widgets.canvas
        if self._start is None:
            passage(canvas, rows, t(f"comeback.case_{self._asked.case}", most=self._asked.most), palette.CREAM)
            passage(canvas, rows, rule("comeback.terms"))
            return
        passage(canvas, rows, listed([place_name(place) for place in self.choice.territories]), palette.CREAM)
        box = rows.take()
        widgets.stepper("capital", box, "", place_name(str(self.choice.capital)), self._next_capital, 280)
        canvas.icon("medioevo/icons/capital", (box.left + 36, box.centery), 42)
        self._draw_start(canvas, rows, self._start)

    def _draw_start(self, canvas: Canvas, rows: Rows, start: View) -> None:
        passage(canvas, rows, t("comeback.receive"), theme.GOLD)
        standing = sum(start.lands[place].army.vf for place in self.choice.territories)
        figures = {
            "strength": t("table.vf", vf=standing + start.players[start.mine].in_hand),
            "florin": t("comeback.florins", florins=start.me.florins),
        }
        for box, (icon, words) in zip(rows.split(2, 44), figures.items(), strict=True):
            canvas.icon(f"medioevo/icons/{icon}", (box.left + 26, box.centery), 42)
            canvas.text(words, (box.left + 54, box.centery), 30, anchor="midleft", face="bold")
        before = Counter(piece for sea in start.seas for piece in pieces_in(self.table.view, sea))
        after = [piece for place in (*self.choice.territories, *start.seas) for piece in pieces_in(start, place)]
        mine = [piece for piece in (Counter(after) - before).elements() if piece[1] == colors_of(start, start.mine)]
        for first in range(0, len(mine), _PIECES_A_ROW):
            for box, piece in zip(rows.split(_PIECES_A_ROW, 60), mine[first:], strict=False):
                canvas.image(miniature(piece, canvas.px(60)), box.center)
        passage(canvas, rows, t("comeback.kept"))

    def _take(self, places: tuple[str, ...], capital: str | None) -> None:
        if capital not in places:
            capital = max(places, key=lambda place: TERRITORIES[place].centre is not None, default=None)
        self.choice = Return(places, capital)

    def _next_capital(self, step: int) -> None:
        taken = self.choice.territories
        capital = taken[(taken.index(str(self.choice.capital)) + step) % len(taken)]
        self._take(taken, capital)
        self.go_to(capital)

    def _ask_to_stay_out(self) -> None:
        choices = [
            Choice("cancel", t("comeback.choose_on")),
            Choice("for_good", t("comeback.stay_out"), lambda: self.table.session.answer(Return())),
        ]
        self.table.window.screens.push(Dialog(self.table.window, t("comeback.sure"), t("comeback.for_good"), choices))
