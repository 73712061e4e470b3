"""The window puts what may be done with one seat of a running match as a dialog's choices."""

from dataclasses import dataclass
from functools import partial

from tavolata.protocol.messages import AtTable
from tavolata_client.base.translations import t
from tavolata_client.prompts.table.offers import SeatOffers, TableOffer
from tavolata_client.prompts.table.seats import state_of
from tavolata_client.session.visit import Visit
from tavolata_client.ui.dialog import Choice, Dialog, ask_first
from tavolata_client.ui.widgets import Callback
from tavolata_client.ui.window import Window


def choice_of(window: Window, visit: Visit, offer: TableOffer, then: Callback = lambda: None) -> Choice:
    """`then` follows the request."""

    def send() -> None:
        visit.send(offer.request)
        then()

    if asked := offer.caution:
        confirm = Choice("confirm", asked.go_on, send)
        return Choice(offer.key, offer.label, partial(ask_first, window, asked.heading, asked.text, confirm))
    return Choice(offer.key, offer.label, send)


@dataclass
class SeatChoices:
    window: Window
    visit: Visit
    at: AtTable
    seat: int
    then: Callback = lambda: None

    def all(self) -> list[Choice]:
        choices = [self._choice(offer) for offer in self._offers.all()]
        if self._offers.levels():
            before = sum(choice.key in ("grant", "deny", "hand_over", "take_back") for choice in choices)
            choices.insert(before, Choice("level", t("party.seat.level"), self._ask_for_level))
        return choices

    def hand_over(self) -> Choice:
        return self._choice(self._offers.hand_over())

    def reclaim(self) -> Choice:
        return self._choice(self._offers.reclaim())

    def answers_to_claim(self) -> list[Choice]:
        return [self._choice(offer) for offer in self._offers.answers_to_claim()]

    def open(self) -> None:
        sitter = self.at.table.seats[self.seat]
        choices = [*self.all(), Choice("cancel", t("common.cancel"))]
        self.window.screens.push(Dialog(self.window, sitter.name, t(f"party.about.{state_of(sitter)}"), choices))

    @property
    def _offers(self) -> SeatOffers:
        return SeatOffers(self.at, self.seat, self.visit.plan.names[0])

    def _choice(self, offer: TableOffer) -> Choice:
        return choice_of(self.window, self.visit, offer, self.then)

    def _ask_for_level(self) -> None:
        sitter = self.at.table.seats[self.seat]
        choices = [*map(self._choice, self._offers.levels()), Choice("cancel", t("common.cancel"))]
        self.window.screens.push(
            Dialog(self.window, sitter.name, t("party.seat.level"), choices, sitter.level or sitter.stand_in)
        )
