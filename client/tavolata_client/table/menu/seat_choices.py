"""What this client may do with one seat of a running match."""

from dataclasses import dataclass
from functools import partial

from tavolata.games import GAMES
from tavolata.protocol.messages import AtTable
from tavolata.protocol.party import Claim, Grant, HandOver, PartyRequest, Remove
from tavolata_client.base.translations import t
from tavolata_client.session.visit import Visit
from tavolata_client.table.menu.seats import claimable, state_of
from tavolata_client.ui.dialog import Choice, Dialog, ask_first
from tavolata_client.ui.widgets import Callback
from tavolata_client.ui.window import Window

STAND_IN = "normal"


@dataclass
class SeatChoices:
    window: Window
    visit: Visit
    at: AtTable
    seat: int
    then: Callback = lambda: None
    """Follows a request."""

    def all(self) -> list[Choice]:
        at, seat = self.at, self.seat
        sitter, mine = at.table.seats[seat], seat in at.yours
        choices: list[Choice] = []
        if at.table.status != "playing":
            return choices
        if seat in at.asked:
            choices += self.answers_to_claim()
        if sitter.kind == "person" and (mine or at.host):
            choices.append(self.hand_over())
        if (at.host and sitter.level) or (sitter.stand_in and (mine or at.host)):
            choices.append(Choice("level", t("party.seat.level"), self._ask_for_level))
        if seat in at.yours_before:
            choices.append(self.reclaim())
        elif seat in claimable(at.table) and not mine and not sitter.claimant:
            # At a screen that has a seat already, the newcomer is someone else on the couch.
            name = t("name.player", number=seat + 1) if at.yours else self.visit.plan.names[0]
            at_once = at.host and sitter.kind == "bot" and not sitter.was_a_persons
            label = t("lobby.add_player" if at.yours else "party.seat.take" if at_once else "party.seat.claim")
            choices.append(self._choice("claim", label, Claim(seat, name)))
        if at.host and sitter.kind == "person" and not mine:
            choices.append(Choice("remove", t("party.seat.remove"), self._ask_to_remove))
        return choices

    def hand_over(self) -> Choice:
        whose = "mine" if self.seat in self.at.yours else "theirs"
        if self.at.table.seats[self.seat].stand_in:
            return self._choice("take_back", t(f"party.seat.back.{whose}"), HandOver(self.seat))
        return self._choice("hand_over", t(f"party.seat.to_bot.{whose}"), HandOver(self.seat, STAND_IN))

    def reclaim(self) -> Choice:
        """The server gives the seat its old name again."""
        return self._choice("reclaim", t("party.seat.back.mine"), Claim(self.seat, self.visit.plan.names[0]))

    def answers_to_claim(self) -> list[Choice]:
        return [
            self._choice("grant", t("party.claim.grant"), Grant(self.seat, accept=True)),
            self._choice("deny", t("party.claim.deny"), Grant(self.seat, accept=False)),
        ]

    def open(self) -> None:
        sitter = self.at.table.seats[self.seat]
        choices = [*self.all(), Choice("cancel", t("common.cancel"))]
        self.window.screens.push(Dialog(self.window, sitter.name, t(f"party.about.{state_of(sitter)}"), choices))

    def _choice(self, key: str, label: str, request: PartyRequest) -> Choice:
        return Choice(key, label, partial(self._send, request))

    def _send(self, request: PartyRequest) -> None:
        self.visit.send(request)
        self.then()

    def _ask_for_level(self) -> None:
        sitter, levels = self.at.table.seats[self.seat], GAMES[self.at.table.game].bots
        choices = [self._choice(level, t(f"bots.{level}"), HandOver(self.seat, level)) for level in levels]
        choices.append(Choice("cancel", t("common.cancel")))
        self.window.screens.push(
            Dialog(self.window, sitter.name, t("party.seat.level"), choices, sitter.level or sitter.stand_in)
        )

    def _ask_to_remove(self) -> None:
        name = self.at.table.seats[self.seat].name
        remove = self._choice("confirm", t("lobby.remove"), Remove(self.seat))
        ask_first(self.window, t("party.remove.title", name=name), t("party.remove.text"), remove)
