import pytest

from tavolata_client.app.registry import CLIENT_GAMES
from tavolata_client.base.translations import set_language
from tavolata_client.features.reference.library import books
from tavolata_client.prompts.reference.search import search


def found(query, *games):
    return [
        entry.article.key
        for entry in search([books(CLIENT_GAMES)[game] for game in games or ("galaxy", "medioevo")], query)
    ]


@pytest.fixture
def italian():
    set_language("it")
    yield
    set_language("en")


def test_case_and_the_order_of_words_do_not_matter():
    assert found("OLD earth")[0] == found("earth  Old")[0] == "card.old-earth"


def test_the_first_letters_of_words_are_enough():
    assert found("gal fed")[0] == "card.galactic-federation"


def test_every_word_must_be_there():
    assert "card.rebel-base" in found("rebel")
    assert "card.rebel-base" not in found("rebel miners")


def test_a_whole_name_comes_first_then_other_names_then_text():
    keys = found("siege", "medioevo")
    assert keys[0] == "siege"
    assert "captain" in keys
    keys = found("mining", "galaxy")
    assert keys.index("card.bio-hazard-mining-world") < keys.index("good.rare")


def test_a_plural_finds_its_singular():
    assert found("catapults")[0] == "catapult"


def test_figures_are_searched():
    assert found("defence 7", "galaxy")[0] == "card.rebel-homeworld"


def test_the_first_book_comes_first_and_what_both_hold_comes_once():
    assert found("trade", "galaxy", "medioevo")[0] == "phase.trade"
    assert found("trade", "medioevo", "galaxy")[0] in ("module.3", "pact.trade")
    assert found("emblems").count("table.emblem") == 1


def test_accents_are_ignored_both_ways(italian):
    assert found("citta")[0] == found("CITTÀ")[0] == "city"
    assert found("galèa")[0] == "galley"


def test_the_english_name_is_found_in_italian(italian):
    assert found("public works")[0] == found("opere pubbliche")[0] == "card.public-works"
    assert found("gunpowder")[0] == "gunpowder"


@pytest.mark.parametrize("query", ["zzzz", "", "  ", "(*[\\", "日本"])
def test_nonsense_finds_nothing(query):
    assert found(query) == []
