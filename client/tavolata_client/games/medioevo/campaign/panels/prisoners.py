"""Module 2 in diplomacy: who holds whose armies, and the controls that ransom them or set them free."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.campaign.answers import Ransom
from tavolata.medioevo.campaign.modules.retreat import prisoners_held, ransom_for
from tavolata_client.base.translations import listed, t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.panels.envoy_draft import EnvoyDraft
from tavolata_client.games.medioevo.campaign.panels.panel import Panel
from tavolata_client.games.medioevo.campaign.panels.realm_rows import Column, RealmRows, draw_roll, draw_shields
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.ui.widgets import Widgets

DrawRow = Callable[[Widgets, FRect], None]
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
            lots = [t("medioevo.prisoners.lot", vf=vf, name=panel.table.name(keeper)) for keeper, vf in keepers.items()]
            panel.spot(canvas, ("captive", seat), captive, f"{panel.table.name(seat)}: {listed(lots)}.")
        player = view.players[seat]
        counts = player.in_hand, sum(not each.captured for each in player.absentees)
        for cell, column, count in zip(held, columns[1:], counts, strict=True):
            at, ink = (cell.left + 26, cell.centery), palette.CREAM if count else palette.FADED
            canvas.text(str(count or "–"), at, 30 if count else 26, ink, face="bold" if count else "plain")
            if count:
                panel.spot(canvas, (column.icon, seat), cell, column.note)


def prisoner_rows(panel: Panel, dispatch: EnvoyDraft, rival: int) -> list[DrawRow]:
    """Those for whichever prisoners there are between the seat and this rival."""
    view = panel.table.view
    rows = (
        (_draw_release, prisoners_held(view, rival, view.mine)),
        (_draw_ransom, prisoners_held(view, view.mine, rival)),
    )
    return [partial(draw, panel, dispatch, rival, held) for draw, held in rows if held]


def _draw_release(panel: Panel, dispatch: EnvoyDraft, rival: int, held: int, widgets: Widgets, row: FRect) -> None:
    proposal = dispatch.proposal(rival)

    def step(change: int) -> None:
        dispatch.propose(replace(proposal, prisoners=(proposal.prisoners + change) % (held + 1)))

    widgets.canvas.icon(art.icon("prisoners"), (row.left - 40, row.centery), 54)
    label, note = t("medioevo.prisoners.release"), t("medioevo.prisoners.release_note")
    widgets.stepper("release", row, label, _share(proposal.prisoners, held), step, 170, note=note)
    panel.notes["release"] = t("medioevo.prisoners.release_more", name=panel.table.name(rival), vf=held)


def _draw_ransom(panel: Panel, dispatch: EnvoyDraft, rival: int, held: int, widgets: Widgets, row: FRect) -> None:
    others = tuple(each for each in dispatch.envoys.ransoms if each.keeper != rival)
    vf = sum(each.vf for each in dispatch.envoys.ransoms if each.keeper == rival)

    def step(change: int) -> None:
        # One step back from none is all that the purse can pay for.
        most = min(held, vf + dispatch.purse // ransom_for(1))
        wanted = most if vf + change < 0 else (vf + change) % (held + 1)
        dispatch.amend(replace(dispatch.envoys, ransoms=(*others, Ransom(rival, wanted)) if wanted else others))

    widgets.canvas.icon(art.icon("florin"), (row.left - 40, row.centery), 54)
    note = t("medioevo.prisoners.cost", count=ransom_for(vf)) if vf else wording.rule("medioevo.prisoners.rate")
    widgets.stepper("ransom", row, t("medioevo.prisoners.ransom"), _share(vf, held), step, 170, note=note)
    panel.notes["ransom"] = t("medioevo.prisoners.ransom_more", name=panel.table.name(rival), vf=held)


def _share(vf: int, held: int) -> str:
    return t("medioevo.vf", count=f"{vf}/{held}")
