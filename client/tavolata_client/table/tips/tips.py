"""What a game's table must say and do to give tips."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from tavolata import Decision, Event
from tavolata_client.platform.canvas import Canvas
from tavolata_client.table.hints import HintingScene
from tavolata_client.table.tips.card import Corner, draw_tip, find_room
from tavolata_client.table.tips.queue import TipQueue
from tavolata_client.table.tips.tip import Tip


class TippingScene(HintingScene):
    _tip_corner: Corner | None = None
    """Where the tip was in the last frame, if it could be seen."""

    def tips_after(self, event: Any) -> Iterable[Tip]:
        return ()

    def tips_now(self, view: Any, decision: Any) -> Iterable[Tip]:
        """From what everyone may know, and from the kind of question that is asked."""
        return ()

    def secret_tips(self, view: Any) -> Iterable[Tip]:
        """From what the seat alone knows. At a shared screen even their chime would be a tell, so there are none."""
        return ()

    def tip_corners(self) -> Sequence[Corner]:
        """Where a tip may stand just now, the best first."""
        raise NotImplementedError

    def suits(self, tip: Tip) -> bool:
        """What the tip speaks of is on screen."""
        return True

    @cached_property
    def tip_queue(self) -> TipQueue:
        return TipQueue(self.window.settings)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.tip_queue.wait(seconds)
        if self._tip_corner and self._may_tip:
            self.tip_queue.read(seconds)

    def render(self, canvas: Canvas) -> None:
        super().render(canvas)
        tip_queue, before, self._tip_corner = self.tip_queue, self._tip_corner, None
        if not (self._may_tip and (tip := tip_queue.tip or tip_queue.due(self.suits))):
            return
        # It stays where it is for as long as it may.
        stood_at = before.at if before and tip_queue.tip else None
        corners = sorted(self.tip_corners(), key=lambda corner: corner.at != stood_at)
        self._tip_corner = corner = find_room(canvas, tip, corners, self.focus)
        if corner is None:
            return
        if tip != tip_queue.tip:
            tip_queue.begin(tip)
            self.window.save_settings()
            self.window.audio.play("tip")
        with canvas.loose():
            draw_tip(canvas, tip, corner, tip_queue.presence, tip_queue.time_left)

    @property
    def _may_tip(self) -> bool:
        coached = self.coach is not None and self.coach.teaching
        return self.window.settings.tips and self.window.screens.top is self and not (coached or self.visit.replaying)

    @property
    def _is_shared(self) -> bool:
        return self.visit.at is not None and len(self.visit.at.yours) > 1

    def _play(self, event: Event) -> float | None:
        seconds = super()._play(event)
        if not self._is_shared or self.may_be_watched(event):
            self.tip_queue.happened(self.tips_after(event))
        return seconds

    def _show(self, view: Any, decision: Decision | None) -> None:
        super()._show(view, decision)
        secret = () if self._is_shared else self.secret_tips(view)
        self.tip_queue.stands((*self.tips_now(view, decision), *secret))
