"""Module 10 in diplomacy: paying a pirate fleet to sail elsewhere."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.campaign.answers import Bribe
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.modules.pirates import least_bribe, pirate_course, pirate_destinations
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.panels import parts
from tavolata_client.games.medioevo.campaign.panels.envoy_draft import EnvoyDraft
from tavolata_client.games.medioevo.campaign.panels.panel import Panel
from tavolata_client.games.medioevo.campaign.panels.sea_chart import SeaChart
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.ui.widgets import Widgets

_ROW, _AMOUNT, _THREAT = 72, 190, (176, 30, 26)


def fleets_for_hire(view: Board) -> list[str]:
    """The zones of those that have somewhere to go."""
    return [sea for sea in view.pirates if pirate_destinations(view, sea)]


class Bribery:
    def __init__(self, panel: Panel, dispatch: EnvoyDraft) -> None:
        self._panel, self._table, self._dispatch = panel, panel.table, dispatch
        self._fleets = fleets_for_hire(panel.table.view)
        self.sea = self._fleets[0]
        self._charted: tuple[float, SeaChart] | None = None
        """With the window's scale. No land changes hands while envoys are instructed."""

    def draw(self, canvas: Canvas, widgets: Widgets, roster_box: FRect, side: FRect) -> None:
        self._draw_orders(canvas, widgets, side)
        if self._charted is None or self._charted[0] != canvas.scale:
            self._charted = canvas.scale, SeaChart(canvas, roster_box, self._table.view)
        self._draw_chart(canvas, self._charted[1])

    @property
    def _bribe(self) -> Bribe | None:
        return next((each for each in self._dispatch.envoys.bribes if each.sea == self.sea), None)

    def _draw_orders(self, canvas: Canvas, widgets: Widgets, box: FRect) -> None:
        view, bribe, notes = self._table.view, self._bribe, self._panel.notes
        least, row = least_bribe(view, self.sea), FRect(box.left, box.top, box.width, _ROW)
        name = wording.place_name(self.sea)
        if len(self._fleets) > 1:
            widgets.stepper("fleet", row, t("medioevo.bribe.fleet"), name, self._step_fleet, 380)
            notes["fleet"] = t("medioevo.bribe.other_fleets", count=len(self._fleets))
        else:
            canvas.text(name, row.center, 38, palette.CREAM, face="medioevo", width=row.width)
        about = FRect(box.left, row.bottom + 12, box.width, box.height - 2 * _ROW - _AMOUNT - 36)
        _draw_fleet(canvas, about, view, self.sea)
        row.top = about.bottom + 12
        goal = wording.place_name(bribe.to) if bribe else t("medioevo.bribe.none")
        widgets.stepper("course", row, t("medioevo.bribe.send"), goal, self._step_goal, 380)
        amount = FRect(box.left, row.bottom + 12, box.width, _AMOUNT)
        if bribe:
            label, most = t("medioevo.bribe.amount"), self._dispatch.purse + bribe.florins
            parts.draw_florins(widgets, amount, label, bribe.florins, most, self._pay)
        else:
            parts.draw_notice(canvas, amount, "bribe", t("medioevo.bribe.pick", least=least))

    def _draw_chart(self, canvas: Canvas, chart: SeaChart) -> None:
        view, bribe = self._table.view, self._bribe
        chart.draw_ground(canvas)
        bribed = {each.sea: each.to for each in self._dispatch.envoys.bribes}
        for sea in view.pirates:
            path = pirate_destinations(view, sea)[bribed[sea]] if sea in bribed else pirate_course(view, sea)
            chart.draw_course(canvas, path, theme.GOLD if sea in bribed else _THREAT)
        chart.draw_ships(canvas)
        for sea in view.pirates:
            pin = chart.draw_pin(canvas, sea, "pirates", lit=sea == self.sea)
            if sea in self._fleets:
                self._panel.spot(canvas, ("fleet", sea), pin, _threat(view, sea), partial(self._choose_fleet, sea))
        for to in pirate_destinations(view, self.sea):
            chosen = bribe is not None and bribe.to == to
            pin = chart.draw_pin(canvas, to, "bribe" if chosen else "sail", lit=chosen)
            note = t("medioevo.bribe.take_back" if chosen else "medioevo.bribe.there", sea=wording.place_name(to))
            self._panel.spot(canvas, ("course", to), pin, note, partial(self._send, None if chosen else to))

    def _choose_fleet(self, sea: str) -> None:
        self.sea = sea

    def _step_fleet(self, change: int) -> None:
        self.sea = self._fleets[(self._fleets.index(self.sea) + change) % len(self._fleets)]

    def _step_goal(self, change: int) -> None:
        goals = [None, *pirate_destinations(self._table.view, self.sea)]
        self._send(goals[(goals.index(self._bribe.to if self._bribe else None) + change) % len(goals)])

    def _send(self, to: str | None) -> None:
        florins = self._bribe.florins if self._bribe else least_bribe(self._table.view, self.sea)
        self._offer(Bribe(self.sea, to, florins) if to else None)

    def _pay(self, florins: int) -> None:
        """A step that would go under their price stops at it; from there, the rules say why it cannot."""
        assert self._bribe
        least = least_bribe(self._table.view, self.sea)
        self._offer(replace(self._bribe, florins=max(florins, least) if self._bribe.florins > least else florins))

    def _offer(self, bribe: Bribe | None) -> None:
        others = tuple(each for each in self._dispatch.envoys.bribes if each.sea != self.sea)
        self._dispatch.amend(replace(self._dispatch.envoys, bribes=(*others, bribe) if bribe else others))


def _threat(view: Board, sea: str) -> str:
    goal, galleys = pirate_course(view, sea)[-1], t("medioevo.bribe.galleys", count=view.pirates[sea].galleys)
    return t(
        "medioevo.bribe.stays" if goal == sea else "medioevo.bribe.hunts", galleys=galleys, sea=wording.place_name(goal)
    )


def _draw_fleet(canvas: Canvas, box: FRect, view: Board, sea: str) -> None:
    canvas.panel(box, palette.PARCHMENT, palette.GILT, 12, 3)
    galleys = view.pirates[sea].galleys
    for index in range(galleys):
        canvas.icon("medioevo/icons/pirates", (box.centerx + 124 * (index - (galleys - 1) / 2), box.top + 80), 116)
    width = box.width - 48
    top = canvas.paragraph(
        _threat(view, sea), (box.centerx, box.top + 152), width, 28, palette.SEPIA, "midtop", face="bold"
    )
    canvas.paragraph(t("medioevo.bribe.terms"), (box.centerx, top + 14), width, 26, palette.SEPIA, "midtop")
