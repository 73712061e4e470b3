"""The round, the player's own figures, and everyone's honour. Each explains itself when it has the focus."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.view import View
from tavolata_client.locale import signed, t
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.campaign.desk import Desk
from tavolata_client.medioevo.campaign.layout import PLAYERS, TOP_BAR
from tavolata_client.medioevo.campaign.wording import colors_of, line_text, realm_name
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas
from tavolata_client.ui.focus import Target
from tavolata_client.ui.motion import Counters
from tavolata_client.ui.widgets import Widgets, draw_dots


class Explanation(NamedTuple):
    heading: str
    lines: Sequence[queries.Line]
    near: FRect


def draw_top_bar(widgets: Widgets, desk: Desk, counters: Counters) -> Explanation | None:
    canvas, view = widgets.canvas, desk.shown
    canvas.panel(TOP_BAR, palette.WOOD, palette.GILT, 16, 3)
    rounds = f"{view.round}/{view.options.rounds}" if view.options.rounds else str(view.round)
    phase = t(f"medioevo.phase.{view.phase}")
    heading = t("table.round", round=rounds, phase=phase) if view.round else phase
    canvas.text(heading, (TOP_BAR.left + 22, TOP_BAR.centery), 32, theme.GOLD, "midleft", face="medioevo", width=470)
    explanation = None
    for index, (key, icon, value, lines) in enumerate(_own_figures(view)):
        box = FRect(TOP_BAR.left + 510 + 132 * index, TOP_BAR.top + 5, 128, TOP_BAR.height - 10)
        canvas.icon(f"medioevo/icons/{icon}", (box.left + 24, box.centery), 40)
        canvas.text(
            str(counters.show(key, value)), (box.left + 50, box.centery), 30, anchor="midleft", face="bold", width=76
        )
        if widgets.focus.add(Target(("figure", key), box)):
            canvas.panel(box, None, theme.TEXT, 12)
            explanation = Explanation(t(f"table.figure.{key}", value=value, total=queries.total(lines)), lines, box)
    return _draw_players(widgets, desk, counters) or explanation


def draw_explanation(canvas: Canvas, explanation: Explanation) -> None:
    heading = canvas.wrap(explanation.heading, 26, 440, "bold")
    box = FRect(0, 0, 480, 30 + 33 * (len(heading) + len(explanation.lines)))
    near = explanation.near
    box.topleft = (near.right + 10, near.top) if near.left < PLAYERS.right else (near.left, near.bottom + 12)
    box.clamp_ip(SAFE)
    canvas.panel(box, palette.PARCHMENT, palette.SEPIA, 14, 3)
    y = canvas.paragraph(explanation.heading, (box.left + 20, box.top + 14), 440, 26, palette.SEPIA, face="bold")
    for row, line in enumerate(explanation.lines):
        middle = y + 17 + 33 * row
        canvas.text(line_text(line), (box.left + 20, middle), 24, palette.SEPIA, "midleft", width=370)
        canvas.text(signed(line.amount), (box.right - 20, middle), 26, palette.SEPIA, "midright", face="bold")


def _own_figures(view: View) -> list[tuple[str, str, int, list[queries.Line]]]:
    if view.seat is None:
        return []
    seat, honour = view.seat, queries.honour(view, view.seat)
    return [
        ("florins", "florin", view.me.florins, queries.income(view, seat)),
        ("recruits", "strength", view.me.reinforcements, queries.reinforcements(view, seat)),
        ("marches", "march", queries.marches_left(view, seat), queries.marches(view, seat)),
        ("attacks", "attack", queries.attacks_left(view, seat), []),
        ("lt", "technology", queries.lt(view, seat), []),
        ("honour", "honour", queries.total(honour), honour),
    ]


def _draw_players(widgets: Widgets, desk: Desk, counters: Counters) -> Explanation | None:
    canvas, view, explanation = widgets.canvas, desk.shown, None
    order = [*view.order, *(seat for seat in range(len(view.players)) if seat not in view.order)]
    for row, seat in enumerate(order):
        livery, box = (
            palette.LIVERIES[colors_of(view, seat)],
            FRect(PLAYERS.left, PLAYERS.top + 68 * row, PLAYERS.width, 62),
        )
        focused, lines = widgets.focus.add(Target(("player", seat), box)), queries.honour(view, seat)
        canvas.panel(
            box, palette.WOOD, theme.TEXT if focused else theme.GOLD if seat == view.seat else livery.main, 12, 3
        )
        canvas.icon(livery.arms, (box.left + 26, box.centery), 42, alpha=0.35 if view.players[seat].eliminated else 1)
        canvas.text(desk.name(seat), (box.left + 50, box.top + 18), 20, livery.bright, "midleft", face="bold", width=94)
        canvas.icon("medioevo/icons/honour", (box.left + 62, box.top + 43), 24)
        canvas.text(
            str(counters.show(seat, queries.total(lines))),
            (box.left + 78, box.top + 43),
            24,
            anchor="midleft",
            face="bold",
        )
        if seat in view.waiting:
            draw_dots(canvas, (box.right - 23, box.top + 46), widgets.time, theme.GOLD, 6)
        if focused:
            heading = t(
                "table.figure.player", name=desk.name(seat), realm=realm_name(view, seat), total=queries.total(lines)
            )
            explanation = Explanation(heading, lines, box)
    return explanation
