"""What the atlas holds: realms, terrains and goods."""

from collections.abc import Iterable
from dataclasses import replace

from tavolata.medioevo.atlas import GOODS, REALMS, SEAS, TERRAINS, TERRITORIES, Good, Realm, Terrain, Territory
from tavolata.medioevo.battle.setup import TERRAIN
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.numbers import NUMBERS
from tavolata_client.base.translations import listed, signed, t
from tavolata_client.prompts.medioevo.reference.pictures import icon
from tavolata_client.prompts.medioevo.reference.writing import article, fact, florins, with_module
from tavolata_client.prompts.medioevo.rule_topics import footings_text
from tavolata_client.prompts.medioevo.wording import good_name, place_name
from tavolata_client.prompts.reference.book import Article, Note
from tavolata_client.prompts.reference.pictures import Icon, Painting
from tavolata_client.prompts.reference.search import words_of


def realm_articles() -> list[Article]:
    return [_realm(realm) for realm in REALMS.values()]


def terrain_articles() -> list[Article]:
    sea = article(
        "sea",
        Painting("medioevo/grounds/sea.jpg"),
        "galley merchant-ship sea-battle event.storm",
        name="battle.ground.sea",
        facts=[fact("zones", len(SEAS))],
        signs=[icon("sail")],
    )
    return [*map(_terrain, TERRAINS), sea]


def good_articles() -> list[Article]:
    return [_good(good) for good in GOODS]


def _realm(realm: Realm) -> Article:
    lands = [TERRITORIES[place] for place in realm.territories]
    offers = [good for good in GOODS if any(good in land.offers for land in lands)]
    facts = [
        fact("capital", place_name(realm.capital)),
        fact("levy", t("medioevo.vf", count=signed(CAMPAIGN.capitals[realm.id]))),
    ]
    return article(
        f"realm.{realm.id}",
        Icon(f"medioevo/shields/{realm.id}"),
        " ".join(["capital", "mosque" if realm.mosque else "cathedral", *(f"good.{good}" for good in offers[:4])]),
        Note(_names(lands), icon("whole-map"), t("reference.medioevo.territories")),
        Note(_names(land for land in lands if land.centre), icon("build"), t("reference.medioevo.centres")),
        Note(listed([good_name(good) for good in offers]), icon("trade"), t("reference.medioevo.offers")),
        name=f"realm.{realm.id}",
        facts=facts,
    )


def _terrain(terrain: Terrain) -> Article:
    marches = CAMPAIGN.marches
    facts = [
        fact("to_enter", marches.rough_cost if terrain in marches.rough else 1),
        fact("territories", sum(land.terrain == terrain for land in TERRITORIES.values())),
    ]
    written = article(
        terrain,
        Painting(f"medioevo/grounds/{terrain}.jpg"),
        " ".join(["marches", "module.9", *NUMBERS.terrain[terrain]]),
        Note(t("reference.medioevo.rough" if terrain in marches.rough else "reference.medioevo.open")),
        with_module(TERRAIN, footings_text(terrain)),
        name=f"battle.ground.{terrain}",
        facts=facts,
        signs=[icon(terrain)],
    )
    return replace(written, thumbnail=icon(terrain))


def _good(good: Good) -> Article:
    prices, lands = CAMPAIGN.goods[good], TERRITORIES.values()
    facts = [
        fact("buy", florins(prices.buy)),
        fact("sell", florins(prices.sell)),
        fact("carriage", f"+{florins(CAMPAIGN.trade.carriage)}"),
    ]
    return article(
        f"good.{good}",
        Icon(f"medioevo/goods/{good}"),
        "phase.trade module.3",
        Note(_names(land for land in lands if good in land.offers), None, t("reference.medioevo.sold_in")),
        Note(_names(land for land in lands if good in land.demands), None, t("reference.medioevo.wanted_in")),
        name=f"medioevo.good.{good}",
        facts=facts,
    )


def _names(lands: Iterable[Territory]) -> str:
    return listed(sorted((place_name(land.id) for land in lands), key=words_of))
