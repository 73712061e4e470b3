"""These functions word what diplomacy is about: the realms, their prisoners, offers, and a Spy's report."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.decisions import Offer
from tavolata.medioevo.campaign.modules.pirates import pirate_course
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import listed, t
from tavolata_client.prompts.medioevo import wording


class OfferTerm(NamedTuple):
    icon: str
    name: str
    meaning: str


def terms_of(offer: Offer) -> Iterator[OfferTerm]:
    yield from (OfferTerm(kind, wording.pact_name(kind), wording.pact_note(kind)) for kind in offer.pacts)
    if offer.florins:
        yield OfferTerm("florin", t("medioevo.florins", count=offer.florins), t("medioevo.diplomacy.paid"))
    if offer.prisoners:
        yield OfferTerm("prisoners", t("medioevo.prisoners.term", count=offer.prisoners), t("medioevo.prisoners.freed"))


def spy_report(view: View, names: Sequence[str]) -> str:
    """Return what the seat's Spy last saw, which is nothing if none was sent."""
    if (report := view.me.report) is None:
        return ""
    cards = listed([wording.card_name(card) for card in report.hand]) or t("medioevo.diplomacy.no_cards")
    key = "medioevo.diplomacy.seen_tokens" if queries.troops_of(view).by_piece else "medioevo.diplomacy.seen"
    return t(
        key, round=report.round, name=names[report.seat], florins=report.florins, cards=cards, tokens=report.tokens
    )


def about_realm(view: View, names: Sequence[str], seat: int) -> str:
    if view.me.report and view.me.report.seat == seat:
        return f"{t('medioevo.diplomacy.report')}: {spy_report(view, names)}"
    realm, cards = wording.realm_name(view, seat), view.players[seat].cards
    about = t("medioevo.diplomacy.row", name=names[seat], realm=realm, cards=cards)
    allies = listed([names[ally] for ally in queries.allies(view, seat)])
    return f"{about} {t('medioevo.diplomacy.allied_with', names=allies)}" if allies else about


def captives_text(view: Board, names: Sequence[str], seat: int) -> str:
    """Return who holds this seat's armies prisoner, which is nothing if nobody does."""
    held = [each for each in view.prisoners if each.seat == seat]
    lots = [t("medioevo.prisoners.lot", vf=each.vf, name=names[each.keeper]) for each in held]
    return f"{names[seat]}: {listed(lots)}." if lots else ""


def pirate_threat(view: Board, sea: str) -> str:
    goal, galleys = pirate_course(view, sea)[-1], t("medioevo.bribe.galleys", count=view.pirates[sea].galleys)
    key = "medioevo.bribe.stays" if goal == sea else "medioevo.bribe.hunts"
    return t(key, galleys=galleys, sea=wording.place_name(goal))
