import re
from pathlib import Path

import pytest

from tavolata.protocol import limits, party
from tavolata_client.base.settings import file as settings
from tavolata_client.base.translations import LANGUAGES, catalogue
from tavolata_server.bots import pool, worker

ROOT = Path(__file__).parents[2]
TABLE = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8").partition("\n## ")[0]
ROWS = [line.strip("| ").split(" | ") for line in TABLE.splitlines() if line.startswith("|")][2:]
CONSTANTS = {name: value for module in (limits, party, pool, worker, settings) for name, value in vars(module).items()}
UNITS = {"": 1, "KiB": 1 << 10, "MiB": 1 << 20, "GiB": 1 << 30}


def quoted(cell):
    return re.findall(r"`(\w+)`", cell)


def figures(value):
    return {value[0], value[-1]} if isinstance(value, range) else {value}


def test_the_page_states_each_limit_as_the_code_has_it():
    stated = {
        what: {int(number.replace(",", "")) * UNITS[unit] for number, unit in re.findall(r"(\d[\d,]*) ?(.iB)?", limit)}
        for what, limit, _, _ in ROWS
    }
    coded = {what: set().union(*(figures(CONSTANTS[name]) for name in quoted(names))) for what, _, _, names in ROWS}
    assert stated == coded


def test_the_page_leaves_no_limit_out():
    bounds = {name for name in CONSTANTS if re.search("^MAX_|_BURST$|_A_SECOND$|_A_MINUTE$", name)}
    assert "MAX_TABLES" in bounds
    assert bounds - {name for *_, names in ROWS for name in quoted(names)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_refusal_is_worded(language):
    codes = {code for _, _, past, _ in ROWS for code in quoted(past)}
    assert "too_fast" in codes
    assert {code for code in codes if f"error.{code}" not in catalogue(language)} == set()
