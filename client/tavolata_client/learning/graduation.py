"""The end of a lesson, and the ways on from it."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from tavolata_client.learning.spotlight import COLOR
from tavolata_client.locale import t
from tavolata_client.screens.client_game import ClientGame
from tavolata_client.screens.screen import Screen
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import STAGE, Canvas, box_at
from tavolata_client.ui.motion import overshoot
from tavolata_client.ui.widgets import Action, Widgets

if TYPE_CHECKING:
    from tavolata_client.app import App

_BOX = box_at((STAGE.centerx, STAGE.centery + 30), 940, 640)


class Graduation(Screen):
    overlay = True

    def __init__(self, app: "App", game: ClientGame, unfinished: bool, real_game: Action, leave: Action) -> None:
        super().__init__(app)
        self._game = game
        self._ways = [
            ("stay", "resume", "learn.play_on" if unfinished else "learn.look_back", lambda: None),
            ("real", "play", "learn.real_game", real_game),
            ("leave", "left", "learn.enough", leave),
        ]
        app.audio.play("applause")

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        game, widgets.skin = self._game, self._game.skin
        canvas.dim(0.6)
        canvas.panel(_BOX, theme.faded(game.skin.glass, 1), COLOR, 28, 4)
        grown = 1.0 if self.app.settings.reduced_motion else overshoot(self.time * 2.5)
        draw_seal(canvas, _BOX.midtop, max(8, round(150 * grown / 6) * 6))
        canvas.text(t("learn.graduated"), (_BOX.centerx, _BOX.top + 130), 60, theme.GOLD, face=game.face, width=860)
        canvas.paragraph(t(f"learn.{game.id}.farewell"), (_BOX.centerx, _BOX.top + 188), 820, 28, anchor="midtop")
        for row, (key, icon, label, action) in enumerate(self._ways):
            box = FRect(_BOX.centerx - 290, _BOX.bottom - 280 + 84 * row, 580, 70)
            widgets.button(key, box, t(label), partial(self._go, action), primary=row == 0, icon=icon)

    def _go(self, action: Action) -> None:
        self.back()
        action()


def draw_seal(canvas: Canvas, at: tuple[float, float], size: float) -> None:
    """The tick of a lesson that is done."""
    canvas.panel(box_at(at, size, size), COLOR, theme.TEXT, size / 2, size / 24)
    canvas.icon("check", at, size * 0.62, theme.INK)
