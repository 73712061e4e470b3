"""The muster panel draws the prompt for spending the budget, with the army taking shape beside the list."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tavolata.medioevo.duel.decisions import Levy
from tavolata.medioevo.duel.view import View
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle.preview import Preview
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.prompts.medioevo.duel.choosers import MusterChooser, coming_battle
from tavolata_client.prompts.prompt import step_id
from tavolata_client.ui.widgets import Widgets

PICTURE = FRect(SAFE.right - 965, 265, 960, 540)
_LIST = FRect(SAFE.left, 260, 760, 690)
_BAR = FRect(PICTURE.left - 5, PICTURE.bottom + 24, PICTURE.width + 10, 56)


def preview_of(view: View, levy: Levy | None) -> Preview:
    return Preview(coming_battle(view, levy), [palette.PLAIN[seat] for seat in view.terms.seats])


class MusterPanel:
    def __init__(self, chooser: MusterChooser, press: Callable[[str], object]) -> None:
        self.chooser, self._press = chooser, press
        self._previewed: tuple[Levy, Preview] | None = None

    @property
    def levy(self) -> Levy:
        return self.chooser.picks.levy

    @property
    def preview(self) -> Preview:
        if self._previewed is None or self._previewed[0] != self.levy:
            self._previewed = self.levy, preview_of(self.chooser.view, self.levy)
        return self._previewed[1]

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        prompt = self.chooser.prompt
        for row, piece in enumerate(prompt.counters):
            box, step = FRect(_LIST.left, _LIST.top + 122 * row, _LIST.width, 112), partial(self._step, piece.id)
            widgets.stepper(piece.id, box, piece.label, str(piece.value), step, 110, piece.picture, piece.explanation)
        if king := prompt.option("king"):
            box = FRect(_LIST.left, _LIST.top + 488, _LIST.width, 100)
            widgets.switch(king.id, box, king.label, king.picked, partial(self._press, king.id), king.consequence)
        canvas.panel(_BAR, palette.WOOD, palette.GILT, 12)
        if spent := (_BAR.width - 10) * self.levy.army.vf / self.chooser.decision.budget:
            canvas.panel(FRect(_BAR.left + 5, _BAR.top + 5, spent, 46), (150, 100, 30), None, 8)
        canvas.text(prompt.notes[0], _BAR.center, 32, theme.TEXT, face="bold")
        for left, option in zip((820, 400), filter(None, map(prompt.option, ("auto", "confirm"))), strict=True):
            box, press = FRect(SAFE.right - left, _BAR.bottom + 20, 400, 76), partial(self._press, option.id)
            refusal, size = option.refusal or None, 32 if option.main else 28
            widgets.button(option.id, box, option.label, press, primary=option.main, refusal=refusal, size=size)

    def _step(self, piece: str, step: int) -> None:
        """A stepper stops at none without a word."""
        option = self.chooser.prompt.option(step_id(piece, step))
        if option and (step > 0 or not option.refusal):
            self._press(option.id)
