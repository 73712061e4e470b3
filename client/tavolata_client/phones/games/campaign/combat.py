"""A phone cannot give Combat orders, so its player lends the turn to a bot, or ends it."""

import random
from concurrent.futures import Future

from tavolata import Answer
from tavolata.medioevo.campaign.answers import EndTurn
from tavolata.medioevo.campaign.decisions import TakeTurn
from tavolata.medioevo.campaign.view import View
from tavolata_client.base import error_log
from tavolata_client.base.threads import in_background
from tavolata_client.base.translations import t
from tavolata_client.phones.form import Form
from tavolata_client.phones.match.state import PhoneMatch
from tavolata_client.prompts.medioevo.campaign.consulting import consult
from tavolata_client.prompts.prompt import Option


class LentTurn:
    def __init__(self, match: PhoneMatch) -> None:
        self._match = match
        self._bot = match.session.rules.bot("normal", random.SystemRandom().getrandbits(64))
        self._lent_in: int | None = None
        """The bot gives the orders of this round's turn."""
        self._thought: tuple[int, Future[Answer]] | None = None
        self._answered = 0

    @property
    def asked(self) -> bool:
        return isinstance(self._match.session.decision, TakeTurn)

    @property
    def lent(self) -> bool:
        view: View = self._match.view
        return view.phase == "combat" and self._lent_in == view.round

    def fill(self, form: Form) -> None:
        if not self.asked:
            return
        if self.lent:
            form.question, form.asked = t("phone_map.combat.lent"), False
            form.buttons.append(form.offer(Option("combat:stop", t("phone_map.combat.stop")), self._take_back))
        else:
            form.question, form.asked = t("phone_map.combat.ask"), True
            end, lend = Option("combat:end", t("table.end_turn")), t("phone_map.combat.lend")
            form.buttons.append(form.offer(end, lambda: self._match.session.answer(EndTurn())))
            form.buttons.append(form.offer(Option("combat:bot", lend, picture="bot", main=True), self._lend))

    def update(self) -> bool:
        """Give the bot's next order once it is ready, and say whether the screen has changed."""
        session = self._match.session
        if not (self.asked and self.lent) or session.paused:
            return False
        decision = session.decision
        if decision.id == self._answered:
            # The order was refused. The player is asked again, since the bot might repeat it for ever.
            self._take_back()
            return True
        if self._thought is None or self._thought[0] != decision.id:
            view = session.copy_latest_view()
            self._thought = decision.id, in_background(lambda: consult(self._bot, view, decision))
        thought = self._thought[1]
        if not thought.done():
            return False
        if fault := thought.exception():
            error_log.record(fault, "the bot that was lent a Combat turn")
            self._match.phone.notify(t("phone_map.combat.failed"), trouble=True)
            self._take_back()
        else:
            self._answered = decision.id
            session.answer(thought.result())
        return True

    def _lend(self) -> None:
        self._lent_in = self._match.view.round

    def _take_back(self) -> None:
        self._lent_in, self._thought, self._answered = None, None, 0
