"""Galaxy's shelves."""

from tavolata_client.base.translations import t
from tavolata_client.features.reference.book import Article, Book, Shelf
from tavolata_client.features.reference.pictures import Icon, Illustration
from tavolata_client.games.galaxy.boards import BACKDROP
from tavolata_client.games.galaxy.reference import pictures, rules
from tavolata_client.games.galaxy.reference.cards import card_articles, power_articles
from tavolata_client.platform.theme import Skin
from tavolata_client.prompts.galaxy import palette


def galaxy_book() -> Book:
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
    filled = [Shelf(key, t(f"reference.galaxy.shelf.{key}"), *shelf) for key, shelf in shelves.items()]
    return Book("galaxy", t("galaxy.name"), BACKDROP, "galaxy", Skin(), filled)
