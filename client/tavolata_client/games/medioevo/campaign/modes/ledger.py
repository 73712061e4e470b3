"""The ledger under the map shows where the Council's VF come from, and where they go."""

from pygame import FRect

from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.layout import columns
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.campaign.ledger import SOURCES, ledger


def draw_ledger(canvas: Canvas, box: FRect, table: TableContext) -> None:
    """The figures follow what the map shows, which is a hint's draft while there is one."""
    figures = ledger(table.view, table.shown)
    if not figures:
        return
    cells = columns(box.inflate(-20, 0), len(figures))
    for cell, figure in zip(cells, figures, strict=True):
        color = theme.RED if figure.id == "lost" else theme.TEXT
        canvas.text(figure.label, (cell.centerx, cell.top + 24), 24, palette.FADED, width=cell.width - 8)
        written = canvas.text(figure.worded, (cell.centerx + 20, cell.top + 60), 32, color, face="bold")
        canvas.icon(figure.picture, (written.left - 24, written.centery), 38)
    first_use = cells[sum(figure.group == SOURCES for figure in figures)]
    canvas.fill(FRect(first_use.left - 4, box.top + 12, 2, box.height - 24), palette.GILT)
