"""The end of a lesson, and the ways on from it."""

from functools import partial

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.features.client_game import ClientGame
from tavolata_client.features.lessons.card import GUARD_SECONDS
from tavolata_client.features.lessons.spotlight import COLOR
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import STAGE, Canvas, box_at
from tavolata_client.platform.input.commands import Command, Input
from tavolata_client.ui.motion import overshoot
from tavolata_client.ui.particles import Particles
from tavolata_client.ui.screen import Screen
from tavolata_client.ui.widgets import Callback, Widgets
from tavolata_client.ui.window import Window

_WIDTH, _TEXT_WIDTH, _PITCH = 940, 820, 84


class FinishScreen(Screen):
    overlay = True

    def __init__(
        self, window: Window, game: ClientGame, unfinished: bool, real_game: Callback, leave: Callback
    ) -> None:
        super().__init__(window)
        self._game = game
        self._ways = [
            ("stay", "resume", "learn.play_on" if unfinished else "learn.look_back", lambda: None),
            ("real", "play", "learn.real_game", real_game),
            ("leave", "left", "learn.enough", leave),
        ]
        self._confetti = Particles()
        for across in (-0.5, 0, 0.5):
            at = STAGE.centerx + across * _WIDTH, STAGE.centery - 240
            self._confetti.burst(at, (COLOR, theme.GOLD, theme.CYAN), 50, speed=900, life=1.8)
        window.audio.play("applause")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.update(seconds)

    def handle(self, given: Input) -> None:
        if given is not Command.SELECT or self.time >= GUARD_SECONDS:
            super().handle(given)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        game, widgets.skin = self._game, self._game.skin
        farewell, size = t(f"learn.{game.id}.farewell"), canvas.reading(28)
        text_height = canvas.paragraph_height(farewell, size, _TEXT_WIDTH)
        box = box_at((STAGE.centerx, STAGE.centery + 30), _WIDTH, 250 + text_height + _PITCH * len(self._ways))
        canvas.dim(0.6)
        canvas.panel(box, theme.faded(game.skin.glass, 1), COLOR, 28, 4)
        draw_seal(canvas, box.midtop, max(12, round(25 * overshoot(self.time * 2.5)) * 6))
        canvas.text(t("learn.graduated"), (box.centerx, box.top + 130), 60, theme.GOLD, face=game.face, width=860)
        top = canvas.paragraph(farewell, (box.centerx, box.top + 188), _TEXT_WIDTH, size, anchor="midtop") + 36
        for row, (key, icon, label, action) in enumerate(self._ways):
            place = FRect(box.centerx - 290, top + _PITCH * row, 580, 70)
            widgets.button(key, place, t(label), partial(self._go, action), primary=row == 0, icon=icon)
        self._confetti.draw(canvas)

    def _go(self, action: Callback) -> None:
        self.back()
        action()


def draw_seal(canvas: Canvas, at: tuple[float, float], size: float) -> None:
    """The tick of a lesson that is done."""
    canvas.panel(box_at(at, size, size), COLOR, theme.TEXT, size / 2, size / 24)
    canvas.icon("check", at, size * 0.62, theme.INK)
