"""What Medioevo's articles are put together from: their own text, and what the game says elsewhere."""

from collections.abc import Sequence

from tavolata.medioevo.campaign.board import Options
from tavolata.medioevo.campaign.modules.solo import threat_of
from tavolata.medioevo.campaign.numbers import CAMPAIGN, NEEDS
from tavolata_client.base.translations import has, t
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.reference.pictures import icon
from tavolata_client.prompts.medioevo.rule_topics import TOPIC_ICONS, topic_text
from tavolata_client.prompts.reference.book import Article, Fact, Note, named
from tavolata_client.prompts.reference.pictures import Illustration


def article(
    key: str,
    picture: Illustration,
    related: str,
    *notes: Note,
    name: str = "",
    facts: Sequence[Fact] = (),
    signs: Sequence[Illustration] = (),
) -> Article:
    """An article's own text comes before the `notes`. `name` is a key, for what the game has named already."""
    title = named(name or f"reference.medioevo.{key}.name")
    return Article(key, title, picture, [*told(key), *notes], facts, related.split(), signs=signs)


def told(key: str) -> list[Note]:
    key = f"reference.medioevo.{key}.text"
    return [Note(line) for line in wording.rule(key).splitlines()] if has(key) else []


def quoted(key: str) -> Note:
    """Buttons and tiles do without a full stop."""
    return Note(wording.rule(key).removesuffix(".") + ".")


def fact(label: str, value: object) -> Fact:
    return Fact(t(f"reference.medioevo.fact.{label}"), value)


def florins(amount: int) -> str:
    return t("medioevo.florins", count=amount)


def by_level(figures: Sequence[int]) -> str:
    return " / ".join(map(str, figures))


def price_facts(ware: str) -> list[Fact]:
    price = next(numbers.price for name, numbers in CAMPAIGN.wares.items() if name == ware)
    needs = [fact("needs", wording.item_name(technology))] if (technology := NEEDS[ware]) else []
    return [Fact(t("reference.fact.cost"), florins(price)), *needs]


def paragraph(module: int, topic: str) -> Note:
    """A paragraph of a module's rules. One that speaks of the table in play has a general version here."""
    general = f"reference.medioevo.general.{module}.{topic}"
    text = wording.rule(general, threat=threat_of(Options())) if has(general) else topic_text(module, topic)
    return Note(text, icon(TOPIC_ICONS[module][topic]), t(f"medioevo.lesson.{module}.{topic}.name"))


def with_module(module: int, text: str) -> Note:
    """A paragraph that holds only when a module is on."""
    heading = t("reference.medioevo.with_module", module=t(f"medioevo.module.{module}.name"))
    return Note(text, icon(f"module-{module}"), heading)


def from_module(module: int, *topics: str) -> Note:
    return with_module(module, " ".join(paragraph(module, topic).text for topic in topics))


def topic_article(key: str, module: int, topic: str, related: str) -> Article:
    """One paragraph of a module, as an article of its own."""
    picture, name = icon(TOPIC_ICONS[module][topic]), f"medioevo.lesson.{module}.{topic}.name"
    return article(key, picture, f"module.{module} {related}", from_module(module, topic), name=name)
