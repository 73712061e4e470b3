"""Draws the map and all that stands round it."""

from collections.abc import Sequence

from tavolata_client.games.medioevo.campaign import layout, panels
from tavolata_client.games.medioevo.campaign.animation.animator import CampaignAnimator
from tavolata_client.games.medioevo.campaign.hud import sidebar
from tavolata_client.games.medioevo.campaign.hud.explanation import draw_explanation
from tavolata_client.games.medioevo.campaign.hud.toolbar import draw_toolbar
from tavolata_client.games.medioevo.campaign.hud.top_bar import draw_top_bar
from tavolata_client.games.medioevo.campaign.map.map_focus import RESTING
from tavolata_client.games.medioevo.campaign.modes.mode import Mode, ModeButton
from tavolata_client.platform.canvas import Canvas
from tavolata_client.table.hot_seat.secrets import SharedScene
from tavolata_client.ui.focus import Target
from tavolata_client.ui.motion import pulse
from tavolata_client.ui.widgets import Widgets


def draw_map(canvas: Canvas, scene: SharedScene, mode: Mode, animator: CampaignAnimator) -> None:
    view = mode.context.shown
    mode.map.draw_ground(canvas, view, mode.marks, 0.6 + 0.3 * pulse(scene.ambient_time))
    mode.draw_on_map(canvas, scene.focus.id)
    mode.map.draw_markers(canvas, view, mode.marks, scene.focus)
    with canvas.loose():
        animator.draw(canvas)
    scene.particles.draw(canvas)


def draw_furniture(
    widgets: Widgets,
    scene: SharedScene,
    mode: Mode,
    animator: CampaignAnimator,
    buttons: Sequence[ModeButton],
    asked: str | None,
) -> None:
    """The prompt is what is `asked`, if that is given, and otherwise the mode's."""
    canvas, context, news = widgets.canvas, mode.context, scene.log.lines
    for box in (layout.PANEL.union(layout.SHORTCUTS), layout.TOP_BAR, layout.PROMPT):
        scene.focus.add(Target(("backing", box.topleft), box, backing=True))
    if not buttons:
        scene.focus.add(Target(RESTING, layout.PROMPT))
    sidebar.draw_strip(widgets, mode)
    sidebar.draw_buttons(widgets, buttons)
    sidebar.draw_side_panel(widgets, mode, news)
    meaning = draw_toolbar(widgets, mode)
    scene.draw_shortcuts(widgets, layout.SHORTCUTS, lambda: scene.window.screens.push(panels.RulesPanel(context)))
    asked = scene.addressed(asked or mode.prompt() or "")
    told = scene.waiting_line(context.view.waiting) if scene.playback.idle else news[-1].text if news else ""
    sidebar.draw_prompt(canvas, meaning or asked or told, urgent=bool(asked) and not meaning)
    explanation = draw_top_bar(widgets, context, scene.counters)
    animator.draw_announcements(canvas)
    if explanation:
        draw_explanation(canvas, explanation)
