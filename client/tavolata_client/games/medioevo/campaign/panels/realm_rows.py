"""The diplomacy panels' tables share these rows, one for each realm."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.modules.retreat import prisoners_held
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.panels import parts
from tavolata_client.games.medioevo.campaign.panels.panel import CHOSEN, TALLEST, WELL, Panel
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.campaign.diplomacy_wording import about_realm
from tavolata_client.ui.widgets import Callback

_NAMES, _HEADINGS, _TALLEST_ROW, _LEGEND_ROW, _MOST_COLUMNS = 290, 48, 96, 78, 4


class Column(NamedTuple):
    icon: str
    name: str
    note: str
    share: float
    """The column takes this share of the table's width."""


class RealmRows(NamedTuple):
    """The rows of `picks` can be pressed. Those `marked` bear an envoy's seal."""

    picks: Mapping[int, Callback]
    picked: int | None
    marked: Set[int]


def roll_height(view: Board) -> float:
    """The height includes the legend, if there is room for it."""
    rows = _HEADINGS + _TALLEST_ROW * len(queries.survivors(view))
    whole = rows + 12 + _LEGEND_ROW * _MOST_COLUMNS
    return whole if whole <= TALLEST else min(TALLEST, rows)


def draw_roll(
    panel: Panel, canvas: Canvas, box: FRect, roll: RealmRows, columns: Sequence[Column]
) -> dict[int, list[FRect]]:
    """Return each seat's cells, to be filled."""
    view, mine = panel.table.view, panel.table.seat
    seats = sorted(queries.survivors(view), key=lambda seat: (seat != mine, not queries.same_side(view, seat, mine)))
    pitch = min(_TALLEST_ROW, (box.height - _HEADINGS) / len(seats))
    widths = [(box.width - _NAMES) * column.share for column in columns]
    lefts = [box.left + _NAMES + sum(widths[:index]) for index in range(len(columns))]
    for column, left, width in zip(columns, lefts, widths, strict=True):
        canvas.icon(art.icon(column.icon), (left + 26, box.top + 20), 36)
        canvas.text(column.name, (left + 50, box.top + 20), 24, palette.GILT, "midleft", face="bold", width=width - 56)
    cells = {}
    for row, seat in enumerate(seats):
        line = FRect(box.left, box.top + _HEADINGS + pitch * row, box.width, pitch - 5)
        canvas.panel(line, WELL, palette.GILT if seat == mine else None, 12)
        _draw_plate(panel, canvas, FRect(line.topleft, (_NAMES - 6, line.height)), roll, seat)
        cells[seat] = [FRect(left, line.top, width, line.height) for left, width in zip(lefts, widths, strict=True)]
    top = box.top + _HEADINGS + pitch * len(seats) + 12
    if box.bottom - top >= _LEGEND_ROW * len(columns) - 1:
        _draw_legend(canvas, FRect(box.left, top, box.width, box.bottom - top), columns)
    return cells


def draw_shields(canvas: Canvas, box: FRect, view: Board, counts: Mapping[int, int], pitch: float = 66) -> bool:
    """Draw a shield for each seat, with its number if there is room, and say whether there is."""
    roomy = len(counts) * pitch <= box.width - 8
    if not counts:
        canvas.text("–", (box.left + 26, box.centery), 26, palette.FADED)
    elif roomy:
        for index, (seat, count) in enumerate(counts.items()):
            left = box.left + 6 + pitch * index
            canvas.icon(wording.shield_of(view, seat), (left + 22, box.centery), 46)
            canvas.text(str(count), (left + 45, box.centery + 6), 26, palette.CREAM, "midleft", face="bold")
    else:
        parts.draw_icons(canvas, box.inflate(-12, 0), [wording.shield_of(view, seat) for seat in counts], 46)
    return roomy


def names_at(table: TableContext) -> list[str]:
    return [table.name(seat) for seat in range(len(table.view.players))]


def _draw_plate(panel: Panel, canvas: Canvas, plate: FRect, roll: RealmRows, seat: int) -> None:
    view, mine = panel.table.view, panel.table.seat
    if seat in roll.picks:
        lit = seat == roll.picked
        canvas.panel(plate, CHOSEN if lit else palette.SKIN.glass, theme.GOLD if lit else palette.SKIN.edge, 12, 3)
    seals = {
        "diplomacy": seat in roll.marked,
        "alliance": mine is not None and seat in queries.allies(view, mine),
        "prisoners": mine is not None and (prisoners_held(view, mine, seat) or prisoners_held(view, seat, mine)),
    }
    icon = next((icon for icon, borne in seals.items() if borne), None)
    named = FRect(plate.left + 4, plate.top, plate.width - 4 - 36 * bool(icon), plate.height)
    parts.draw_player(canvas, named, view, seat, panel.table.name(seat))
    if icon:
        canvas.icon(art.icon(icon), (plate.right - 26, plate.centery), 40)
    panel.spot(canvas, ("seat", seat), plate, about_realm(view, names_at(panel.table), seat), roll.picks.get(seat))


def _draw_legend(canvas: Canvas, box: FRect, columns: Sequence[Column]) -> None:
    pitch = box.height / len(columns)
    for row, column in enumerate(columns):
        left, y = box.left + 86, box.top + pitch * (row + 0.5)
        canvas.icon(art.icon(column.icon), (box.left + 44, y), 58)
        canvas.text(column.name, (left, y - 16), 26, palette.GILT, "midleft", face="bold")
        canvas.text(column.note, (left, y + 16), 25, palette.CREAM, "midleft", width=box.width - 96)
