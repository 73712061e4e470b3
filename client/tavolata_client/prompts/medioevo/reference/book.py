"""Medioevo's shelves."""

from tavolata_client.base.translations import t
from tavolata_client.prompts.medioevo.reference import cards, lands, pieces, rules
from tavolata_client.prompts.medioevo.reference.pictures import CardBack, DiePicture, MiniaturePicture, icon
from tavolata_client.prompts.reference.book import Article, Shelf
from tavolata_client.prompts.reference.pictures import Icon, Illustration


def medioevo_shelves() -> list[Shelf]:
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
    return [Shelf(key, t(f"reference.medioevo.shelf.{key}"), *shelf) for key, shelf in shelves.items()]
