"""What a game's table must say and do to give hints."""

import random
from functools import cached_property
from typing import Any

from pygame import FRect

from tavolata import Answer, Bot
from tavolata.protocol import messages as wire
from tavolata.protocol.codec import convert
from tavolata_client.base.threads import in_background
from tavolata_client.base.translations import t
from tavolata_client.platform.canvas import Point
from tavolata_client.platform.input.commands import Command
from tavolata_client.prompts.hint import Hint
from tavolata_client.table.hint_card import HintCard
from tavolata_client.table.hot_seat.secrets import SharedScene
from tavolata_client.ui.widgets import Widgets

_BUTTON_SIZE = 150, 46


class HintingScene(SharedScene):
    _sent_view: Any = None
    """As it came over the wire: the picture on screen lags behind it, and is changed by drafts."""

    def explain(self, answer: Any) -> Hint:
        """Put an answer to the Decision on screen into words."""
        raise NotImplementedError

    def hint_room(self) -> FRect:
        """The card stands on the foot of this, and grows upwards."""
        raise NotImplementedError

    @staticmethod
    def consult(bot: Bot, view: Any, decision: Any) -> Answer:
        """It runs beside the frames, on a view of its own."""
        return bot.choose(view, decision)

    def follow_hint(self, answer: Any) -> None:
        self.answer(answer)

    @property
    def hint(self) -> Hint | None:
        """The one on screen."""
        return card.hint if (card := self.hint_card) else None

    @property
    def hint_card(self) -> HintCard | None:
        cards = (screen for screen in self.window.screens if isinstance(screen, HintCard) and screen.scene is self)
        return next(cards, None)

    @property
    def may_hint(self) -> bool:
        return self.decision is not None and self.seat is not None and not self.visit.replaying

    def receive(self, message: wire.Update | wire.LogPage) -> None:
        if isinstance(message, wire.Update):
            self._sent_view = message.view
        super().receive(message)

    def draw_hint_button(self, widgets: Widgets, **place: Point) -> None:
        """`place` is as for `FRect.move_to`."""
        if self.may_hint:
            box = FRect((0, 0), _BUTTON_SIZE).move_to(**place)
            widgets.shortcut(Command.HINT, box, t("hint.name"), self.ask_for_hint)

    def ask_for_hint(self) -> None:
        """The common table gives none: it takes the player behind a curtain, to ask there."""
        if not self.may_hint:
            return
        if self.common:
            if self.look_privately:
                self.look_privately()
            return
        rules, view, decision, consult = self.rules, self._sent_view, self.decision, self.consult
        level, seed = list(rules.bots)[-1], self._hint_seed + decision.id
        thought = in_background(lambda: consult(rules.bot(level, seed), convert(view, rules.view_type), decision))
        self.window.screens.push(HintCard(self, level, thought))

    @cached_property
    def _hint_seed(self) -> int:
        """Asking twice gives the same hint, which no rival can work out."""
        return random.SystemRandom().getrandbits(64)
