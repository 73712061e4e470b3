"""Who is ahead, and in what."""

import math
from collections.abc import Sequence

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata_client.locale import t
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.battle import art
from tavolata_client.medioevo.campaign import wording
from tavolata_client.medioevo.campaign.panels import parts
from tavolata_client.medioevo.campaign.panels.panel import CHOSEN, TALLEST, WELL, WIDEST, Panel
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.widgets import Widgets

_COLUMNS = {
    "honour": ("honour", 160),
    "lands": ("whole-map", 130),
    "vf": ("strength", 115),
    "taxes": ("florin", 140),
    "recruits": ("light", 165),
    "order": ("hourglass", 125),
    "lt": ("technology", 105),
}
"""Each figure's icon and width."""
_NAMES, _HEADINGS = 360, 48


def ranking(view: Board, winners: Sequence[int] = ()) -> list[tuple[int, int]]:
    """Each place with its seat, the best first. Equals share a place."""
    scores = queries.scores(view)
    marks = [(seat not in winners, player.eliminated, -scores[seat]) for seat, player in enumerate(view.players)]
    return sorted((1 + sum(other < mark for other in marks), seat) for seat, mark in enumerate(marks))


class StandingsPanel(Panel):
    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        view = self.desk.view
        pitch = min(104, (TALLEST - _HEADINGS) / len(view.players))
        size = WIDEST, _HEADINGS + pitch * len(view.players)
        title, hint = t("medioevo.standings.title"), t("medioevo.standings.hint")
        body = self.frame(canvas, size, "standings", title, _ending(view), hint)
        left, y = body.left + _NAMES, body.top + 20
        for figure, (icon, width) in _COLUMNS.items():
            heading = t(f"medioevo.standings.{figure}")
            label = canvas.text(heading, (left + width / 2 + 18, y), 24, palette.GILT, face="bold", width=width - 48)
            canvas.icon(art.icon(icon), (label.left - 20, y), 34)
            left += width
        canvas.text(t("medioevo.standings.technologies"), (left + 14, y), 24, palette.GILT, "midleft", face="bold")
        for row, (place, seat) in enumerate(ranking(view, view.result.winners if view.result else ())):
            self._draw_row(
                canvas, FRect(body.left, body.top + _HEADINGS + pitch * row, body.width, pitch - 5), place, seat
            )

    def _draw_row(self, canvas: Canvas, box: FRect, place: int, seat: int) -> None:
        view, name, mine = self.desk.view, self.desk.name(seat), seat == self.desk.seat
        canvas.panel(box, CHOSEN if mine else WELL, palette.GILT if mine else None, 12)
        canvas.text(str(place), (box.left + 30, box.centery), 30, palette.CREAM, face="medioevo")
        parts.draw_player(canvas, FRect(box.left + 56, box.top, _NAMES - 56, box.height), view, seat, name)

        def explain(figure: str, cell: FRect, detail: str) -> None:
            heading, detail = t(f"medioevo.standings.{figure}"), detail or t("medioevo.standings.nothing")
            self.spot(
                canvas, (figure, seat), cell, t("medioevo.standings.note", name=name, figure=heading, detail=detail)
            )

        left = box.left + _NAMES
        for figure, (value, detail) in _figures(view, seat).items():
            cell = FRect(left, box.top, _COLUMNS[figure][1], box.height)
            size, color = (40, theme.GOLD) if figure == "honour" else (30, palette.CREAM)
            canvas.text("–" if value is None else wording.number(value), cell.center, size, color, face="bold")
            explain(figure, cell, detail)
            left = cell.right
        cell, known = FRect(left, box.top, box.right - left, box.height), view.players[seat].technologies
        parts.draw_icons(canvas, cell.inflate(-24, 0), [f"medioevo/technologies/{each}" for each in known], 52)
        explain("technologies", cell, ", ".join(wording.item_name(each) for each in known))


def _figures(view: Board, seat: int) -> dict[str, tuple[int | None, str]]:
    """By column, the value and what is said of it."""

    def summed(lines: list[queries.Line]) -> tuple[int, str]:
        return queries.total(lines), wording.breakdown(lines)

    lands = [view.lands[place] for place in queries.lands_of(view, seat)]
    vf, ashore = queries.total_vf(view, seat), sum(land.army.vf for land in lands)
    settled = sum(land.settlement > 0 for land in lands)
    captains, galleys = len(queries.captains_of(view, seat)), len(queries.galleys_of(view, seat))
    forces = t("medioevo.standings.vf_note", land=ashore, aboard=vf - ashore, captains=captains, galleys=galleys)
    known = len(view.players[seat].technologies)
    return {
        "honour": summed(queries.honour(view, seat)),
        "lands": (
            len(lands),
            t("medioevo.standings.lands_note", lands=len(lands), all=len(view.lands), settled=settled),
        ),
        "vf": (vf, forces),
        "taxes": summed(queries.income(view, seat)),
        "recruits": summed(queries.reinforcements(view, seat)),
        "order": (view.order.index(seat) + 1 if seat in view.order else None, t("medioevo.standings.order_note")),
        "lt": (queries.lt(view, seat), t("medioevo.standings.lt_note", count=known)),
    }


def _ending(view: Board) -> str:
    options = view.options
    left = max(0, math.ceil(options.minutes - view.seconds / 60))
    limits = {
        "rounds": options.rounds or CAMPAIGN.table.most_rounds,
        "target": options.target,
        "minutes": options.minutes,
    }
    ways = [t(f"medioevo.standings.by_{limit}", count=count, left=left) for limit, count in limits.items() if count]
    now = t("medioevo.standings.round", round=view.round) + " " if view.round else ""
    return now + t("medioevo.standings.ends", limits=t("medioevo.standings.or").join(ways))
