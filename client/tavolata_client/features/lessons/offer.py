"""A lobby's offer of the lesson to someone who has never finished its game."""

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.features.lessons.progress import unfinished_folder
from tavolata_client.features.lessons.spotlight import COLOR
from tavolata_client.features.lessons.start import begin_lesson, lessons, resume_lesson
from tavolata_client.features.menu_context import MenuContext
from tavolata_client.platform import theme
from tavolata_client.session.visit import Visit
from tavolata_client.table.leaving import leave_table
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.widgets import Widgets
from tavolata_client.ui.window import Window


def is_on_offer(menus: MenuContext, visit: Visit) -> bool:
    """Never when others would be left waiting at the table."""
    at, settings = visit.at, menus.window.settings
    if at is None or visit.local is None or visit.hosting or sum(seat.kind == "person" for seat in at.table.seats) > 1:
        return False
    return at.table.game in lessons(menus.games) and at.table.game not in (
        *settings.lessons_done,
        *settings.games_played,
    )


def draw_offer(menus: MenuContext, context: VisitContext, game: str, widgets: Widgets, box: FRect) -> None:
    def accept() -> None:
        leave_table(context)
        if folder := unfinished_folder(game):
            resume_lesson(menus, game, folder)
        else:
            begin_lesson(menus, game)

    widgets.canvas.glow(box, theme.faded(COLOR, 0.8), 14, 18)
    widgets.button("learn", box, t("learn.offer", count=lessons(menus.games)[game].minutes), accept, icon="learn")


def note_played(window: Window, visit: Visit) -> None:
    at, settings = visit.at, window.settings
    if at and at.yours and at.table.status == "over" and at.table.game not in settings.games_played:
        settings.games_played = [*settings.games_played, at.table.game]
        window.save_settings()
