"""The wait while an transfer runs, and the notice when something cannot be done."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from pygame import FRect

from tavolata import TavolataError
from tavolata.protocol.messages import AnyReply
from tavolata_client.base.translations import explain, t
from tavolata_client.features.replay.transfers import Runner, Transfer
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import STAGE, Canvas, box_at
from tavolata_client.session.link import Link
from tavolata_client.ui.dialog import Choice, Dialog
from tavolata_client.ui.motion import clamp
from tavolata_client.ui.popup import Popup
from tavolata_client.ui.widgets import Widgets, draw_dots
from tavolata_client.ui.window import Window

T = TypeVar("T")
_UNSEEN_SECONDS = 0.2


class ServerLink(Protocol):
    """A visit or a keeper, which someone else keeps polling."""

    link: Link | None
    listener: Callable[[AnyReply], bool] | None

    @property
    def failure(self) -> TavolataError | None: ...


def complain(window: Window, error: TavolataError) -> None:
    window.audio.play("refuse")
    window.screens.push(Dialog(window, t("archive.failed"), explain(error), [Choice("close", t("common.close"))]))


def run_transfer(window: Window, line: ServerLink, transfer: Transfer[T], then: Callable[[T], object]) -> None:
    if line.link:
        working = _Working(window, line)
        window.screens.push(working)

        def done(outcome: T) -> None:
            if working.end():
                try:
                    then(outcome)
                except TavolataError as error:
                    complain(window, error)

        working.runner = Runner(line.link, transfer, done, working.fail)
        line.listener = working.runner.hear


class _Working(Popup):
    runner: Runner

    def __init__(self, window: Window, line: ServerLink) -> None:
        super().__init__(window)
        self._line = line

    def end(self) -> bool:
        """False if the player has since been taken to another screen."""
        self._line.listener = None
        shown = self in self.window.screens
        self.window.screens[:] = [screen for screen in self.window.screens if screen is not self]
        return shown

    def fail(self, error: TavolataError) -> None:
        if self.end():
            complain(self.window, error)

    def back(self) -> None:
        self.end()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._line.failure:
            self.fail(self._line.failure)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        if self.time < _UNSEEN_SECONDS:
            return
        box = box_at(STAGE.center, 700, 330)
        self.draw_panel(canvas, box)
        canvas.text(t("archive.working"), (box.centerx, box.top + 60), 40, face=self.skin.face, width=620)
        draw_dots(canvas, (box.centerx, box.top + 120), self.ambient_time, size=12)
        track = FRect(box.left + 60, box.top + 160, box.width - 120, 16)
        canvas.fill(track, self.skin.raised)
        canvas.fill(FRect(track.topleft, (track.width * clamp(self.runner.share), track.height)), theme.GOLD)
        widgets.button("cancel", box_at((box.centerx, box.bottom - 70), 360, 68), t("common.cancel"), self.back)
