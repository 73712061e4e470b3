"""The Empire cards, the Events and the technologies."""

from tavolata.medioevo.campaign.cards import EMPIRE, EVENTS
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.names import EMPIRE_CARDS, EVENT_KINDS, PIRACY, RELICS, EmpireCard, EventKind
from tavolata.medioevo.campaign.numbers import CAMPAIGN, FAMILIES, NEEDS, TIERS
from tavolata_client.base.translations import t
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.reference.pictures import EmpireFace, EventFace
from tavolata_client.prompts.medioevo.reference.writing import article, fact, florins, quoted, told, with_module
from tavolata_client.prompts.reference.book import Article, Fact, Note, named
from tavolata_client.prompts.reference.pictures import Icon, Painting

_BEARS_ON = {
    "card.second-wind": "d6",
    "card.sappers": "assault",
    "card.mercenaries": "recruits",
    "card.tax-farmer": "florins",
    "card.architect": "architecture",
    "card.scholar": "lt",
    "card.thief": "florins",
    "card.forced-march": "marches",
    "card.merchant": "guilds",
    "event.plague": "hospitals",
    "event.famine": "recruits",
    "event.flood": "florins",
    "event.storm": "cartography",
    "event.harvest": "florins",
    "event.fair": "phase.trade",
    "event.invasion": "barbarians",
    "event.revolt": "law",
    "event.pilgrimage": "cathedral",
    "event.tournament": "captain",
    "event.fire": "tower",
    "event.comet": "honour",
    "drill": "marches",
    "tactics": "battle",
    "standing-army": "recruits",
    "guilds": "phase.trade",
    "roads": "marches caravan",
    "banking": "florins",
    "astronomy": "galley merchant-ship",
    "cartography": "event.storm",
    "shipwrights": "sea-battle",
    "law": "event.revolt",
    "chancery": "empire-cards",
    "crown-lands": "florins",
    "hospitals": "event.plague",
    "architecture": "town cathedral",
    "universities": "card.scholar",
}


def empire_articles() -> list[Article]:
    return [_empire(card) for card in EMPIRE_CARDS]


def event_articles() -> list[Article]:
    return [_event(kind) for kind in EVENT_KINDS]


def technology_articles() -> list[Article]:
    return [_technology(name, family) for family, line in FAMILIES.items() for name in line]


def _empire(card: EmpireCard) -> Article:
    key, when = f"card.{card}", EMPIRE.played_in[card]
    how = "reference.medioevo.in_council" if when == "council" else f"medioevo.hand.where.{when}"
    facts = [fact("played_in", t(f"medioevo.played_in.{when}")), Fact(t("reference.fact.copies"), EMPIRE.copies)]
    related = ["empire-cards", "battle" if when == "battle" else f"phase.{when}", *_BEARS_ON.get(key, "").split()]
    notes = [Note(wording.card_text(card)), Note(t(how))]
    name, thumbnail = named(f"medioevo.card.{card}.name"), Painting(f"medioevo/cards/{card}.jpg")
    return Article(key, name, EmpireFace(card), notes, facts, related, "card", thumbnail)


def _event(kind: EventKind) -> Article:
    key, deck = f"event.{kind}", EVENTS.deck[kind]
    notes = [Note(wording.event_text(kind)), *told(key)]
    if deck.relics:
        notes.append(with_module(RELICS, t("reference.medioevo.bears_relic", count=deck.relics)))
    if kind in ADVANCED.pirates.events:
        notes.append(with_module(PIRACY, t("reference.medioevo.brings_pirates")))
    facts, related = [Fact(t("reference.fact.copies"), deck.copies)], ["phase.event", *_BEARS_ON.get(key, "").split()]
    name, thumbnail = named(f"medioevo.event.{kind}.name"), Painting(f"medioevo/cards/{kind}.jpg")
    return Article(key, name, EventFace(kind), notes, facts, related, "card", thumbnail)


def _technology(name: str, family: str) -> Article:
    before = [technology] if (technology := NEEDS[name]) else []
    facts = [
        Fact(t("reference.fact.cost"), florins(CAMPAIGN.technology.prices[TIERS[name] - 1])),
        fact("family", t(f"medioevo.family.{family}")),
        *(fact("needs", wording.item_name(other)) for other in before),
    ]
    opens = [item for item, needs in NEEDS.items() if needs == name]
    return article(
        name,
        Icon(f"medioevo/technologies/{name}"),
        " ".join([*before, *opens, _BEARS_ON.get(name, ""), "lt"]),
        quoted(f"medioevo.item.{name}.note"),
        quoted("reference.medioevo.research"),
        name=f"medioevo.item.{name}.name",
        facts=facts,
    )
