"""This table shows who holds whose armies prisoner under module 2."""

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.campaign.panels.panel import Panel
from tavolata_client.games.medioevo.campaign.panels.realm_rows import (
    Column,
    RealmRows,
    draw_roll,
    draw_shields,
    names_at,
)
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.campaign.diplomacy_wording import captives_text

_COLUMNS = {"captive": ("prisoners", 0.46), "in_hand": ("in-hand", 0.26), "captains": ("attack", 0.28)}


def draw_prisoners(panel: Panel, canvas: Canvas, box: FRect, roll: RealmRows) -> None:
    view = panel.table.view
    columns = [
        Column(icon, t(f"medioevo.prisoners.{key}.name"), wording.rule(f"medioevo.prisoners.{key}.note"), share)
        for key, (icon, share) in _COLUMNS.items()
    ]
    for seat, (captive, *held) in draw_roll(panel, canvas, box, roll, columns).items():
        keepers = {each.keeper: each.vf for each in view.prisoners if each.seat == seat}
        draw_shields(canvas, captive, view, keepers, 84)
        if keepers:
            panel.spot(canvas, ("captive", seat), captive, captives_text(view, names_at(panel.table), seat))
        player = view.players[seat]
        counts = player.in_hand, sum(not each.captured for each in player.absentees)
        for cell, column, count in zip(held, columns[1:], counts, strict=True):
            at, ink = (cell.left + 26, cell.centery), palette.CREAM if count else palette.FADED
            canvas.text(str(count or "–"), at, 30 if count else 26, ink, face="bold" if count else "plain")
            if count:
                panel.spot(canvas, (column.icon, seat), cell, column.note)
