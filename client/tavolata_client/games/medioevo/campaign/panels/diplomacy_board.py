"""The diplomacy panels share one board: a table of the realms, with the seat's own business at its side."""

from collections.abc import Iterable

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.panels.pacts import draw_pacts
from tavolata_client.games.medioevo.campaign.panels.panel import TALLEST, WIDEST, Panel
from tavolata_client.games.medioevo.campaign.panels.prisoners import draw_prisoners
from tavolata_client.games.medioevo.campaign.panels.realm_rows import RealmRows, roll_height
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo.campaign.envoys import PAGE_TOPICS, page_option, realm_pages
from tavolata_client.prompts.prompt import Option
from tavolata_client.ui.widgets import Widgets

_SIDE, _GUTTER = 620, 36


def draw_board(panel: Panel, canvas: Canvas, ask: str, side_height: float) -> tuple[FRect, FRect]:
    """Return the places of the realms and of the side."""
    height = min(TALLEST, max(side_height, roll_height(panel.table.view)))
    title, hint = t("medioevo.diplomacy.title"), t(f"medioevo.{PAGE_TOPICS[panel.page]}.hint")
    body = panel.frame(canvas, (WIDEST if side_height else 1400, height), "diplomacy", title, ask, hint)
    side = FRect(body.right - _SIDE, body.top, _SIDE, body.height)
    if side_height:
        body.width -= _SIDE + _GUTTER
        canvas.fill(FRect(side.left - _GUTTER / 2 - 1, side.top, 2, side.height), palette.GILT)
    return body, side


def draw_realms(panel: Panel, canvas: Canvas, box: FRect, roll: RealmRows) -> None:
    (draw_prisoners if panel.page == "prisoners" else draw_pacts)(panel, canvas, box, roll)


def draw_tabs(panel: Panel, widgets: Widgets, pages: Iterable[Option] | None = None) -> None:
    """With no pages given, the tabs are those of the realms' table."""
    if pages is None:
        pages = (page_option(page, page == panel.page) for page in realm_pages(panel.table.view))
    panel.tabs(widgets, {page.subject: (page.picture.removeprefix(art.icon("")), page.label) for page in pages})
