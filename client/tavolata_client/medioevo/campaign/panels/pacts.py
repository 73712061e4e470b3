"""The table of who stands how with whom."""

from collections.abc import Mapping

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.names import PACT_KINDS
from tavolata_client.locale import listed, t
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.battle import art
from tavolata_client.medioevo.campaign import wording
from tavolata_client.medioevo.campaign.panels import parts
from tavolata_client.medioevo.campaign.panels.panel import CHOSEN, TALLEST, WELL, Panel
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.widgets import Action

_HOSTILE = "hostile"
_KINDS = (*PACT_KINDS, _HOSTILE)
_SHARES = (0.31, 0.23, 0.23, 0.23)
_NAMES, _HEADINGS, _TALLEST_ROW, _LEGEND_ROW = 290, 48, 96, 78


def pacts_height(view: Board) -> float:
    """With the legend, if there is room for it."""
    rows = _HEADINGS + _TALLEST_ROW * len(queries.survivors(view))
    whole = rows + 12 + _LEGEND_ROW * len(_KINDS)
    return whole if whole <= TALLEST else min(TALLEST, rows)


def draw_pacts(
    panel: Panel, canvas: Canvas, box: FRect, picks: Mapping[int, Action], picked: int | None, marked: set[int]
) -> None:
    """The rows of `picks` can be pressed. Those `marked` bear an envoy's seal."""
    view, mine = panel.desk.view, panel.desk.seat
    seats = sorted(queries.survivors(view), key=lambda seat: seat != mine)
    pitch = min(_TALLEST_ROW, (box.height - _HEADINGS) / len(seats))
    widths = [(box.width - _NAMES) * share for share in _SHARES]
    lefts = [box.left + _NAMES + sum(widths[:column]) for column in range(len(_KINDS))]
    for kind, left, width in zip(_KINDS, lefts, widths, strict=True):
        canvas.icon(_icon(kind), (left + 26, box.top + 20), 36)
        canvas.text(_name(kind), (left + 50, box.top + 20), 24, palette.GILT, "midleft", face="bold", width=width - 56)
    for row, seat in enumerate(seats):
        line = FRect(box.left, box.top + _HEADINGS + pitch * row, box.width, pitch - 5)
        canvas.panel(line, WELL, palette.GILT if seat == mine else None, 12)
        plate = FRect(line.topleft, (_NAMES - 6, line.height))
        if seat in picks:
            lit = seat == picked
            canvas.panel(plate, CHOSEN if lit else palette.SKIN.glass, theme.GOLD if lit else palette.SKIN.edge, 12, 3)
        named = FRect(plate.left + 4, plate.top, plate.width - 4 - 36 * (seat in marked), plate.height)
        parts.draw_player(canvas, named, view, seat, panel.desk.name(seat))
        if seat in marked:
            canvas.icon(art.icon("diplomacy"), (plate.right - 26, plate.centery), 40)
        panel.spot(canvas, ("seat", seat), plate, _about(panel, seat), picks.get(seat))
        for kind, left, width in zip(_KINDS, lefts, widths, strict=True):
            _draw_cell(panel, canvas, FRect(left, line.top, width, line.height), seat, kind)
    top = box.top + _HEADINGS + pitch * len(seats) + 12
    if box.bottom - top >= _LEGEND_ROW * len(_KINDS) - 1:
        _draw_legend(canvas, FRect(box.left, top, box.width, box.bottom - top))


def spy_report(panel: Panel) -> str:
    report = panel.desk.view.me.report
    if report is None:
        return ""
    cards = listed([wording.card_name(card) for card in report.hand]) or t("medioevo.diplomacy.no_cards")
    name = panel.desk.name(report.seat)
    return t("medioevo.diplomacy.seen", round=report.round, name=name, florins=report.florins, cards=cards)


def _about(panel: Panel, seat: int) -> str:
    view = panel.desk.view
    if view.me.report and view.me.report.seat == seat:
        return f"{t('medioevo.diplomacy.report')}: {spy_report(panel)}"
    name, realm = panel.desk.name(seat), wording.realm_name(view, seat)
    return t("medioevo.diplomacy.row", name=name, realm=realm, cards=view.players[seat].cards)


def _draw_cell(panel: Panel, canvas: Canvas, box: FRect, seat: int, kind: str) -> None:
    view, others = panel.desk.view, _relations(panel.desk.view, seat, kind)
    if not others:
        canvas.text("–", (box.left + 26, box.centery), 26, palette.FADED)
        return
    roomy = len(others) * 66 <= box.width - 8
    if roomy:
        for index, (other, rounds) in enumerate(others.items()):
            left = box.left + 6 + 66 * index
            canvas.icon(wording.shield_of(view, other), (left + 22, box.centery), 46)
            canvas.text(str(rounds), (left + 52, box.centery + 6), 26, palette.CREAM, face="bold")
    else:
        parts.draw_icons(canvas, box.inflate(-12, 0), [wording.shield_of(view, other) for other in others], 46)
    rivals = [
        t("medioevo.diplomacy.with", rival=wording.realm_name(view, other), rounds=t("medioevo.rounds", count=rounds))
        for other, rounds in others.items()
    ]
    words = {"name": panel.desk.name(seat), "kind": _name(kind), "note": _note(kind) if roomy else ""}
    panel.spot(canvas, (kind, seat), box, t("medioevo.diplomacy.cell", rivals=listed(rivals), **words))


def _draw_legend(canvas: Canvas, box: FRect) -> None:
    pitch = box.height / len(_KINDS)
    for row, kind in enumerate(_KINDS):
        left, y = box.left + 86, box.top + pitch * (row + 0.5)
        canvas.icon(_icon(kind), (box.left + 44, y), 58)
        canvas.text(_name(kind), (left, y - 16), 26, palette.GILT, "midleft", face="bold")
        canvas.text(_note(kind), (left, y + 16), 25, palette.CREAM, "midleft", width=box.width - 96)


def _relations(view: Board, seat: int, kind: str) -> dict[int, int]:
    """The rounds left with each rival, this one included."""
    if kind == _HOSTILE:
        fought, alive = dict(view.players[seat].fought), queries.survivors(view)
        return {other: fought[other] + 2 - view.round for other in queries.enemies(view, seat) if other in alive}
    return {sum(pact.seats) - seat: pact.rounds for pact in view.pacts if pact.kind == kind and seat in pact.seats}


def _icon(kind: str) -> str:
    return art.icon("swords" if kind == _HOSTILE else kind)


def _name(kind: str) -> str:
    return t("medioevo.diplomacy.hostile") if kind == _HOSTILE else wording.pact_name(kind)


def _note(kind: str) -> str:
    return t("medioevo.diplomacy.hostile_note") if kind == _HOSTILE else wording.pact_note(kind)
