"""This chooser gives up an Empire card."""

from collections.abc import Iterator

from msgspec import Struct

from tavolata.medioevo.campaign.answers import Discard
from tavolata.medioevo.campaign.decisions import DiscardCard
from tavolata.medioevo.campaign.names import EmpireCard
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.prompts.chooser import Chooser, Pressable
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.prompt import Option


class DiscardPicks(Struct, frozen=True):
    position: int
    """The card is named by its position in the Decision, since a hand may hold copies."""


class EmpireDiscardChooser(Chooser[View, DiscardCard, DiscardPicks]):
    def no_picks(self) -> DiscardPicks:
        """The card of which the player holds the most copies is picked from the start."""
        cards = self.decision.cards
        return DiscardPicks(cards.index(max(cards, key=self.view.me.hand.count)))

    def fits(self, picks: DiscardPicks) -> bool:
        return picks.position in range(len(self.decision.cards))

    def question(self) -> str:
        return wording.rule("medioevo.discard.drawn" if self.decision.drawn else "medioevo.discard.full")

    def pressables(self) -> Iterator[Pressable[DiscardPicks]]:
        for position, card in enumerate(self.decision.cards):
            picked = position == self.picks.position
            tag = t("medioevo.discard.chosen" if picked else "medioevo.discard.choose")
            yield Pressable(card_option(position, card, tag, picked), DiscardPicks(position))
        card = self.decision.cards[self.picks.position]
        label = t("medioevo.discard.confirm", card=wording.card_name(card))
        yield Pressable(Option("confirm", label, main=True), Discard(card))


def card_option(position: int, card: EmpireCard, tag: str, picked: bool, refusal: str = "") -> Option:
    """The tag says what a press does, or has done."""
    name, picture = wording.card_name(card), f"medioevo/cards/{card}.jpg"
    return Option(f"card:{position}", name, "hand", card, picture, picked, tag, wording.card_text(card), refusal)
