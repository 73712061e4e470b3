"""Galaxy's shelves."""

from tavolata_client.base.translations import t
from tavolata_client.prompts.galaxy import palette
from tavolata_client.prompts.galaxy.reference import pictures, rules
from tavolata_client.prompts.galaxy.reference.cards import card_articles, power_articles
from tavolata_client.prompts.reference.book import Article, Shelf
from tavolata_client.prompts.reference.pictures import Icon, Illustration


def galaxy_shelves() -> list[Shelf]:
    shelves: dict[str, tuple[Illustration, list[Article]]] = {
        "worlds": (Icon("world", palette.GOODS["novelty"]), card_articles(kind="world")),
        "military": (Icon("military"), card_articles(kind="military")),
        "developments": (Icon("development", palette.DEVELOPMENT), card_articles(kind="development")),
        "six": (Icon("vp"), card_articles(kind="development", scoring=True)),
        "actions": (pictures.action_painting("explore-plus-5"), rules.action_articles()),
        "phases": (pictures.numeral("produce"), rules.phase_articles()),
        "goods": (Icon("genes"), rules.good_articles()),
        "powers": (Icon("strength"), power_articles()),
        "icons": (Icon("eye"), rules.icon_articles()),
        "terms": (Icon("hand"), rules.term_articles()),
    }
    return [Shelf(key, t(f"reference.galaxy.shelf.{key}"), *shelf) for key, shelf in shelves.items()]
