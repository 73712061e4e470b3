"""Medioevo's shelves."""

from tavolata_client.base.translations import t
from tavolata_client.features.reference.book import Article, Book, Shelf
from tavolata_client.features.reference.pictures import Icon, Illustration
from tavolata_client.games.medioevo.palette import HALL, SKIN
from tavolata_client.games.medioevo.reference import cards, lands, pieces, rules
from tavolata_client.games.medioevo.reference.pictures import CardBack, DiePicture, MiniaturePicture, icon


def medioevo_book() -> Book:
    shelves: dict[str, tuple[Illustration, list[Article]]] = {
        "armies": (icon("knight"), pieces.army_articles()),
        "ships": (icon("galley"), pieces.ship_articles()),
        "buildings": (MiniaturePicture("town"), pieces.building_articles()),
        "empire": (CardBack("empire"), cards.empire_articles()),
        "events": (CardBack("event"), cards.event_articles()),
        "technologies": (icon("technology"), cards.technology_articles()),
        "goods": (Icon("medioevo/goods/wine"), lands.good_articles()),
        "lands": (Icon("medioevo/shields/france"), [*lands.realm_articles(), *lands.terrain_articles()]),
        "battles": (DiePicture(6), rules.battle_articles()),
        "phases": (icon("hourglass"), rules.phase_articles()),
        "modules": (icon("module-4"), rules.module_articles()),
        "terms": (icon("honour"), rules.term_articles()),
        "tools": (icon("whole-map"), rules.tool_articles()),
    }
    filled = [Shelf(key, t(f"reference.medioevo.shelf.{key}"), *shelf) for key, shelf in shelves.items()]
    return Book("medioevo", t("medioevo.name"), HALL, "medioevo", SKIN, filled)
