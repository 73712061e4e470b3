"""The loop: input to the top screen, time to those that show, and a frame to the window."""

import pygame

from tavolata_client.audio import Audio
from tavolata_client.display import Display
from tavolata_client.folders import config_folder
from tavolata_client.input.commands import Click, Command, Input, Press
from tavolata_client.input.couch import Couch
from tavolata_client.input.devices import Devices
from tavolata_client.locale import set_language
from tavolata_client.screens.dialog import ask_before_closing
from tavolata_client.screens.route import Router
from tavolata_client.screens.screen import Screen
from tavolata_client.screens.title import Title
from tavolata_client.settings import SettingsFile
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.toasts import Toast
from tavolata_client.visit import Visit

FRAMES_A_SECOND = 60
_FRAMES_WHEN_HIDDEN = 10
_FADE_SECONDS = 0.25
_LONGEST_FRAME = 0.1


class App:
    def __init__(self, size: tuple[int, int] | None = None, language: str | None = None) -> None:
        self._settings_file = SettingsFile(config_folder() / "settings.toml")
        self.settings = self._settings_file.settings
        set_language(language or self.settings.language)
        self.display = Display(size)
        self.devices = Devices(self.display.to_stage)
        self.couch = Couch(self)
        self.audio = Audio(self.settings)
        self.toast = Toast()
        self.time = 0.0
        self.running = True
        self.fullscreen = False
        self.visit: Visit | None = None
        self._router: Router | None = None
        self._hidden = False
        self._last_clicked: object = None
        self._last_screen = self.display.canvas.surface.copy()
        self._fade = 0.0
        self.screens: list[Screen] = [Title(self)]
        if self.settings.fullscreen:
            self.set_fullscreen(True)
        if self._settings_file.problem:
            self.toast.show(self._settings_file.problem)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            while self.running:
                milliseconds = clock.tick(_FRAMES_WHEN_HIDDEN if self._hidden else FRAMES_A_SECOND)
                self.frame(min(milliseconds / 1000, _LONGEST_FRAME))
        finally:
            self.close()

    def frame(self, seconds: float) -> None:
        self.time += seconds
        for event in pygame.event.get():
            self._hear(event)
        for command in self.devices.repeats(seconds):
            self._give(command)
        if self._router:
            self._router.update()
        for screen in self._visible():
            screen.update(seconds)
        self.toast.update(seconds)
        self._fade -= seconds * self.settings.speed
        if not self._hidden:
            self._draw(self.display.begin_frame())
            self.display.present()

    def push(self, screen: Screen) -> None:
        self.show(*self.screens, screen)

    def pop(self) -> None:
        self.show(*self.screens[:-1])

    def show(self, *screens: Screen) -> None:
        """Replace the whole stack, fading from what is on screen."""
        self.fade()
        self.screens = list(screens)

    def fade(self) -> None:
        """Let what is on screen now melt into whatever is drawn next."""
        frame = self.display.canvas.surface
        # One buffer for good: whole frames made and dropped for hours would fragment the heap.
        if self._last_screen.size != frame.size:
            self._last_screen = frame.copy()
        self._last_screen.blit(frame)
        self._fade = _FADE_SECONDS

    def begin_visit(self, visit: Visit) -> None:
        self.visit = visit
        self._router = Router(self, visit, home=list(self.screens))

    def end_visit(self, *, keep_serving: bool = False) -> None:
        if self.visit and self._router:
            self.visit.close(keep_serving=keep_serving)
            self.show(*self._router.home)
        self.visit = self._router = None

    def refuse(self, reason: str) -> None:
        self.audio.play("refuse")
        self.toast.show(reason)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen
        self.display.set_fullscreen(fullscreen)

    def toggle_fullscreen(self) -> None:
        self.set_fullscreen(not self.fullscreen)
        self.settings.fullscreen = self.fullscreen
        self.save_settings()

    def save_settings(self) -> None:
        if problem := self._settings_file.save():
            self.toast.show(problem)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.quit()
        self.end_visit()
        self.display.close()

    def _hear(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            ask_before_closing(self, then=self.quit)
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._hidden = event.type == pygame.WINDOWMINIMIZED
        else:
            press = self.devices.press(event)
            if (given := self.devices.read(event, typing=self.screen.typing)) is not None:
                self._give(given, press)

    def _give(self, given: Input, press: Press | None = None) -> None:
        if given is Command.FULLSCREEN:
            self.toggle_fullscreen()
        elif press and self.screen.take(press):
            self.devices.pads.let_go(press.source)
        elif not (isinstance(given, Click) and self._strays(given)):
            self.screen.handle(given)

    def _strays(self, click: Click) -> bool:
        """A double click must not also press whatever its first half brought under the pointer."""
        under = self.screen.focus.at(click.position)
        before, self._last_clicked = self._last_clicked, (id(self.screen), under and under.id)
        return click.repeated and before != self._last_clicked

    def _visible(self) -> list[Screen]:
        return self.screens[max(index for index, screen in enumerate(self.screens) if not screen.overlay) :]

    def _draw(self, canvas: Canvas) -> None:
        for screen in self._visible():
            screen.render(canvas)
        if self._fade > 0 and self._last_screen.size == canvas.surface.size:
            self._last_screen.set_alpha(round(255 * self._fade / _FADE_SECONDS))
            canvas.surface.blit(self._last_screen)
        if self._router:
            self._router.draw_status(canvas)
        self.toast.draw(canvas)
