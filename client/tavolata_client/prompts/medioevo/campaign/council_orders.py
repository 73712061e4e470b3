"""Besides recruiting and buying, a Council plays cards, posts captains who are in hand, and upgrades pieces."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import CouncilDraft, Upgrade
from tavolata.medioevo.campaign.board import Absentee
from tavolata.medioevo.campaign.modules.combat import upgrade_cost
from tavolata.medioevo.campaign.names import COUNCIL_CARDS
from tavolata.medioevo.campaign.view import View
from tavolata.medioevo.numbers import PIECES
from tavolata_client.base.translations import t
from tavolata_client.prompts.medioevo.campaign.recruits import ARMIES, HelpLine
from tavolata_client.prompts.medioevo.campaign.shop import DraftOption, take_back_refusal
from tavolata_client.prompts.medioevo.wording import card_name, card_text, piece_name
from tavolata_client.prompts.prompt import Option

HAND, UPGRADES = "hand", "upgrades"


def card_id(index: int) -> str:
    return f"card:{index}"


def cards(view: View, draft: CouncilDraft) -> Iterator[DraftOption]:
    """A card that the draft plays keeps its place in the hand, so that a second press takes it back."""
    hand = view.me.hand
    for index, card in enumerate(hand):
        if card not in COUNCIL_CARDS:
            continue
        picture = f"medioevo/cards/{card}.jpg"
        option = Option(card_id(index), card_name(card), HAND, card, picture, explanation=card_text(card))
        if hand[:index].count(card) < draft.cards.count(card):
            first = draft.cards.index(card)
            without = replace(draft, cards=draft.cards[:first] + draft.cards[first + 1 :])
            refusal = take_back_refusal(view, without)
            yield replace(option, picked=True, consequence=t("medioevo.hand.take_back"), refusal=refusal), without
        else:
            yield replace(option, consequence=t("medioevo.hand.play")), replace(draft, cards=(*draft.cards, card))


def next_to_post(shown: View) -> Absentee | None:
    return next(iter(queries.ready_captains(shown, shown.mine)), None)


def posting_words(key: str, absentee: Absentee) -> str:
    return t(f"council.{key}.{'king' if absentee.king else 'captain'}", level=absentee.level)


def posting(shown: View, draft: CouncilDraft, land: str) -> Iterator[DraftOption]:
    """One option posts the next captain here. Once all are posted, it takes them back."""
    absentee = next_to_post(shown)
    picture = "medioevo/icons/crown" if absentee and absentee.king else "medioevo/icons/in-hand"
    if absentee:
        posted = replace(draft, postings=(*draft.postings, land))
        yield Option("post", posting_words("post", absentee), ARMIES, land, picture), posted
    elif draft.postings:
        label = t("council.recall", count=len(draft.postings))
        yield Option("post", label, ARMIES, land, picture), replace(draft, postings=())


def upgrade_id(piece: str, to: str) -> str:
    return f"upgrade:{piece}:{to}"


def open_upgrades(view: View, draft: CouncilDraft, land: str) -> list[Upgrade]:
    """Only the pieces that stood in a settlement before this Council's recruits can be upgraded."""
    if not view.lands[land].settlement:
        return []
    army = queries.preview(view, replace(draft, pieces={}, recruits={})).lands[land].army
    return [Upgrade(land, piece, to) for piece, to in combinations(PIECES, 2) if army.count(piece)]


def upgrades(view: View, draft: CouncilDraft, land: str) -> Iterator[DraftOption]:
    for upgrade in open_upgrades(view, draft, land):
        piece, to = upgrade.piece, upgrade.to
        label = t("council.upgrade", piece=piece_name(piece), to=piece_name(to))
        cost = t("table.vf", vf=upgrade_cost(upgrade))
        option = Option(upgrade_id(piece, to), label, UPGRADES, to, f"medioevo/icons/{to}", consequence=cost)
        yield option, replace(draft, upgrades=(*draft.upgrades, upgrade))


def upgrade_help(view: View, draft: CouncilDraft, land: str) -> list[HelpLine]:
    made, settled = sum(upgrade.place == land for upgrade in draft.upgrades), view.lands[land].settlement
    key = "upgrade_help" if open_upgrades(view, draft, land) else "nothing_to_upgrade" if settled else "no_settlement"
    return [HelpLine(t(f"council.{key}")), *[HelpLine(t("council.upgraded", made=made), stressed=True)] * bool(made)]
