"""This chooser accepts and declines the offers that envoys have brought."""

from collections.abc import Iterator

from msgspec import Struct

from tavolata.medioevo.campaign.answers import AcceptOffers
from tavolata.medioevo.campaign.decisions import ConsiderOffers, Offer
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.prompts.chooser import Chooser, Pressable
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.campaign.diplomacy_wording import about_realm, terms_of
from tavolata_client.prompts.prompt import Option
from tavolata_client.prompts.toggling import toggled


class OfferPicks(Struct, frozen=True):
    senders: tuple[int, ...] = ()


class OffersChooser(Chooser[View, ConsiderOffers, OfferPicks]):
    @property
    def _senders(self) -> tuple[int, ...]:
        return tuple(offer.sender for offer in self.decision.offers)

    def no_picks(self) -> OfferPicks:
        return OfferPicks()

    def fits(self, picks: OfferPicks) -> bool:
        return len(set(picks.senders) & set(self._senders)) == len(picks.senders)

    def taken_back(self) -> OfferPicks:
        return OfferPicks(self.picks.senders[:-1])

    def question(self) -> str:
        return t("medioevo.diplomacy.consider", count=len(self._senders))

    def notes(self) -> Iterator[str]:
        """The notes say what each term means, and what the seat's Spy has seen."""
        terms = dict.fromkeys(term for offer in self.decision.offers for term in terms_of(offer))
        yield from (f"{term.name}: {term.meaning}" for term in terms)
        if report := self.view.me.report:
            yield about_realm(self.view, self.names, report.seat)
            yield from (f"{wording.card_name(card)}: {wording.card_text(card)}" for card in dict.fromkeys(report.hand))

    def pressables(self) -> Iterator[Pressable[OfferPicks]]:
        yield from map(self._weigh, self.decision.offers)
        accepted, count = self.picks.senders, len(self._senders)
        if accepted:
            label = t("medioevo.diplomacy.accept", count=len(accepted), all=count)
        else:
            label = t("medioevo.diplomacy.decline_all", count=count)
            accept_all = Option("accept_all", t("medioevo.diplomacy.accept_all", count=count))
            yield Pressable(accept_all, AcceptOffers(self._senders))
        yield Pressable(Option("confirm", label, main=True), AcceptOffers(accepted))

    def _weigh(self, offer: Offer) -> Pressable[OfferPicks]:
        name, terms = self.names[offer.sender], wording.terms_text(offer.pacts, offer.florins, offer.prisoners)
        option = Option(
            f"offer:{offer.sender}",
            t("medioevo.diplomacy.from", name=name),
            "offers",
            picture=wording.shield_of(self.view, offer.sender),
            picked=offer.sender in self.picks.senders,
            consequence=terms,
            explanation=t("medioevo.diplomacy.offer", name=name, terms=terms),
        )
        return Pressable(option, OfferPicks(toggled(self.picks.senders, offer.sender)))
