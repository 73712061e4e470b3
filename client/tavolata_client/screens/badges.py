"""What stands for a seat outside its game's own scene."""

from typing import TYPE_CHECKING

from tavolata_client.ui.widgets import Badge, draw_emblem

if TYPE_CHECKING:
    from tavolata_client.app import App


def badge_of(app: "App") -> Badge:
    """The game's own badge while a match is shown."""
    return next((scene.draw_badge for scene in app.scenes.values() if scene.begun), draw_emblem)
