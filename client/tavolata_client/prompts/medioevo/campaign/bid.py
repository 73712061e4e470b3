"""This chooser counts out the sealed bid for going first."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from tavolata.medioevo.campaign.answers import Bid
from tavolata.medioevo.campaign.decisions import PlaceBid
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.prompts.blind import BlindPick, BlindSlot
from tavolata_client.prompts.chooser import Asked, Chooser, Pressable
from tavolata_client.prompts.medioevo.campaign.florins import FLORIN_STEPS, FLORINS, florin_counter, florin_steps
from tavolata_client.prompts.prompt import Counter, Option, step_id

BLIND_STEPS = (1, 5, 10, 50)


class BidPicks(Struct, frozen=True):
    florins: int = 0


class BidChooser(Chooser[View, PlaceBid, BidPicks]):
    def __init__(self, asked: Asked, steps: Sequence[int] = FLORIN_STEPS) -> None:
        super().__init__(asked)
        self._steps = steps

    def no_picks(self) -> BidPicks:
        return BidPicks()

    def fits(self, picks: BidPicks) -> bool:
        return 0 <= picks.florins <= self.decision.most

    def question(self) -> str:
        return t("medioevo.bid.title")

    def notes(self) -> tuple[str, str]:
        return t("medioevo.bid.ask"), t("medioevo.bid.hint")

    def counters(self) -> Iterator[Counter]:
        yield florin_counter(t("medioevo.bid.amount"), self.picks.florins, self.decision.most, self._left())

    def pressables(self) -> Iterator[Pressable[BidPicks]]:
        florins = self.picks.florins
        for option, amount in florin_steps(florins, self.decision.most, self._steps):
            yield Pressable(option, BidPicks(amount))
        label = t("medioevo.bid.confirm", count=florins) if florins else t("medioevo.bid.nothing")
        yield Pressable(Option("confirm", label, explanation=self._left(), main=True), Bid(florins))

    def _left(self) -> str:
        return t("medioevo.bid.left", count=self.decision.most - self.picks.florins) if self.picks.florins else ""


def blind_bid(asked: Asked) -> BlindPick:
    """Too much is the whole purse, since a refusal would tell everyone how little is in it."""
    slots = {slot: BlindSlot((step_id(FLORINS, step),), adds_up=True) for slot, step in enumerate(BLIND_STEPS)}
    return BlindPick(partial(BidChooser, asked, BLIND_STEPS), slots)
