"""What stands for a seat outside its game's own table."""

from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.widgets import DrawBadge, draw_emblem


def badge_of(context: VisitContext, seat: int | None, name: str) -> DrawBadge:
    """The game's own, if this player has this seat in the match that is shown. A lobby numbers its seats otherwise."""
    for table in context.tables.values():
        if table.begun and seat is not None and seat < len(table.session.seats) and table.session.name(seat) == name:
            return table.draw_badge
    return draw_emblem
