"""The numbers on the modules' pages are those of the data files."""

import re
from pathlib import Path

import pytest

from tavolata.medioevo.armies import VF
from tavolata.medioevo.campaign.cards import EVENT_DECK
from tavolata.medioevo.campaign.modules.catalogue import MODULES
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.names import DIFFICULTIES
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.numbers import NUMBERS
from tests.shared.medioevo.campaign.test_manual import whole

FOLDER = Path(__file__).parents[5] / "docs" / "modules"


def combat():
    yield f"at most {ADVANCED.combat.tokens_per_lt} VF for each LT"
    yield f"heavy for {VF['heavy'] - VF['light']} VF"
    spaces = ADVANCED.combat.spaces
    yield from {f"takes {spaces[foot]} spaces and a knight {spaces['knight']}" for foot in ("light", "archer", "heavy")}


def retreat():
    yield from (f"{way} | loses {NUMBERS.honour.defeat} PO" for way in ("surrender", "flight"))
    yield f"leaves {NUMBERS.retreat.prisoners_percent}%"
    yield f"at {ADVANCED.retreat.ransom} fl a VF"


def trade():
    market = ADVANCED.market
    yield from (f"starts at {market.start} fl", f"rises {market.step} fl", f"falls {market.step} fl")
    yield f"from {market.lowest} to {market.highest} fl"


def relics():
    numbers, cathedral = ADVANCED.relics, CAMPAIGN.honour.cathedral
    yield f"{sum(relic for _, relic in EVENT_DECK)} bear the relic icon"
    yield from (f"a d{numbers.die} picks", f"gains {numbers.first_po} PO")
    yield f"scores {cathedral + numbers.enshrined_po} PO instead of {cathedral}"


def comeback():
    numbers = ADVANCED.comeback
    yield from (f"up to {numbers.most_territories} territories", f"gets {numbers.vf} VF", f"gets {numbers.florins} fl")


def king():
    yield f"adds {NUMBERS.battle.king_bonus} to"
    yield f"up to {ADVANCED.king.escort_per_lt} VF"
    yield f"loses {NUMBERS.honour.king} PO and the captor gains {NUMBERS.honour.king}"


def solo():
    numbers, columns = ADVANCED.solo, ADVANCED.solo.easy.__struct_fields__
    yield " | ".join(columns)
    for name in DIFFICULTIES:
        yield " | ".join([name, *(str(getattr(getattr(numbers, name), column)) for column in columns)])
    yield from (f"each {CAMPAIGN.table.rounds} rounds", f"to {numbers.distance} territories")
    yield f"gives {numbers.khan_po} PO"


def pirates():
    numbers = ADVANCED.pirates
    yield f": {', '.join(numbers.events)}."
    yield from (
        f"every {numbers.rounds_a_galley} rounds, up to {NUMBERS.sea.galleys}",
        f"every {numbers.players_a_fleet} players",
    )
    yield f"has {numbers.galleys} galleys"
    yield from (f"up to {numbers.zones} zones", f"gives {numbers.po} PO")
    yield from (f"at least {numbers.bribe} fl", f"pays you {numbers.toll} fl")


PAGES = {
    "1-combat": combat,
    "2-retreat": retreat,
    "3-trade": trade,
    "4-relics": relics,
    "5-alliances": tuple,
    "6-return": comeback,
    "7-king": king,
    "8-solo": solo,
    "10-pirates": pirates,
}


@pytest.mark.parametrize("name", PAGES)
def test_a_page_gives_the_numbers_of_the_data_files_and_no_others(name):
    page = " ".join((FOLDER / f"{name}.md").read_text(encoding="utf-8").split())
    rest = re.sub(r"\]\([^)]*\)|[Mm]odule \d+", "", page)
    for phrase in PAGES[name]():
        rest, found = re.subn(whole(phrase), "", rest, count=1)
        assert found, phrase
    assert re.findall(r".{0,20}\d.{0,20}", rest) == []


def test_the_index_links_to_a_page_for_each_module():
    pages = re.findall(r"\]\(((\d+)-\w+\.md)\)", (FOLDER / "README.md").read_text(encoding="utf-8"))
    assert [int(number) for page, number in pages if (FOLDER / page).exists()] == list(MODULES)
