import re
import subprocess
import sys
import tomllib
from pathlib import Path

import msgspec.inspect
import pytest

from tavolata.galaxy.cards import CARDS
from tavolata.games import find_game
from tavolata.protocol import messages
from tests.support.servers import PATIENCE_SECONDS, server_thread

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
CAMPAIGN_PAGE = (ROOT / "docs" / "protocol-medioevo.md").read_text(encoding="utf-8")
SAVES_PAGE = (ROOT / "docs" / "saves.md").read_text(encoding="utf-8")
WORDS = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", PAGE + CAMPAIGN_PAGE + SAVES_PAGE))))
GALAXY, DUEL, MEDIOEVO = find_game("galaxy"), find_game("duel"), find_game("medioevo")


def words_of(info):
    """The tags, fields and fixed values in a type."""
    match info:
        case msgspec.inspect.StructType():
            yield from filter(None, [info.tag])
            for field in info.fields:
                yield field.encode_name
                yield from words_of(field.type)
        case msgspec.inspect.UnionType():
            for member in info.types:
                yield from words_of(member)
        case msgspec.inspect.CollectionType():
            yield from words_of(info.item_type)
        case msgspec.inspect.DictType():
            yield from words_of(info.key_type)
            yield from words_of(info.value_type)
        case msgspec.inspect.TupleType():
            for member in info.item_types:
                yield from words_of(member)
        case msgspec.inspect.LiteralType():
            yield from info.values


@pytest.mark.parametrize(
    "wire_type",
    [
        messages.Greeting,
        messages.AnyRequest,
        messages.AnyReply,
        GALAXY.view_type,
        GALAXY.decision_type,
        GALAXY.answer_type,
        GALAXY.event_type,
        DUEL.view_type,
        DUEL.decision_type,
        DUEL.answer_type,
        DUEL.event_type,
        MEDIOEVO.view_type,
        MEDIOEVO.decision_type,
        MEDIOEVO.answer_type,
        MEDIOEVO.event_type,
    ],
)
def test_the_page_names_everything_on_the_wire(wire_type):
    words = set(words_of(msgspec.inspect.type_info(wire_type)))
    assert words
    assert words - WORDS == set()


def test_the_page_names_every_refusal():
    folders = ("server/tavolata_server/tables", "shared/tavolata/galaxy", "shared/tavolata/core")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    files += (ROOT / "shared/tavolata/medioevo").rglob("decisions.py")
    files += (ROOT / "shared/tavolata/medioevo/duel").glob("rules.py")
    files += [ROOT / "server/tavolata_server/master.py", ROOT / "shared/tavolata/protocol/codec.py"]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    codes = set(re.findall(r'(?:TavolataError|IllegalAnswer|BadOptions|BadMessage)\(\s*"(\w+)"', source))
    assert "not_host" in codes
    assert codes - WORDS == set()


def test_the_page_says_where_to_read_the_kind_of_a_good():
    (sentence,) = re.findall(r"A good's kind is[^.]*`cards.toml`[^.]*", PAGE)
    words = re.findall(r"`(\w+)`", sentence)
    cards = tomllib.loads((ROOT / "shared/tavolata/galaxy/cards.toml").read_text(encoding="utf-8"))
    read = {name: card[word] for name, card in cards.items() for word in words if word in card}
    assert read == {card.id: card.good for card in CARDS.values() if card.good}
    assert set(read.values()) <= set(words)


def test_the_page_explains_after_and_nested_steps():
    assert "`repeated_answer`" in PAGE.partition("**`after`**")[2].partition("\n\n")[0]
    assert "nested msgpack" in PAGE


def test_the_example_client_plays_to_the_final_score(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert "import tavolata" not in example
    example += "assert (line.immediate, line.reconnect_ivl) == (1, -1)"
    with server_thread(tmp_path) as server:
        command = [sys.executable, "-c", example, server.address.host, str(server.address.port)]
        printed = subprocess.check_output(command, encoding="utf-8", timeout=PATIENCE_SECONDS)
    assert printed == f"Final scores: {server._master.server_state.matches[1].result().scores}\n"
