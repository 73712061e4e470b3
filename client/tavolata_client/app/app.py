"""The loop: input to the top screen, time to those that show, and a frame to the window."""

import signal
from collections.abc import Mapping
from pathlib import Path

import pygame

from tavolata_client.app.compositor import Compositor
from tavolata_client.app.crash_screen import CrashScreen
from tavolata_client.app.input_routing import InputRouter
from tavolata_client.app.preload import prepare_art
from tavolata_client.app.router import Router
from tavolata_client.app.seat_input_router import SeatInputRouter
from tavolata_client.app.title import Title
from tavolata_client.app.transition_choice import style_between
from tavolata_client.base.folders import data_folder
from tavolata_client.base.settings import SettingsFile
from tavolata_client.base.settings.language import spoken
from tavolata_client.base.translations import set_language, t
from tavolata_client.features.replay import entry_points
from tavolata_client.platform import background_jobs
from tavolata_client.platform.audio import Audio
from tavolata_client.platform.display import Display
from tavolata_client.platform.flash_guard import FlashGuard
from tavolata_client.platform.frame_pacing import Pacer
from tavolata_client.platform.input.commands import Click, Command, Hover, Input, Press
from tavolata_client.platform.input.devices import Devices
from tavolata_client.session.evening import EveningFile
from tavolata_client.session.local_server import LocalServer
from tavolata_client.session.visit import Visit
from tavolata_client.table.couch.couch import Couch
from tavolata_client.table.leaving import ask_before_quitting
from tavolata_client.table.screen import TableScreen
from tavolata_client.ui import motion
from tavolata_client.ui.screen import Screen
from tavolata_client.ui.toasts import Toast
from tavolata_client.ui.transitions import Transition, TransitionStyle

_LONGEST_FRAME = 0.1
_FOCUS_CHANGES = (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST)


class App:
    def __init__(self, size: tuple[int, int] | None = None, language: str | None = None) -> None:
        self._settings_file = SettingsFile()
        self.settings = self._settings_file.settings
        set_language(spoken(language or self.settings.language))
        self.display = Display(size, self.settings.display)
        self.devices = Devices(self.display.to_stage, self.settings)
        self._dispatch = InputRouter(self)
        self.devices.heeded = self._dispatch.heeds
        self.devices.pads.listening = self._hears_pads
        self.devices.pads.on_unknown = lambda name: self.toast.show(t("couch.unknown_pad", name=name))
        self.couch = Couch(self)
        self.audio = Audio(self.settings)
        self.toast = Toast()
        self.time = 0.0
        self.running = True
        self.fullscreen = False
        self.visit: Visit | None = None
        self._router: Router | None = None
        self._seat_input_router: SeatInputRouter | None = None
        self.guarded = True
        """An unexpected error gets a screen. Tests turn this off, to see the fault."""
        self._halted = False
        self._hidden = False
        self._focused = True
        self._pacer: Pacer | None = None
        """Only the window's loop waits for the monitor."""
        self._outdated = False
        """What can be pressed may have changed since it was last drawn."""
        self.transition = Transition()
        self.compositor = Compositor(self)
        self.evening = EveningFile(data_folder() / "evening.json")
        self.screens: list[Screen] = [Title(self)]
        if self.settings.fullscreen:
            self.set_fullscreen(True)
        if problem := self._settings_file.problem or self.evening.problem:
            self.toast.show(problem)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def visible(self) -> list[Screen]:
        """The top screen, after those that show through it."""
        return self.screens[max(index for index, screen in enumerate(self.screens) if not screen.overlay) :]

    @property
    def router(self) -> Router | None:
        """None away from a server, and while a fault is on screen. So is the seat input router."""
        return None if self._halted else self._router

    @property
    def seat_input_router(self) -> SeatInputRouter | None:
        return None if self._halted else self._seat_input_router

    @property
    def scenes(self) -> Mapping[int | None, TableScreen]:
        """The match's tables at this client, by seat."""
        return self._router.scenes if self._router else {}

    def run(self) -> None:
        # SDL would report the signal as the close button, which asks first.
        signal.signal(signal.SIGTERM, lambda *_: self.quit())
        try:
            with background_jobs.working():
                prepare_art(self.display.canvas)
                self.loop()
        finally:
            self.close()
            LocalServer.wait_until_stopped()

    def loop(self) -> None:
        self.compositor.flash_guard = FlashGuard()
        self._pacer = Pacer()
        while self.running:
            self.frame(min(self._pacer.begin_frame(), _LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        try:
            self._frame(seconds)
        except Exception as error:
            if not self.guarded or self._halted:
                raise
            self._halted = True
            self.display.canvas.surface.set_clip(None)
            entry_points.close_all(self)
            self.show(CrashScreen(self, error))

    def push(self, screen: Screen) -> None:
        self.show(*self.screens, screen)

    def pop(self) -> None:
        self.show(*self.screens[:-1])

    def pop_through(self, screen: Screen) -> None:
        """Take off this screen and all that lie over it."""
        self.show(*self.screens[: self.screens.index(screen)])

    def remove(self, screen: Screen) -> None:
        """Take out this screen alone, wherever it lies."""
        self.show(*(other for other in self.screens if other is not screen))

    def show(self, *screens: Screen) -> None:
        """Replace the whole stack, by the transition that suits the change."""
        self.fade(style_between(self.screens, screens))
        self.screens = list(screens)

    def fade(self, way: TransitionStyle = "fade") -> None:
        """Let what is on screen now give way to whatever is drawn next."""
        self.transition.begin(self.display.canvas.surface, way, calm=self.settings.reduced_motion)

    def begin_visit(self, visit: Visit) -> None:
        self.visit = visit
        if not visit.plan.lesson:
            visit.results.keep(self.evening)
        self._router = Router(self, visit, home=list(self.screens))
        self._seat_input_router = SeatInputRouter(self, visit, self._dispatch.last_presser)

    def end_visit(self, *, keep_serving: bool = False) -> None:
        if self.visit and self._router:
            self.visit.close(keep_serving=keep_serving)
            self.show(*self._router.home)
        self.visit = self._router = self._seat_input_router = None
        self._halted = False
        self.couch.clear()

    def resume_visit(self) -> None:
        """After a fault, build the visit's screens afresh."""
        if self.visit and self._router:
            self._router, self._halted = Router(self, self.visit, self._router.home), False

    def return_to_title(self) -> None:
        """After a fault away from any table."""
        self.show(Title(self))
        self._halted = False

    def watch_replay(self, match: int) -> None:
        entry_points.watch_at_the_table(self, match)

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
        entry_points.close_all(self)
        self.display.close()

    def _frame(self, seconds: float) -> None:
        motion.set_reduced(self.settings.reduced_motion)
        self.time += seconds
        for event in pygame.event.get():
            self._hear(event)
        for command in self.devices.repeats(seconds):
            self._give(command)
        self._update(seconds)
        if not self._hidden:
            self._draw()
            if self._pacer:
                self._pacer.wait_to_show(self.display.hertz)
            self.display.present()
        elif self._pacer:
            self._pacer.wait_hidden()

    def _update(self, seconds: float) -> None:
        self._outdated = True
        if self.router:
            self.router.update()
        if self.seat_input_router:
            self.seat_input_router.update()
        for screen in self.visible:
            screen.update(seconds)
        self.toast.update(seconds)
        self.transition.update(seconds * self.settings.speed)

    def _draw(self) -> None:
        self.compositor.draw(self.display.begin_frame())
        self._outdated = False

    def _give(self, given: Input, press: Press | None = None) -> None:
        """Of two presses in one frame, the second must meet what the first has left, and not what was drawn before."""
        if self._outdated and (press or isinstance(given, Click | Command)):
            self._update(0)
            self._draw()
        self._dispatch.give(given, press)
        self._outdated |= not isinstance(given, Hover)

    def _hears_pads(self) -> bool:
        """A fullscreen game is what the couch is looking at, whichever window has the keyboard."""
        only_shows = self.visit is not None and self.visit.plan.television
        return self._focused or (self.fullscreen and not self._hidden and not only_shows)

    def _hear(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            ask_before_quitting(self)
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._hidden = event.type == pygame.WINDOWMINIMIZED
        elif event.type in _FOCUS_CHANGES and getattr(event, "window", None) is self.display.window:
            self._focused = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.settings.display = self.display.monitor = event.display_index
            self.save_settings()
        elif event.type == pygame.DROPFILE:
            entry_points.open_dropped(self, Path(event.file))
        else:
            press = self.devices.press(event)
            if (given := self.devices.read(event, typing=self.screen.typing)) is not None:
                self._give(given, press)
