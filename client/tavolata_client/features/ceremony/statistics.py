"""The match's figures, side by side."""

from pygame import FRect

from tavolata.core.review import Review
from tavolata_client.base.translations import t
from tavolata_client.features.ceremony.spec import PAGE, CeremonySpec
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.ui.motion import ease_out

_MOST_ACROSS = 4
"""With more players than this, each has a row and not a column."""
_LABELS, _NAMES, _HEADINGS, _GAP = 410, 340, 84, 6
_COUNT_SECONDS, _FIGURE_EVERY = 1.0, 0.15


def draw_statistics(canvas: Canvas, spec: CeremonySpec, review: Review, age: float) -> None:
    spec.draw_heading(canvas, t("ceremony.page.statistics"), t("ceremony.statistics"))
    lay_out = _figures_down if len(spec.players) <= _MOST_ACROSS else _figures_across
    for index, (figure, cells) in enumerate(lay_out(canvas, spec).items()):
        counted = ease_out((age - index * _FIGURE_EVERY) / _COUNT_SECONDS)
        for seat, cell in zip(spec.order, cells, strict=True):
            _draw_amount(canvas, spec, cell, review.figures[figure], seat, counted)


def _figures_down(canvas: Canvas, spec: CeremonySpec) -> dict[str, list[FRect]]:
    """Draws the table, and returns each figure's cells, in the order of the players."""
    across = (PAGE.width - _LABELS) / len(spec.players)
    down = (PAGE.height - _HEADINGS) / len(spec.figures)
    lefts = [PAGE.left + _LABELS + across * column for column in range(len(spec.players))]
    for seat, left in zip(spec.order, lefts, strict=True):
        spec.draw_player(canvas, seat, FRect(left - 10, PAGE.top, across, _HEADINGS - 12))
    cells = {}
    for index, figure in enumerate(spec.figures):
        row = FRect(PAGE.left, PAGE.top + _HEADINGS + down * index, PAGE.width, down - _GAP)
        canvas.panel(row, spec.plate, spec.skin.edge, 14)
        canvas.icon(spec.icons[figure], (row.left + 42, row.centery), 48)
        at = row.left + 82, row.centery
        canvas.text(t(f"ceremony.figure.{figure}"), at, 28, anchor="midleft", face="bold", width=_LABELS - 96)
        cells[figure] = [FRect(left, row.centery - 28, across - 18, 56) for left in lefts]
    return cells


def _figures_across(canvas: Canvas, spec: CeremonySpec) -> dict[str, list[FRect]]:
    across, headings = (PAGE.width - _NAMES) / len(spec.figures), _HEADINGS + 26
    down = (PAGE.height - headings) / len(spec.players)
    rows = [
        FRect(PAGE.left, PAGE.top + headings + down * index, PAGE.width, down - _GAP)
        for index in range(len(spec.players))
    ]
    for seat, row in zip(spec.order, rows, strict=True):
        canvas.panel(row, spec.plate, spec.skin.edge, 14)
        spec.draw_player(canvas, seat, row.move_to(width=_NAMES - 10).inflate(0, min(0, 70 - row.height)))
    cells = {}
    for index, figure in enumerate(spec.figures):
        left, name = PAGE.left + _NAMES + across * index, t(f"ceremony.figure.{figure}")
        canvas.icon(spec.icons[figure], (left + 24, PAGE.top + 20), 42)
        canvas.paragraph(name, (left + 4, PAGE.top + 44), across - 24, 24, face="bold")
        cells[figure] = [FRect(left, row.centery - 22, across - 12, 44) for row in rows]
    return cells


def _draw_amount(
    canvas: Canvas, spec: CeremonySpec, cell: FRect, amounts: list[int], seat: int, counted: float
) -> None:
    """A number over a bar, which fills its cell for whoever has the most."""
    amount, most, color = amounts[seat], max(amounts), spec.players[seat].color
    leads = amount == most > min(amounts) and counted == 1
    track = FRect(cell.left, cell.bottom - 10, cell.width, 10)
    canvas.fill(track, theme.mix(theme.faded(spec.plate, 1), theme.TEXT, 0.12))
    if amount:
        length = track.width * amount / most * counted
        canvas.fill(track.move_to(width=length), color)
    y, size = (cell.top + track.top) / 2 - 1, 36 if cell.height > 50 else 28
    ink = theme.GOLD if leads else theme.TEXT
    number = canvas.text(str(round(amount * counted)), (cell.left + 4, y), size, ink, "midleft", face="bold")
    if leads:
        canvas.icon("crown", (number.right + 24, y), size - 4, theme.GOLD)
