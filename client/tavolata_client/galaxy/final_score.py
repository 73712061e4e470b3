"""The final score, counted card by card."""

import random
from typing import TYPE_CHECKING

from pygame import FRect

from tavolata import Result
from tavolata.galaxy.scoring import card_points
from tavolata.galaxy.view import View
from tavolata_client.galaxy.cards.faces import card_height, face_for
from tavolata_client.galaxy.layout import RESTING, Spot
from tavolata_client.locale import listed, t
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas, box_at
from tavolata_client.ui.focus import Target
from tavolata_client.ui.motion import overshoot
from tavolata_client.ui.widgets import Action, Widgets, draw_emblem

if TYPE_CHECKING:
    from tavolata_client.screens.scene import Scene

_ROWS = FRect(SAFE.left, 170, SAFE.width, 780)
_BEAT = 0.42
_CELEBRATION_SECONDS = 3


class FinalScore:
    def __init__(self, scene: "Scene", view: View, result: Result, see_table: Action) -> None:
        self._scene, self._view, self._result, self._see_table = scene, view, result, see_table
        self._points = [
            [player.chips, *(card_points(card, player.tableau, player.chips) for card in player.tableau)]
            for player in view.players
        ]
        self._last_beat = max(map(len, self._points)) + 1
        self._beats = 0.0
        self.verdict = t(
            "match.wins", count=len(result.winners), names=listed([scene.name(seat) for seat in result.winners])
        )

    @property
    def counted(self) -> bool:
        return self._beats >= self._last_beat

    def hurry(self) -> None:
        self._beats = max(self._beats, self._last_beat - 0.01)

    def update(self, seconds: float) -> None:
        scene, before = self._scene, self._beats
        self._beats += seconds / _BEAT
        if int(before) == int(self._beats):
            return
        if before < self._last_beat <= self._beats:
            scene.app.audio.play("victory" if scene.seat in (None, *self._result.winners) else "defeat")
        if not self.counted:
            scene.app.audio.play("tick")
        elif (self._beats - self._last_beat) * _BEAT < _CELEBRATION_SECONDS:
            colors = [theme.GOLD, theme.TEXT, *(theme.SEAT_COLORS[seat] for seat in self._result.winners)]
            scene.particles.burst((random.uniform(300, 1620), random.uniform(80, 420)), colors, 70, 750, 420, 1.5)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        scene, result = self._scene, self._result
        heading = self.verdict if self.counted else t("galaxy.counting")
        canvas.text(
            heading, (SAFE.centerx, SAFE.top + 52), 84, theme.GOLD, face="galaxy", width=SAFE.width, shadow=True
        )
        if self.counted:
            self._draw_buttons(widgets)
        else:
            # The first target takes the keyboard's focus, and a card would be inspected.
            scene.focus.add(Target(RESTING, FRect(SAFE.left, SAFE.top, SAFE.width, 100)))
        height = min(300, _ROWS.height / len(self._points))
        top = _ROWS.centery - height * len(self._points) / 2
        for seat in range(len(self._points)):
            self._draw_player(canvas, seat, FRect(_ROWS.left, top + seat * height, _ROWS.width, height - 12))
        if self.counted and result.scores.count(max(result.scores)) > 1:
            canvas.text(t("galaxy.tie_break"), (SAFE.centerx, SAFE.top + 112), 24, theme.SOFT)

    def _draw_buttons(self, widgets: Widgets) -> None:
        scene = self._scene
        scene.draw_rematch(widgets, FRect(SAFE.right - 420, SAFE.bottom - 68, 420, 68))
        widgets.button("leave", FRect(SAFE.left, SAFE.bottom - 68, 340, 68), t("menu.leave"), scene.leave, icon="left")
        widgets.button(
            "table", FRect(SAFE.right - 780, SAFE.bottom - 68, 340, 68), t("galaxy.button.peek"), self._see_table
        )

    def _draw_player(self, canvas: Canvas, seat: int, row: FRect) -> None:
        scene, points, color = self._scene, self._points[seat], theme.SEAT_COLORS[seat]
        won = self.counted and seat in self._result.winners
        if won:
            canvas.glow(row, theme.faded(theme.GOLD, 0.7), 22, 22)
        canvas.panel(
            row, theme.mix(theme.SOLID, color, 0.1), theme.GOLD if won else theme.faded(color, 0.6), 22, 4 if won else 2
        )
        draw_emblem(canvas, seat, (row.left + 100, row.centery - 26), 84)
        canvas.text(scene.name(seat), (row.left + 100, row.centery + 46), 30, face="bold", width=180)
        longest = max(map(len, self._points))
        step = min(140, (row.width - 400) / longest)
        width = next((size for size in (132, 112, 100) if size < step + 4 and card_height(size) < row.height - 30), 74)
        for index, worth in enumerate(points):
            box = box_at((row.left + 200 + step * (index + 0.5), row.centery - 14), width, card_height(width))
            pop = overshoot((self._beats - index - 1) * 1.6)
            if index == 0:
                canvas.icon("chip", box.center, min(84, width))
            else:
                card = self._view.players[seat].tableau[index - 1]
                if scene.focus.add(Target(Spot("tableau", seat, card), box)):
                    canvas.glow(box, theme.TEXT, 10, 14)
                canvas.image(face_for(canvas, card, width), box.center, alpha=1 if pop > 0.01 else 0.4)
            if pop > 0.5:
                tag = box_at((box.centerx, box.bottom + 14), round(62 * pop), round(32 * pop))
                canvas.panel(tag, theme.GOLD, theme.INK, 12)
                canvas.text(f"{worth:+}", tag.center, 26, theme.INK, face="bold")
        total = scene.counters.show(("final", seat), sum(points[: int(self._beats)]))
        canvas.text(
            str(total), (row.right - 100, row.centery + 14 * won), 96, theme.GOLD if won else theme.TEXT, face="galaxy"
        )
        if won:
            canvas.icon("crown", (row.right - 100, row.centery - 56), 52, theme.GOLD)
