"""A frame, from the bottom up: the screens that show, the transition, and what floats over them."""

from typing import TYPE_CHECKING

from tavolata_client.ui import backstage
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.flash_guard import FlashGuard
from tavolata_client.ui.magnifier import Magnifier
from tavolata_client.ui.still import Scenery

if TYPE_CHECKING:
    from tavolata_client.app import App

_FRAMES_WHEN_COVERED = 20
_ART_SECONDS = 0.012


class Compositor:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.magnifier = Magnifier()
        self.flash_guard: FlashGuard | None = None
        """Only in the window's loop: elsewhere every frame is whole."""
        self._unfinished = False
        self._beneath = Scenery()

    def draw(self, canvas: Canvas) -> None:
        app = self._app
        self.magnifier.begin(canvas, large_text=app.settings.large_text)
        # A new screen's pictures are made over the first frames of its transition, when they can hardly be seen.
        if backstage.is_working() and (app.transition.running or self._unfinished):
            canvas.allowance = _ART_SECONDS
        self._draw_screens(canvas)
        self._unfinished, canvas.allowance = canvas.unfinished, None
        canvas.shift((0, 0))
        app.transition.draw(canvas)
        if app.router and app.usher:
            app.router.draw_status(canvas)
            app.usher.attendance.draw(canvas)
        app.toast.draw(canvas)
        self.magnifier.finish(canvas, app.screen.focus.target, app.time)
        if self.flash_guard:
            self.flash_guard.soften(canvas.surface, app.time)

    def _draw_screens(self, canvas: Canvas) -> None:
        app = self._app
        *beneath, top = app.visible

        def draw_beneath(canvas: Canvas) -> None:
            for screen in beneath:
                screen.render(canvas)

        if top.hides_most and backstage.is_working():
            self._beneath.draw(canvas, (*map(id, beneath), int(app.time * _FRAMES_WHEN_COVERED)), draw_beneath)
        else:
            draw_beneath(canvas)
        canvas.shift(app.transition.panel_offset)
        top.render(canvas)
