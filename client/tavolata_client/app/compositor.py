"""A frame, from the bottom up: the screens that show, the transition, and what floats over them."""

from typing import TYPE_CHECKING

from tavolata_client.platform import background_jobs
from tavolata_client.platform.canvas import Canvas
from tavolata_client.platform.flash_guard import FlashGuard
from tavolata_client.ui.cached_layer import CachedBackground
from tavolata_client.ui.magnifier import Magnifier

if TYPE_CHECKING:
    from tavolata_client.app.app import App

_FRAMES_WHEN_COVERED = 20
_ART_SECONDS = 0.012


class Compositor:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.magnifier = Magnifier()
        self.flash_guard: FlashGuard | None = None
        """Only in the window's loop: elsewhere every frame is whole."""
        self._unfinished = False
        self._beneath = CachedBackground()

    def draw(self, canvas: Canvas) -> None:
        app = self._app
        self.magnifier.begin(canvas, large_text=app.settings.large_text)
        # A new screen's pictures are made over the first frames of its transition, when they can hardly be seen.
        if background_jobs.is_working() and (app.transition.running or self._unfinished):
            canvas.allowance = _ART_SECONDS
        self._draw_screens(canvas)
        self._unfinished, canvas.allowance = canvas.unfinished, None
        canvas.shift((0, 0))
        app.transition.draw(canvas)
        if app.router and app.seat_input_router:
            app.router.draw_status(canvas)
            app.seat_input_router.pad_monitor.draw(canvas)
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

        if top.hides_most and background_jobs.is_working():
            self._beneath.draw(canvas, (*map(id, beneath), int(app.time * _FRAMES_WHEN_COVERED)), draw_beneath)
        else:
            draw_beneath(canvas)
        canvas.shift(app.transition.panel_offset)
        top.render(canvas)
