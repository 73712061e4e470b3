from collections import Counter
from typing import get_args

import msgspec
import pytest

from tavolata.galaxy.cards import CARDS, DECK, POWER_TYPES, ROWS, ClauseType, read_cards

PLAIN = '[rock]\nname = "Rock"\nkind = "world"\ncost = 1\n'


def test_the_deck_has_114_cards_of_95_designs():
    assert (len(DECK), len(CARDS)) == (114, 95)
    assert Counter(CARDS[card].is_world for card in DECK) == {True: 64, False: 50}
    assert sorted(card.start for card in CARDS.values() if card.start is not None) == [0, 1, 2, 3, 4]


def test_only_developments_costing_under_six_come_in_pairs():
    for card in CARDS.values():
        assert card.copies == (2 if card.kind == "development" and card.cost < 6 else 1), card.id


def test_only_six_cost_developments_score_by_clauses_and_they_have_no_printed_vp():
    for card in CARDS.values():
        assert bool(card.scoring) == (card.kind == "development" and card.cost == 6), card.id
        assert not (card.scoring and card.vp), card.id


def test_every_type_of_power_and_clause_is_on_some_card():
    powers = {power.type for card in CARDS.values() for power in card.powers}
    clauses = {clause.type for card in CARDS.values() for clause in card.scoring}
    assert powers == set(POWER_TYPES)
    assert clauses == set(get_args(ClauseType))


def test_every_type_of_power_is_in_one_row():
    assert tuple(power for row in ROWS.values() for power in row) == POWER_TYPES


def test_a_card_and_a_type_name_one_power():
    for card in CARDS.values():
        assert len({power.type for power in card.powers}) == len(card.powers), card.id


def test_a_sound_card_loads():
    assert read_cards(PLAIN)["rock"].name == "Rock"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('powers = [{ type = "fly" }]', "'fly'"),
        ('powers = [{ type = "strength", amonut = 1 }]', "unknown field"),
        ('windfall = "spice"', "spice"),
        ('production = "rare"', "make_good_here"),
        ('first_hand = ["pebble"]', "not a card"),
        ('scoring = [{ type = "each_named_card", card = "pebble", vp = 1 }]', "not a card"),
    ],
)
def test_a_faulty_card_does_not_load(line, complaint):
    with pytest.raises((ValueError, msgspec.ValidationError), match=complaint):
        read_cards(PLAIN + line)
