"""Module 8's goal: how near the honour target is, and whether the Capital stands."""

from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.modules.solo import capitals_stand
from tavolata.medioevo.campaign.names import SOLO
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.ui.motion import clamp

_BAR = (150, 96, 10)


def is_solo(view: Board) -> bool:
    return SOLO in view.options.modules


def capital_text(view: Board) -> str:
    return t(f"medioevo.solo.{'stands' if capitals_stand(view) else 'fallen'}", count=len(view.players))


def goal_text(view: Board) -> str:
    po = wording.number(queries.joint_scores(view)[0])
    progress = t("medioevo.solo.progress", po=po, target=view.options.target)
    return f"{progress} {capital_text(view)} {t('medioevo.solo.khans', count=len(view.khans))}"


def draw_goal(canvas: Canvas, box: FRect, view: Board) -> None:
    po, target, stands = queries.joint_scores(view)[0], view.options.target, capitals_stand(view)
    size = box.height - 10
    canvas.panel(box, palette.WOOD, palette.GILT if stands else theme.RED, 12, 3)
    canvas.icon(art.icon("honour"), (box.left + 8 + size / 2, box.centery), size)
    bar = FRect(box.left + size + 14, box.top + 7, box.width - 2 * size - 56, box.height - 14)
    canvas.panel(bar, (20, 12, 8), None, 8)
    if (reached := round(bar.width * clamp(po / max(1, target)))) > 0:
        canvas.panel(FRect(bar.topleft, (reached, bar.height)), _BAR, None, 8)
    canvas.panel(bar, None, palette.GILT, 8)
    canvas.text(f"{wording.number(po)} / {target}", bar.center, max(24, size * 0.6), face="bold", shadow=True)
    canvas.icon(art.icon("capital"), (bar.right + 8 + size / 2, box.centery), size, alpha=1 if stands else 0.5)
    canvas.icon("check" if stands else "cross", (box.right - 20, box.centery), 24, theme.GREEN if stands else theme.RED)
