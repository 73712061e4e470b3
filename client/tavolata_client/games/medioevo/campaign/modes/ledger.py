"""Where the Council's VF come from, and what becomes of those that are not placed."""

from typing import NamedTuple

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.modules.combat import savings, token_cap
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.layout import columns
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas


class Leftover(NamedTuple):
    in_hand: int
    saved: int
    lost: int


def leftover(shown: View) -> Leftover:
    """If the Council were confirmed as it is shown."""
    spare = savings(shown, shown.mine, shown.me)
    saved = min(spare, token_cap(shown, shown.mine)) if queries.troops_of(shown).by_piece else 0
    return Leftover(shown.players[shown.mine].in_hand, saved, spare - saved)


def draw_ledger(canvas: Canvas, box: FRect, table: TableContext) -> None:
    view, shown, left = table.view, table.shown, leftover(table.shown)
    tokens, in_hand, by_piece = view.me.tokens, view.players[view.mine].in_hand, queries.troops_of(view).by_piece
    placed = sum(shown.lands[place].army.vf - land.army.vf for place, land in view.lands.items())
    # Mercenaries count among the new ones.
    new = placed + shown.me.reinforcements - tokens - in_hand
    sources = [("new", "strength", str(new))]
    sources += [("tokens", "token", f"+{tokens}")] * by_piece + [("in_hand", "in-hand", f"+{in_hand}")] * bool(in_hand)
    uses = [("placed", "march", str(placed))]
    uses += [("saved", "token", f"{left.saved}/{token_cap(shown, view.mine)}")] * by_piece
    uses += [("stay", "in-hand", str(left.in_hand))] * bool(left.in_hand)
    uses += [("lost", "hourglass", str(left.lost))] * bool(left.lost)
    cells = columns(box.inflate(-20, 0), len(sources) + len(uses))
    for cell, (key, icon, value) in zip(cells, sources + uses, strict=True):
        color = theme.RED if key == "lost" else theme.TEXT
        canvas.text(t(f"council.ledger.{key}"), (cell.centerx, cell.top + 24), 24, palette.FADED, width=cell.width - 8)
        figure = canvas.text(value, (cell.centerx + 20, cell.top + 60), 32, color, face="bold")
        canvas.icon(f"medioevo/icons/{icon}", (figure.left - 24, figure.centery), 38)
    canvas.fill(FRect(cells[len(sources)].left - 4, box.top + 12, 2, box.height - 24), palette.GILT)
