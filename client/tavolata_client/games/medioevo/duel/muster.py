"""Spending the budget in secret, with the army taking shape beside the list."""

import random
from collections.abc import Callable
from functools import partial

from pygame import FRect

from tavolata import IllegalAnswer
from tavolata.medioevo.armies import HITS, VF, Army
from tavolata.medioevo.battle import fighting_vf
from tavolata.medioevo.duel.decisions import Levy, Muster, check_levy
from tavolata.medioevo.duel.recruiting import sound_army
from tavolata.medioevo.duel.rules import setup_for
from tavolata.medioevo.duel.view import View
from tavolata.medioevo.numbers import PIECES, Piece
from tavolata_client.base.translations import explain, t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.battle.preview import Preview
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.ui.widgets import Widgets

PICTURE = FRect(SAFE.right - 965, 265, 960, 540)
_LIST = FRect(SAFE.left, 260, 760, 690)


def preview_of(view: View, levy: Levy | None) -> Preview:
    """The coming bout's ground, with nobody on it but this seat's own army."""
    levies = [levy if levy and seat == view.seat else Levy(Army()) for seat in range(2)]
    return Preview(setup_for(view.options, view.terms, levies), [palette.PLAIN[seat] for seat in view.terms.seats])


class MusterPanel:
    def __init__(
        self, decision: Muster, view: View, send: Callable[[Levy], None], refuse: Callable[[str], None]
    ) -> None:
        self.decision = decision
        self._view, self._send, self._refuse = view, send, refuse
        self._set(Levy(Army()))

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        levy, budget = self.levy, self.decision.budget
        for row, piece in enumerate(reversed(PIECES)):
            box = FRect(_LIST.left, _LIST.top + 122 * row, _LIST.width, 112)
            label = t("duel.piece", piece=t(f"battle.piece.{piece}"), vf=VF[piece], count=HITS[piece])
            count, step = str(levy.army.count(piece)), partial(self._recruit, piece)
            widgets.stepper(piece, box, label, count, step, 110, art.icon(piece), t(f"duel.uncontested.{piece}"))
        if self.decision.king:
            box = FRect(_LIST.left, _LIST.top + 488, _LIST.width, 100)
            widgets.switch(
                "king",
                box,
                t("duel.king"),
                levy.king,
                lambda: self._set(Levy(levy.army, not levy.king)),
                t("duel.king_note"),
            )
        bar = FRect(PICTURE.left - 5, PICTURE.bottom + 24, PICTURE.width + 10, 56)
        canvas.panel(bar, palette.WOOD, palette.GILT, 12)
        if levy.army.vf:
            canvas.panel(
                FRect(bar.left + 5, bar.top + 5, (bar.width - 10) * levy.army.vf / budget, 46), (150, 100, 30), None, 8
            )
        spent = t("duel.spent", spent=levy.army.vf, budget=budget)
        if (fighting := fighting_vf(self.preview.field.setup, levy.army)) != levy.army.vf:
            spent = t("duel.spent_fighting", spent=spent, fighting=fighting)
        canvas.text(spent, bar.center, 32, theme.TEXT, face="bold")
        auto, confirm = (FRect(SAFE.right - 420 * n + 20, bar.bottom + 20, 400, 76) for n in (2, 1))
        widgets.button("auto", auto, t("duel.choose_for_me"), self._suggest)
        widgets.button(
            "confirm",
            confirm,
            t("duel.to_battle"),
            lambda: self._send(levy),
            primary=True,
            refusal=self._fault(levy),
            size=32,
        )

    def restore(self, levy: Levy | None) -> None:
        if levy and not self._fault(levy if levy.army.size else Levy(Army(light=1), levy.king)):
            self._set(levy)

    def _fault(self, levy: Levy) -> str | None:
        try:
            check_levy(self.decision, levy)
        except IllegalAnswer as error:
            return explain(error)
        return None

    def _recruit(self, piece: Piece, step: int) -> None:
        levy = Levy(self.levy.army.plus(piece, max(step, -self.levy.army.count(piece))), self.levy.king)
        if levy.army.size and (fault := self._fault(levy)):
            self._refuse(fault)
        else:
            self._set(levy)

    def _suggest(self) -> None:
        self._set(Levy(sound_army(self.decision.budget, self.decision.limits, random.Random()), self.levy.king))

    def _set(self, levy: Levy) -> None:
        self.levy, self.preview = levy, preview_of(self._view, levy)
