"""The screen that offers each game's lesson."""

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from tavolata_client.base.translations import t
from tavolata_client.features.lessons.finish_screen import draw_seal
from tavolata_client.features.lessons.progress import unfinished_folder
from tavolata_client.features.lessons.start import begin_lesson, lessons, resume_lesson
from tavolata_client.features.menu_context import MenuContext
from tavolata_client.platform import images, theme
from tavolata_client.platform.cache import cached
from tavolata_client.platform.canvas import SAFE, Canvas, box_at
from tavolata_client.platform.input.commands import Click, Input
from tavolata_client.ui.page import Page
from tavolata_client.ui.rows import across
from tavolata_client.ui.widgets import Widgets

if TYPE_CHECKING:
    from pathlib import Path


_TILES = FRect(SAFE.left, SAFE.top + 170, SAFE.width, 730)
_GAP, _MARGIN, _PICTURE = 40, 36, 400


class LessonMenu(Page):
    def __init__(self, menus: MenuContext) -> None:
        super().__init__(menus.window)
        self._menus, self._lessons = menus, lessons(menus.games)
        self._unfinished: dict[str, Path | None] = {}
        self._visiting = True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._visiting and self._menus.visit is None:
            self._unfinished = {game: unfinished_folder(game) for game in self._lessons}
            self.window.audio.music("title")
            # Back from a lesson, one more press must carry on with it and not start it again.
            match self.focus.id:
                case ("begin", str(game)) if self._unfinished[game]:
                    self.focus.id = "resume", game
        self._visiting = self._menus.visit is not None

    def handle(self, given: Input) -> None:
        """A click anywhere on a tile presses its first button."""
        if isinstance(given, Click) and self.focus.at(given.position) is None:
            for game, tile in _tiles(self._lessons).items():
                if tile.collidepoint(given.position):
                    (self._resume if self._unfinished.get(game) else self._begin)(game)
        super().handle(given)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        self.draw_sky(canvas)
        self.draw_heading(canvas, t("learn.school"), t("learn.school_line"))
        for game, tile in _tiles(self._lessons).items():
            self._draw_tile(widgets, game, tile)
        widgets.skin = self.skin
        self.draw_back(widgets)

    def _draw_tile(self, widgets: Widgets, name: str, tile: FRect) -> None:
        canvas, game, lesson = widgets.canvas, self._menus.games[name], self._lessons[name]
        done, folder = name in self.window.settings.lessons_done, self._unfinished.get(name)
        widgets.skin, left = game.skin, tile.left + _MARGIN
        if self.focus.id in (("begin", name), ("resume", name)):
            canvas.glow(tile, theme.faded(theme.CYAN, 0.6), 28, 26)
        canvas.panel(tile, theme.faded(game.skin.glass, 1), game.skin.edge, 28, 3)
        picture = FRect(tile.left + 10, tile.top + 10, tile.width - 20, _PICTURE)
        canvas.image(canvas.afford(_cover, lesson.picture, canvas.size_of(picture), canvas.px(20)), picture.center)
        heading = left, picture.bottom - 60
        canvas.text(t(f"{name}.name"), heading, 84, anchor="midleft", face=game.face, width=480, shadow=True)
        for index, icon in enumerate(reversed(lesson.icons)):
            canvas.icon(icon, (picture.right - 56 - 76 * index, heading[1]), 66)
        length = box_at((0, picture.top + 44), 290, 52).move_to(left=picture.left + 18)
        canvas.panel(length, theme.SOLID, radius=26)
        canvas.icon("clock", (length.left + 30, length.centery), 32, theme.GOLD)
        minutes = t("learn.minutes", count=lesson.minutes)
        canvas.text(minutes, (length.left + 56, length.centery), 26, anchor="midleft", width=length.width - 70)
        if done:
            badge = length.move_to(width=170, right=picture.right - 50)
            canvas.panel(badge, theme.SOLID, radius=26)
            canvas.text(t("learn.done"), (badge.centerx - 20, badge.centery), 26, face="bold", width=100)
            draw_seal(canvas, badge.midright, 68)
        canvas.paragraph(t(f"learn.{name}.pitch"), (left, picture.bottom + 28), tile.width - 2 * _MARGIN, 30)
        row = FRect(left, tile.bottom - _MARGIN - 76, tile.width - 2 * _MARGIN, 76)
        begin, label = (
            partial(self._begin, name),
            t("learn.again" if done or folder else "learn.begin", game=t(f"{name}.name")),
        )
        if folder:
            row.width = row.width / 2 - 8
            widgets.button(
                ("resume", name), row, t("learn.resume"), partial(self._resume, name), primary=True, icon="resume"
            )
            row = row.move(row.width + 16, 0)
        widgets.button(("begin", name), row, label, begin, primary=not (done or folder), icon="play")

    def _begin(self, game: str) -> None:
        self._visiting = True
        begin_lesson(self._menus, game)

    def _resume(self, game: str) -> None:
        self._visiting = True
        if folder := self._unfinished[game]:
            resume_lesson(self._menus, game, folder)


def _tiles(games: Collection[str]) -> dict[str, FRect]:
    return dict(zip(games, across(_TILES, len(games), _GAP), strict=True))


@cached(4)
def _cover(path: str, size: tuple[int, int], radius: int) -> Surface:
    """Darker at its foot, where the name stands."""
    cover = images.blank(size)
    cover.blit(images.picture(path, size))
    cover.blit(images.shade((size[0], size[1] // 2), (4, 3, 16, 0), (4, 3, 16, 250)), (0, size[1] - size[1] // 2))
    images.round_corners(cover, radius)
    return cover
