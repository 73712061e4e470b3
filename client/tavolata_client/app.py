"""The loop: input to the top screen, time to those that show, and a frame to the window."""

from collections.abc import Mapping
from pathlib import Path

import pygame

from tavolata_client.archive import doors
from tavolata_client.audio import Audio
from tavolata_client.ceremony.evening import Evening
from tavolata_client.display import Display
from tavolata_client.folders import data_folder
from tavolata_client.input.commands import KEYBOARD, Click, Command, Input, Press, Source
from tavolata_client.input.couch import Couch
from tavolata_client.input.devices import Devices
from tavolata_client.language_choice import spoken
from tavolata_client.locale import set_language
from tavolata_client.preparations import prepare_art
from tavolata_client.screens.couch.keyboard import Keyboard
from tavolata_client.screens.couch.usher import Usher
from tavolata_client.screens.dialog import Dialog, ask_before_quitting
from tavolata_client.screens.mishap import Mishap
from tavolata_client.screens.route import Router
from tavolata_client.screens.scene import Scene
from tavolata_client.screens.screen import Screen
from tavolata_client.screens.title import Title
from tavolata_client.screens.ways import way_between
from tavolata_client.settings import SettingsFile
from tavolata_client.ui import backstage, motion
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.flash_guard import FlashGuard
from tavolata_client.ui.magnifier import Magnifier
from tavolata_client.ui.still import Scenery
from tavolata_client.ui.toasts import Toast
from tavolata_client.ui.transitions import Transition, Way
from tavolata_client.visit import Visit

FRAMES_A_SECOND = 60
_FRAMES_WHEN_HIDDEN = 10
_FRAMES_WHEN_COVERED = 20
_ART_SECONDS = 0.012
_LONGEST_FRAME = 0.1


class App:
    def __init__(self, size: tuple[int, int] | None = None, language: str | None = None) -> None:
        self._settings_file = SettingsFile()
        self.settings = self._settings_file.settings
        set_language(spoken(language or self.settings.language))
        self.display = Display(size, self.settings.display)
        self.devices = Devices(self.display.to_stage, self.settings)
        self.devices.heeded = self._heeds
        self.couch = Couch(self)
        self.audio = Audio(self.settings)
        self.toast = Toast()
        self.time = 0.0
        self.running = True
        self.fullscreen = False
        self.visit: Visit | None = None
        self._router: Router | None = None
        self._usher: Usher | None = None
        self._last_presser: Source | None = None
        self.guarded = True
        """An unexpected error gets a screen. Tests turn this off, to see the fault."""
        self._halted = False
        self._hidden = False
        self._last_clicked: object = None
        self.transition = Transition()
        self._unfinished = False
        self._beneath = Scenery()
        self._magnifier = Magnifier()
        self.flash_guard: FlashGuard | None = None
        """Only in the window's loop: elsewhere every frame is whole."""
        self.evening = Evening(data_folder() / "evening.json")
        self.screens: list[Screen] = [Title(self)]
        if self.settings.fullscreen:
            self.set_fullscreen(True)
        if problem := self._settings_file.problem or self.evening.problem:
            self.toast.show(problem)

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def scenes(self) -> Mapping[int | None, Scene]:
        """The match's tables at this client, by seat."""
        return self._router.scenes if self._router else {}

    def run(self) -> None:
        try:
            with backstage.working():
                prepare_art(self.display.canvas)
                self.loop()
        finally:
            self.close()

    def loop(self) -> None:
        self.flash_guard, clock = FlashGuard(), pygame.Clock()
        while self.running:
            milliseconds = clock.tick(_FRAMES_WHEN_HIDDEN if self._hidden else FRAMES_A_SECOND)
            self.frame(min(milliseconds / 1000, _LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        try:
            self._frame(seconds)
        except Exception as error:
            if not self.guarded or self._halted:
                raise
            self._halted = True
            self.display.canvas.surface.set_clip(None)
            self.show(Mishap(self, error))

    def push(self, screen: Screen) -> None:
        self.show(*self.screens, screen)

    def pop(self) -> None:
        self.show(*self.screens[:-1])

    def show(self, *screens: Screen) -> None:
        """Replace the whole stack, by the transition that suits the change."""
        self.fade(way_between(self.screens, screens))
        self.screens = list(screens)

    def fade(self, way: Way = "fade") -> None:
        """Let what is on screen now give way to whatever is drawn next."""
        self.transition.begin(self.display.canvas.surface, way, calm=self.settings.reduced_motion)

    def begin_visit(self, visit: Visit) -> None:
        self.visit = visit
        if not visit.plan.lesson:
            visit.results.keep(self.evening)
        self._router = Router(self, visit, home=list(self.screens))
        self._usher = Usher(self, visit, self._last_presser)

    def end_visit(self, *, keep_serving: bool = False) -> None:
        if self.visit and self._router:
            self.visit.close(keep_serving=keep_serving)
            self.show(*self._router.home)
        self.visit = self._router = self._usher = None
        self._halted = False
        self.couch.clear()

    def resume_visit(self) -> None:
        """After a fault, build the visit's screens afresh."""
        if self.visit and self._router:
            self._router, self._halted = Router(self, self.visit, self._router.home), False

    def start_afresh(self) -> None:
        """After a fault away from any table, go back to the title."""
        doors.close_all(self)
        self.show(Title(self))
        self._halted = False

    def watch_replay(self, match: int) -> None:
        doors.watch_at_the_table(self, match)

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
        doors.close_all(self)
        self.display.close()

    def _frame(self, seconds: float) -> None:
        motion.set_reduced(self.settings.reduced_motion)
        self.time += seconds
        for event in pygame.event.get():
            self._hear(event)
        for command in self.devices.repeats(seconds):
            self._give(command)
        if self._router and not self._halted:
            self._router.update()
        if self._usher and not self._halted:
            self._usher.update()
        for screen in self._visible():
            screen.update(seconds)
        self.toast.update(seconds)
        self.transition.update(seconds * self.settings.speed)
        if not self._hidden:
            self._draw(self.display.begin_frame())
            if self.flash_guard:
                self.flash_guard.soften(self.display.canvas.surface, self.time)
            self.display.present()

    def _hear(self, event: pygame.event.Event) -> None:
        if event.type == pygame.QUIT:
            ask_before_quitting(self)
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._hidden = event.type == pygame.WINDOWMINIMIZED
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.settings.display = event.display_index
            self.save_settings()
        elif event.type == pygame.DROPFILE:
            doors.open_dropped(self, Path(event.file))
        else:
            press = self.devices.press(event)
            if (given := self.devices.read(event, typing=self.screen.typing)) is not None:
                self._give(given, press)

    def _give(self, given: Input, press: Press | None = None) -> None:
        self._magnifier.hear(given)
        source = self.devices.source
        usher, router = (None, None) if self._halted else (self._usher, self._router)
        if press or isinstance(given, Click):
            self._last_presser = source
        if given is Command.FULLSCREEN:
            self.toggle_fullscreen()
        elif (usher and usher.seats(source, given, press)) or (press and self.screen.take(press)):
            self.devices.pads.let_go(source)
        elif self._intrudes(source, given) or (router and router.handle(given)):
            return
        elif usher and not usher.heeds(source):
            usher.turn_away(source, given)
            if not usher.heeds(source):
                self.devices.disregard()
        elif not (isinstance(given, Click) and self._strays(given)):
            self._hand_to_screen(source, given)

    def _hand_to_screen(self, source: Source, given: Input) -> None:
        target = self.screen.focus.target
        if given is Command.SELECT and source != KEYBOARD and target and target.entry:
            self.push(Keyboard(self, target.entry))
            return
        private = self.couch.device_of(self.screen.owner) is not None
        self.screen.handle(given)
        if private and isinstance(self.screen, Dialog):
            # "Are you sure?" is for whoever gave the order.
            self.screen.worked_by = source

    def _heeds(self, source: Source) -> bool:
        return self._usher is None or self._usher.heeds(source)

    def _intrudes(self, source: Source, given: Input) -> bool:
        return given is not Command.BACK and source != KEYBOARD and self.screen.worked_by not in (None, source)

    def _strays(self, click: Click) -> bool:
        """A double click must not also press whatever its first half brought under the pointer."""
        under = self.screen.focus.at(click.position)
        before, self._last_clicked = self._last_clicked, (id(self.screen), under and under.id)
        return click.repeated and before != self._last_clicked

    def _visible(self) -> list[Screen]:
        return self.screens[max(index for index, screen in enumerate(self.screens) if not screen.overlay) :]

    def _draw_screens(self, canvas: Canvas) -> None:
        *beneath, top = self._visible()

        def draw_beneath(canvas: Canvas) -> None:
            for screen in beneath:
                screen.render(canvas)

        if top.hides_most and backstage.is_working():
            self._beneath.draw(canvas, (*map(id, beneath), int(self.time * _FRAMES_WHEN_COVERED)), draw_beneath)
        else:
            draw_beneath(canvas)
        canvas.shift(self.transition.panel_offset)
        top.render(canvas)

    def _draw(self, canvas: Canvas) -> None:
        self._magnifier.begin(canvas, large_text=self.settings.large_text)
        # A new screen's pictures are made over the first frames of its fade, when they can hardly be seen.
        if backstage.is_working() and (self.transition.running or self._unfinished):
            canvas.allowance = _ART_SECONDS
        self._draw_screens(canvas)
        self._unfinished, canvas.allowance = canvas.unfinished, None
        canvas.shift((0, 0))
        self.transition.draw(canvas)
        if self._router and self._usher and not self._halted:
            self._router.draw_status(canvas)
            self._usher.attendance.draw(canvas)
        self.toast.draw(canvas)
        self._magnifier.finish(canvas, self.screen.focus.target, self.time)
