"""A lobby's offer of the lesson to someone who has never finished its game."""

from typing import TYPE_CHECKING

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.features.lessons.progress import unfinished_folder
from tavolata_client.features.lessons.spotlight import COLOR
from tavolata_client.features.lessons.start import begin_lesson, lessons, resume_lesson
from tavolata_client.platform import theme
from tavolata_client.session.visit import Visit
from tavolata_client.table.leaving import leave_table
from tavolata_client.ui.widgets import Widgets

if TYPE_CHECKING:
    from tavolata_client.app.app import App


def is_on_offer(app: "App", visit: Visit) -> bool:
    """Never when others would be left waiting at the table."""
    at, settings = visit.at, app.settings
    if at is None or visit.local is None or visit.hosting or sum(seat.kind == "person" for seat in at.table.seats) > 1:
        return False
    return at.table.game in lessons() and at.table.game not in (*settings.lessons_done, *settings.games_played)


def draw_offer(app: "App", game: str, widgets: Widgets, box: FRect) -> None:
    def accept() -> None:
        leave_table(app)
        if folder := unfinished_folder(game):
            resume_lesson(app, game, folder)
        else:
            begin_lesson(app, game)

    widgets.canvas.glow(box, theme.faded(COLOR, 0.8), 14, 18)
    widgets.button("learn", box, t("learn.offer", count=lessons()[game].minutes), accept, icon="learn")


def note_played(app: "App", visit: Visit) -> None:
    at, settings = visit.at, app.settings
    if at and at.yours and at.table.status == "over" and at.table.game not in settings.games_played:
        settings.games_played = [*settings.games_played, at.table.game]
        app.save_settings()
