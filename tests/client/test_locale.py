import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import tavolata_client
from tavolata import TavolataError
from tavolata_client.locale import LANGUAGES, catalogue, explain, t

SOURCES = [ast.parse(path.read_bytes()) for path in Path(tavolata_client.__file__).parent.rglob("*.py")]
CALLS = [node for tree in SOURCES for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args]


def fields(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def test_every_key_named_in_the_source_is_in_the_catalogue():
    named = [call.args[0] for call in CALLS if getattr(call.func, "id", "") == "t"]
    keys = {node.value for node in named if isinstance(node, ast.Constant)}
    assert len(keys) > 100
    assert {key for key in keys if not {key, f"{key}.other"} & catalogue("en").keys()} == set()


def test_no_screen_writes_words_of_its_own():
    drawn = [call.args[0] for call in CALLS if getattr(call.func, "attr", "") in ("text", "paragraph", "refuse")]
    words = {node.value for node in drawn if isinstance(node, ast.Constant) and re.search("[a-z]", node.value)}
    assert words == {"Tavolata"}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_every_message_and_asks_only_for_values_that_english_has(language):
    english, translated = catalogue("en"), catalogue(language)
    assert english.keys() - translated.keys() == set()
    assert {key for key in english if fields(translated[key]) - fields(english[key]) - {"count"}} == set()


def test_plurals_follow_the_count():
    assert [t("galaxy.cards", count=count) for count in (0, 1, 2)] == ["0 cards", "1 card", "2 cards"]


def test_a_refusal_that_the_catalogue_lacks_keeps_its_reason():
    assert explain(TavolataError("from_the_future", "Not {today}.")) == "Not {today}."
