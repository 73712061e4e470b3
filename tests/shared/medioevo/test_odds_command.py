import json
import re
from pathlib import Path

import pytest

from tavolata.medioevo.armies import Army, Engines, Fleet
from tavolata.medioevo.battle import Setup, Side
from tavolata_client.cli import main
from tavolata_client.cli.battle_flags import setup_from
from tavolata_client.cli.parser import build_parser
from tools.checks import battle_odds

KNOWN = {"attacker": 60, "defender": 40, "attacker_bonus": 1, "defender_bonus": 3}
KNOWN |= {"attacker_wins": 0.274512, "defender_wins": 0.710781, "nightfall": 0.014707, "rounds": 4.8911}


def read(flags):
    return setup_from(build_parser().parse_args(["odds", *flags.split()]))


def test_json_has_the_known_keys_and_then_losses_and_error(capsys):
    assert main(["odds", "--attacker", "2k,1h,4a", "--defender", "18", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert list(report) == [*KNOWN, "attacker_losses", "defender_losses", "error", "samples"]
    assert (report["attacker"], report["defender"], report["error"]) == (37, 18, 0)


def test_the_text_gives_chances_losses_and_what_was_assumed(capsys):
    assert main(["odds", "--attacker", "1", "--defender", "1", "--modules", "1", "--engines", "1"]) == 0
    printed = capsys.readouterr().out
    for words in ("Attacker wins  41.7%", "loses 0.6 VF", "Exact", "cheapest losses", "engines stand idle"):
        assert words in printed


def test_the_flags_make_a_setup():
    assert read("--attacker 2k --defender 19 --fort 2 --engines 1t --attacker-king --modules 1 --barbarians") == Setup(
        Side(Army(knight=2), engines=Engines(trebuchet=1), king=True),
        Side(Army(1, 1, 1, 1), barbarian=True),
        fortification=2,
        modules=(1, 7),
    )
    assert read("--attacker 2g --defender 1g,2m --ground Sea --defender-lt 3 --attacker-bonus -1") == Setup(
        Side(fleet=Fleet(2), bonus=-1), Side(fleet=Fleet(1, 2), lt=3), "sea"
    )


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--attacker -3 --defender 3", "--attacker: '-3' has a negative number. For example"),
        ("--attacker -2k --defender 3", "For example"),
        ("--attacker 3 --defender 2dragons", "--defender: '2dragons' cannot be read"),
        ("--attacker= --defender 3", "at least one piece"),
        ("--attacker 99999999999 --defender 3", "at most 250 VF"),
        ("--attacker 3", "--defender"),
        ("--attacker 3 --defender 3 --fort 9", "from 0 to 3"),
        ("--attacker 3 --defender 3 --fort tall", "whole number"),
        ("--attacker 3 --defender 3 --modules 1,4", "1, 2, 7"),
        ("--attacker 2k --defender 3 --ground sea", "2g,1m"),
    ],
)
def test_bad_input_is_refused_in_one_line(capsys, flags, words):
    assert main(["odds", *flags.split()])
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert words in printed.err


def test_the_checker_passes_known_odds_and_fails_any_that_differ(tmp_path, capsys):
    lines = [KNOWN, KNOWN | {"nightfall": 0.01473}, KNOWN | {"rounds": 4.8912}, KNOWN | {"attacker": 0}, {}]
    for count, status, summary in (
        (1, 0, "1 passed, 0 failed"),
        (5, 1, "1 passed, 4 failed"),
        (0, 1, "0 passed, 0 failed"),
    ):
        (tmp_path / "odds").write_text("\n".join(map(json.dumps, lines[:count])), encoding="utf-8")
        assert battle_odds.main([str(tmp_path / "odds")]) == status
        assert capsys.readouterr().out.splitlines()[-1] == summary


def test_the_manuals_example_is_what_the_command_prints(capsys):
    page = (Path(__file__).parents[3] / "docs" / "battles.md").read_text(encoding="utf-8")
    command, printed = re.search(r"```console\n\$ tavolata (.*?)\n(.*?)```", page, re.DOTALL).groups()
    assert main(command.split()) == 0
    assert capsys.readouterr().out == printed
