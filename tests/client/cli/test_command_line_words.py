"""The command line takes its general flags anywhere and its values in any language, and refuses in the user's."""

import json
import re

import pytest

from tavolata_client.base.translations import set_language
from tavolata_client.cli import main
from tavolata_client.cli.parser import build_parser, language_asked_for

COMMANDS = [
    *("play galaxy", "learn galaxy", "serve", "join salotto", "export last friday", "replay friday", "showcase"),
    *("odds --attacker=30 --defender=10", "simulate duel --bots=normal,random"),
]
ENGLISH = re.compile(
    r"\b(the|and|is|not|no|of|or|to|for|from|an|argument|arguments|invalid|usage|options|show|expected|unknown|such"
    r"|fortification|ARMY|GAME|COMMAND|MATCH|ENGINES|NAME)\b"
)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")


@pytest.mark.parametrize("command", COMMANDS)
def test_general_flags_work_anywhere(command, capsys):
    words = command.split()
    for place in range(len(words) + 1):
        typed = [*words[:place], "--lang", "it", "--fullscreen", *words[place:]]
        args = build_parser().parse_args(typed)
        assert (language_asked_for(typed), args.lang, args.fullscreen) == ("it", "it", True)
        with pytest.raises(SystemExit):
            main([*words[:place], "--version", *words[place:]])
        assert capsys.readouterr().out.startswith("tavolata ")


def test_the_last_language_counts_and_another_flags_value_is_none():
    assert language_asked_for(["--lang", "en", "serve", "--lang=Italiano"]) == "it"
    assert language_asked_for(["serve", "--password", "say --lang it"]) == "en"


@pytest.mark.parametrize(
    ("typed", "name", "value"),
    [
        ("odds --attacker 3 --defender 3 --ground colline", "ground", "hills"),
        ("odds --attacker 3 --defender 3 --ground Collina", "ground", "hills"),
        ("odds --attacker 3 --defender 3 --ground mountain", "ground", "mountains"),
        ("odds --attacker 3 --defender 3 --ground mare", "ground", "sea"),
        ("play duello", "game", "duel"),
        ("learn Duello", "game", "duel"),
        ("play galaxy --level difficile", "level", "hard"),
        ("play medioevo --preset prima-partita", "preset", "first"),
        ("play medioevo --preset first_game", "preset", "first"),
        ("play medioevo --difficulty facile", "difficulty", "easy"),
        (
            "simulate duello --bots casuale,Normale,no-trade,My.py:Bot",
            "bots",
            ["random", "normal", "no-trade", "My.py:Bot"],
        ),
        ("showcase --piece ad-armi-pari", "piece", "meadow"),
        ("export ultima venerdì", "match", "last"),
        ("--lang italiano", "lang", "it"),
    ],
)
@pytest.mark.parametrize("language", ["en", "it"])
def test_a_value_goes_by_its_name_in_any_language(language, typed, name, value):
    set_language(language)
    assert getattr(build_parser().parse_args(typed.split()), name) == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("odds --attacker 3 --defender 3 --ground luna", "pianura, collina, foresta, montagna, deserto, mare"),
        ("odds --attacker 3", "--defender"),
        ("odds --attacker 3 --defender", "--defender"),
        ("odds --attacker 3 --defender 3 --jsno", "Forse intendevi --json?"),
        ("odds --attacker 3 --defender 3 --json=1", "--json"),
        ("odds --attacker 3 --defender 3 --fort 9", "--fort"),
        ("odds --attacker 3 --defender 3 --defender-bonus 11", "--defender-bonus"),
        ("odds --attacker 3 --defender 3 --attacker-lt 4", "--attacker-lt"),
        ("odds --attacker 11k --defender 3 --modules 1", "cavalieri"),
        ("balla", "balla"),
        ("play", "GIOCO"),
        ("play scacchi", "duello"),
        ("play galaxy --level furbo", "difficile"),
        ("simulate galaxy --bots normale,furbo", "furbo"),
        ("simulate galaxy --bots normale,mio.py", "mio.py"),
        ("simulate galaxy --bots normale,normale --rounds 3", "--rounds"),
        ("simulate galaxy --bots normale,normale --seed x", "--seed"),
        ("simulate medioevo --bots normale,normale --modules 77", "77"),
        ("simulate medioevo --bots normale,normale --rounds 101", "101"),
        ("serve --bind salotto", "salotto"),
        ("join localhost:99999", "99999"),
        ("serve --port 0 --data {home}/taken/data", "taken"),
        ("showcase --export {home}/missing/battle.gif", "missing"),
    ],
)
def test_a_refusal_is_all_in_italian_and_names_its_cause(capsys, tmp_path, typed, cause):
    (tmp_path / "taken").touch()
    assert main(["--lang", "it", *(word.format(home=tmp_path) for word in typed.split())])
    said = capsys.readouterr().err.replace(str(tmp_path), "")
    assert cause in said and ENGLISH.findall(said) == []


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_all_in_italian(capsys, command):
    with pytest.raises(SystemExit):
        main(["--lang", "it", *command.split()[:1], "--help"])
    said = re.sub(r"Race\s+for\s+the\s+Galaxy|no-\s*\w+", "", capsys.readouterr().out)
    assert said.startswith("uso: ") and ENGLISH.findall(said) == []


@pytest.mark.parametrize("total", [194, 200, 233, 250])
def test_a_total_is_made_of_pieces_that_a_player_owns(capsys, total):
    assert main(["odds", "--attacker", str(total), "--defender", "20", "--modules", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["attacker"] == total
