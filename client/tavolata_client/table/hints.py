"""A table's Hints ask the best bot what it would answer, and open a card that says so."""

import random
from collections.abc import Callable

from pygame import FRect

from tavolata_client.base.threads import in_background
from tavolata_client.base.translations import t
from tavolata_client.platform.canvas import Point
from tavolata_client.platform.input.commands import Command
from tavolata_client.platform.theme import Skin
from tavolata_client.prompts.hint import Hint
from tavolata_client.session.seat import SeatSession
from tavolata_client.table.game_parts import GameHints
from tavolata_client.table.hint_card import HintCard
from tavolata_client.ui.widgets import Widgets
from tavolata_client.ui.window import Window

_BUTTON_SIZE = 150, 46


class Hints:
    def __init__(
        self, window: Window, session: SeatSession, game: GameHints, skin: Skin, go_private: Callable[[], bool]
    ) -> None:
        """`go_private` takes a player who is being watched behind a curtain, and says whether there was need."""
        self._window, self._session, self._game, self._skin = window, session, game, skin
        self._go_private = go_private
        self._card: HintCard | None = None
        self._seed = random.SystemRandom().getrandbits(64)
        """Asking twice gives the same hint, which no rival can work out."""

    @property
    def card(self) -> HintCard | None:
        return self._card if self._card in self._window.screens else None

    @property
    def hint(self) -> Hint | None:
        """The hint is None while no card is open, and while the bot thinks."""
        return card.hint if (card := self.card) else None

    @property
    def offered(self) -> bool:
        session = self._session
        return session.decision is not None and session.seat is not None and not session.visit.replaying

    def draw_button(self, widgets: Widgets, **place: Point) -> None:
        """`place` is as for `FRect.move_to`."""
        if self.offered:
            widgets.shortcut(Command.HINT, FRect((0, 0), _BUTTON_SIZE).move_to(**place), t("hint.name"), self.ask)

    def ask(self) -> None:
        """The common table gives no hint: it takes the player behind a curtain, to ask there."""
        if not self.offered or self._go_private():
            return
        session, consult = self._session, self._game.consult
        rules, view, decision = session.rules, session.copy_latest_view(), session.decision
        level, seed = list(rules.bots)[-1], self._seed + decision.id
        thought = in_background(lambda: consult(rules.bot(level, seed), view, decision))
        self._card = HintCard(self._window, session, self._game, self._skin, level, thought)
        self._window.screens.push(self._card)
