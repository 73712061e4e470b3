"""Modules 2, 6 and 7 in Council: putting captains in hand back on the map."""

from msgspec.structs import replace

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import CouncilDraft
from tavolata.medioevo.campaign.board import Absentee
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.layout import Rows
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.ui.widgets import Widgets


def next_to_post(table: TableContext) -> Absentee | None:
    return next(iter(queries.ready_captains(table.shown, table.view.mine)), None)


def posting_words(key: str, absentee: Absentee) -> str:
    return t(f"council.{key}.{'king' if absentee.king else 'captain'}", level=absentee.level)


def draw_posting(widgets: Widgets, rows: Rows, table: TableContext, draft: CouncilDraft, place: str) -> None:
    """Posts the next captain here; once all are posted, takes them back."""
    absentee = next_to_post(table)
    if not (absentee or draft.postings):
        return
    box, changed = rows.take(52), replace(draft, postings=(*draft.postings, place) if absentee else ())
    words = posting_words("post", absentee) if absentee else t("council.recall", count=len(draft.postings))
    icon = "medioevo/icons/crown" if absentee and absentee.king else "medioevo/icons/in-hand"
    widgets.button("post", box, "", lambda: table.amend(changed))
    widgets.canvas.icon(icon, (box.left + 32, box.centery), 40)
    widgets.canvas.text(words, (box.left + 62, box.centery), 24, anchor="midleft", face="bold", width=box.width - 72)
