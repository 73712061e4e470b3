"""The table of who stands how with whom."""

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.names import PACT_KINDS
from tavolata_client.base.translations import listed, t
from tavolata_client.games.medioevo.campaign.panels.panel import Panel
from tavolata_client.games.medioevo.campaign.panels.realm_rows import Column, RealmRows, draw_roll, draw_shields
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording

_HOSTILE = "hostile"
_KINDS = (*PACT_KINDS, _HOSTILE)
_SHARES = (0.31, 0.23, 0.23, 0.23)


def draw_pacts(panel: Panel, canvas: Canvas, box: FRect, roll: RealmRows) -> None:
    columns = [_column(kind, share) for kind, share in zip(_KINDS, _SHARES, strict=True)]
    for seat, cells in draw_roll(panel, canvas, box, roll, columns).items():
        for kind, column, cell in zip(_KINDS, columns, cells, strict=True):
            _draw_cell(panel, canvas, cell, seat, kind, column)


def _column(kind: str, share: float) -> Column:
    if kind == _HOSTILE:
        return Column("swords", t("medioevo.diplomacy.hostile"), t("medioevo.diplomacy.hostile_note"), share)
    return Column(kind, wording.pact_name(kind), wording.pact_note(kind), share)


def _draw_cell(panel: Panel, canvas: Canvas, box: FRect, seat: int, kind: str, column: Column) -> None:
    view, others = panel.table.view, _relations(panel.table.view, seat, kind)
    roomy = draw_shields(canvas, box, view, others)
    rivals = [
        t("medioevo.diplomacy.with", rival=wording.realm_name(view, other), rounds=t("medioevo.rounds", count=rounds))
        for other, rounds in others.items()
    ]
    if rivals:
        words = {"name": panel.table.name(seat), "kind": column.name, "note": column.note if roomy else ""}
        panel.spot(canvas, (kind, seat), box, t("medioevo.diplomacy.cell", rivals=listed(rivals), **words))


def _relations(view: Board, seat: int, kind: str) -> dict[int, int]:
    """The rounds left with each rival, this one included."""
    if kind == _HOSTILE:
        fought, alive = dict(view.players[seat].fought), queries.survivors(view)
        return {other: fought[other] + 2 - view.round for other in queries.enemies(view, seat) if other in alive}
    return {sum(pact.seats) - seat: pact.rounds for pact in view.pacts if pact.kind == kind and seat in pact.seats}
