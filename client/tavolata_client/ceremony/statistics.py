"""The match's figures, side by side."""

from pygame import FRect

from tavolata.core.review import Review
from tavolata_client.ceremony.pageant import PAGE, Pageant
from tavolata_client.locale import t
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.motion import ease_out

_MOST_ACROSS = 4
"""With more players than this, each has a row and not a column."""
_LABELS, _NAMES, _HEADINGS, _GAP = 410, 340, 84, 6
_COUNT_SECONDS, _FIGURE_EVERY = 1.0, 0.15


def draw_statistics(canvas: Canvas, pageant: Pageant, review: Review, age: float) -> None:
    pageant.draw_heading(canvas, t("ceremony.page.statistics"), t("ceremony.statistics"))
    lay_out = _figures_down if len(pageant.players) <= _MOST_ACROSS else _figures_across
    for index, (figure, cells) in enumerate(lay_out(canvas, pageant).items()):
        counted = ease_out((age - index * _FIGURE_EVERY) / _COUNT_SECONDS)
        for seat, cell in zip(pageant.order, cells, strict=True):
            _draw_amount(canvas, pageant, cell, review.figures[figure], seat, counted)


def _figures_down(canvas: Canvas, pageant: Pageant) -> dict[str, list[FRect]]:
    """Draws the table, and returns each figure's cells, in the order of the players."""
    across = (PAGE.width - _LABELS) / len(pageant.players)
    down = (PAGE.height - _HEADINGS) / len(pageant.figures)
    lefts = [PAGE.left + _LABELS + across * column for column in range(len(pageant.players))]
    for seat, left in zip(pageant.order, lefts, strict=True):
        pageant.draw_player(canvas, seat, FRect(left - 10, PAGE.top, across, _HEADINGS - 12))
    cells = {}
    for index, figure in enumerate(pageant.figures):
        row = FRect(PAGE.left, PAGE.top + _HEADINGS + down * index, PAGE.width, down - _GAP)
        canvas.panel(row, pageant.plate, pageant.skin.edge, 14)
        canvas.icon(pageant.icons[figure], (row.left + 42, row.centery), 48)
        at = row.left + 82, row.centery
        canvas.text(t(f"ceremony.figure.{figure}"), at, 28, anchor="midleft", face="bold", width=_LABELS - 96)
        cells[figure] = [FRect(left, row.centery - 28, across - 18, 56) for left in lefts]
    return cells


def _figures_across(canvas: Canvas, pageant: Pageant) -> dict[str, list[FRect]]:
    across, headings = (PAGE.width - _NAMES) / len(pageant.figures), _HEADINGS + 26
    down = (PAGE.height - headings) / len(pageant.players)
    rows = [
        FRect(PAGE.left, PAGE.top + headings + down * index, PAGE.width, down - _GAP)
        for index in range(len(pageant.players))
    ]
    for seat, row in zip(pageant.order, rows, strict=True):
        canvas.panel(row, pageant.plate, pageant.skin.edge, 14)
        pageant.draw_player(canvas, seat, row.move_to(width=_NAMES - 10).inflate(0, min(0, 70 - row.height)))
    cells = {}
    for index, figure in enumerate(pageant.figures):
        left, name = PAGE.left + _NAMES + across * index, t(f"ceremony.figure.{figure}")
        canvas.icon(pageant.icons[figure], (left + 24, PAGE.top + 20), 42)
        canvas.paragraph(name, (left + 4, PAGE.top + 44), across - 24, 24, face="bold")
        cells[figure] = [FRect(left, row.centery - 22, across - 12, 44) for row in rows]
    return cells


def _draw_amount(canvas: Canvas, pageant: Pageant, cell: FRect, amounts: list[int], seat: int, counted: float) -> None:
    """A number over a bar, which fills its cell for whoever has the most."""
    amount, most, color = amounts[seat], max(amounts), pageant.players[seat].color
    leads = amount == most > min(amounts) and counted == 1
    track = FRect(cell.left, cell.bottom - 10, cell.width, 10)
    canvas.fill(track, theme.mix(theme.faded(pageant.plate, 1), theme.TEXT, 0.12))
    if amount:
        length = track.width * amount / most * counted
        canvas.fill(track.move_to(width=length), color)
    y, size = (cell.top + track.top) / 2 - 1, 36 if cell.height > 50 else 28
    ink = theme.GOLD if leads else theme.TEXT
    number = canvas.text(str(round(amount * counted)), (cell.left + 4, y), size, ink, "midleft", face="bold")
    if leads:
        canvas.icon("crown", (number.right + 24, y), size - 4, theme.GOLD)
