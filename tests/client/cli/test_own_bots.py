"""A user's own bot in `tavolata simulate`."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tavolata import BadOptions
from tavolata.games import GAMES
from tavolata_client.cli import main

PAGE = (Path(__file__).parents[3] / "docs" / "bots.md").read_text(encoding="utf-8")
FAULTY = """
class Crasher:
    def choose(self, view, decision):
        return 1 / 0

class Cheat:
    def choose(self, view, decision):
        return {"kind": "stop"}

class Mute:
    def choose(self, view, decision):
        pass
"""


def block(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "My Bots").mkdir()
    files = {
        "builder.py": block("python"),
        "My Bots/Faulty.py": FAULTY,
        "typo.py": "class :",
        "needy.py": "import absent",
    }
    for name, source in files.items():
        (tmp_path / name).write_text(source, encoding="utf-8")


def test_the_documented_bot_plays_under_the_documented_command(folder):
    command = [sys.executable, "-m", "tavolata_client", *shlex.split(block("sh"))[1:], "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert report["wins"][0] > report["wins"][1]


def test_a_bot_may_be_named_by_its_module(folder, capsys):
    assert main(["simulate", "galaxy", "--bots", "builder:Builder,Random", "--games", "1", "--seed", "1"]) == 0
    assert "builder:Builder won 1 (100.0%, 95% interval 20.7% to 100.0%)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        ("nowhere.py:Bot", "no file .*nowhere.py"),
        ("nowhere.at_all:Bot", "no module nowhere.at_all"),
        ("builder.py", "names no class"),
        ("builder.py:builder", "has no class builder"),
        ("typo.py:Bot", "crashed at .*typo.py:1: SyntaxError"),
        ("needy:Bot", "crashed at .*needy.py:1: .*absent"),
        ("My Bots/Faulty.py:Crasher", "crashed at .*Faulty.py:4: ZeroDivisionError"),
        ("My Bots/Faulty.py:Cheat", "Cheat gave an illegal answer, {'kind': 'stop'}, to Discard"),
        ("My Bots/Faulty.py:Mute", "Mute gave an illegal answer, None"),
    ],
)
def test_a_faulty_bot_gets_one_line_that_names_the_fault(folder, capsys, bot, complaint):
    assert main(["simulate", "galaxy", "--bots", f"easy,{bot}", "--games", "1"]) == 1
    assert re.fullmatch(f"tavolata: .*{complaint}.*\n", capsys.readouterr().err)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_the_levels_that_a_server_seats_are_the_four_and_no_users_bot(folder, rules):
    assert list(rules.bots) == ["random", "easy", "normal", "hard"]
    with pytest.raises(BadOptions, match="There is no bot"):
        rules.bot("builder.py:Builder")
