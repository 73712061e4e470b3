import pytest

from tavolata.galaxy import decisions as ask
from tests.shared.galaxy.positions import Table, cards, seat


@pytest.mark.parametrize(
    ("tableau", "plays", "card", "price"),
    [
        ("old-earth", "settle", "drop-ships", 4),
        ("old-earth", "develop", "drop-ships", 3),
        ("investment-credits galactic-federation", "settle", "drop-ships", 1),
        ("galactic-federation", "develop", "export-duties", 0),
        ("old-earth", "settle", "investment-credits", 1),
        ("replicant-robots", "settle", "drop-ships", 4),
    ],
)
def test_a_development_costs_its_price_less_discounts_already_in_play(tableau, plays, card, price):
    table = Table("develop", seat(tableau, f"{card} 6", plays)).place(card)
    assert (table.me.tableau[-1], len(table.me.hand), len(table.state.discard)) == (card, 6 - price, price)


def test_a_card_drawn_at_the_start_can_be_placed_and_is_drawn_even_on_a_pass():
    table = Table("develop", seat("interstellar-bank", "1"), deck="export-duties 9")
    assert table.offers == {"export-duties": {"pay": 1}}
    assert len(table.place(None).me.hand) == 2


@pytest.mark.parametrize(("card", "left"), [("export-duties", 1), (None, 2)])
def test_public_works_draws_only_after_a_placement(card, left):
    assert len(Table("develop", seat("public-works", "export-duties 1")).place(card).me.hand) == left


def test_public_works_draws_nothing_for_itself():
    assert Table("develop", seat("old-earth", "public-works 1")).place("public-works").me.hand == []


def test_a_development_can_be_paid_for_with_its_twin():
    table = Table("develop", seat("old-earth", "export-duties export-duties")).place("export-duties")
    assert (table.me.hand, table.state.discard) == ([], ["export-duties"])


@pytest.mark.parametrize(
    ("card", "code"),
    [
        ("public-works", "already_placed"),
        ("gem-world", "not_a_development"),
        ("terraforming-robots", "too_dear"),
        ("export-duties", "not_in_hand"),
        ("no-such-card", "not_in_hand"),
    ],
)
def test_a_card_that_cannot_be_developed_is_refused(card, code):
    table = Table("develop", seat("public-works", "public-works gem-world terraforming-robots"))
    assert table.refusal(ask.Placement(card)) == code


@pytest.mark.parametrize(
    ("how", "paid", "code"),
    [
        ("pay", "1", "wrong_count"),
        ("pay", "2 gem-world", "wrong_count"),
        ("pay", "gem-world gem-world", "not_offered"),
        ("pay", "space-marines 1", "not_offered"),
        ("conquer", "", "no_such_way"),
    ],
)
def test_the_exact_price_is_paid_with_other_cards_of_the_hand(how, paid, code):
    table = Table("develop", seat("old-earth", "space-marines gem-world 2")).answer(ask.Placement("space-marines"))
    assert table.refusal(ask.Payment(how, cards(paid))) == code


def test_a_chosen_card_is_secret_until_all_have_chosen_and_then_all_pay_at_once():
    table = Table("develop", seat("old-earth", "export-duties 3"), seat("new-sparta", "public-works 3"))
    table.answer(ask.Placement("export-duties"))
    rival = table.match.view(1).players[0]
    assert (rival.tableau, rival.hand_size) == (("old-earth",), 4)
    table.answer(ask.Placement("public-works"), seat=1)
    assert [player.fresh for player in table.match.view(None).players] == ["export-duties", "public-works"]
    assert [type(decision) for decision in table.match.pending().values()] == [ask.Pay, ask.Pay]


def test_a_player_with_nothing_to_place_is_asked_all_the_same():
    asked = Table("develop", seat("old-earth", "gem-world")).asked
    assert (asked.offers, asked.forced) == ((), True)
