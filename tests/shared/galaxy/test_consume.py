import pytest

from tavolata.galaxy import decisions as ask
from tavolata.galaxy import events
from tests.shared.galaxy.positions import Table, seat, use


def outcome(table):
    """VP, cards in hand and goods left, once the phase is over."""
    assert table.state.phase != "consume"
    return table.me.chips, len(table.me.hand), len(table.me.goods)


@pytest.mark.parametrize(
    ("tableau", "price"),
    [
        ("gem-world*", 2),
        ("asteroid-belt*", 3),
        ("empath-world*", 4),
        ("alien-robot-sentry*", 5),
        ("gem-world* export-duties spice-world", 5),
        ("asteroid-belt* spice-world", 3),
        ("pirate-world*", 5),
        ("gem-world* pirate-world", 2),
        ("export-duties", 0),
    ],
)
def test_trade_sells_a_good_for_its_price_and_matching_trade_powers(tableau, price):
    assert outcome(Table("consume", seat(tableau, plays="consume-trade"))) == (0, price, 0)


def test_the_sale_is_compulsory_and_comes_before_every_power():
    table = Table("consume", seat("old-earth gem-world* asteroid-belt* comet-zone", plays="consume-trade"))
    assert table.refusal(ask.Stop()) == table.refusal(use("old-earth", "gem-world asteroid-belt")) == "wrong_answer"
    assert table.refusal(ask.World("comet-zone")) == "not_offered"
    assert outcome(table.answer(ask.World("asteroid-belt"))) == (1, 4, 0)


@pytest.mark.parametrize(
    ("tableau", "vp", "cards", "left"),
    [
        ("export-duties gem-world*", 0, 0, 1),
        ("old-earth gem-world*", 1, 0, 0),
        ("old-earth gem-world* comet-zone*", 2, 0, 0),
        ("free-trade-association gem-world* spice-world* comet-zone*", 2, 2, 1),
        ("new-vinland*", 0, 2, 0),
        ("tourist-world gem-world* comet-zone*", 3, 0, 0),
        ("tourist-world gem-world*", 0, 0, 1),
        ("mining-league gem-world* comet-zone*", 0, 0, 2),
        ("diversified-economy gem-world* comet-zone* empath-world*", 3, 0, 0),
        ("diversified-economy gem-world* comet-zone* mining-world*", 0, 0, 3),
        ("pilgrimage-world gem-world* comet-zone* mining-world*", 2, 0, 0),
        ("pilgrimage-world gem-world*", 0, 0, 0),
        ("pilgrimage-world", 0, 0, 0),
        ("black-market-trading-world export-duties pirate-world*", 0, 2, 0),
        ("trade-league export-duties pirate-world*", 0, 7, 0),
        ("new-economy", 0, 1, 0),
    ],
)
@pytest.mark.parametrize(("plays", "times"), [("produce", 1), ("consume-x2", 2)])
def test_each_power_pays_what_it_says_and_x2_doubles_only_the_vp(tableau, vp, cards, left, plays, times):
    table = Table("consume", seat(tableau, plays=plays))
    assert outcome(table) == (times * vp, cards, left)
    assert table.state.pool == 24 - times * vp


def test_a_selling_power_comes_on_top_of_the_trade_sale():
    table = Table("consume", seat("black-market-trading-world gem-world* comet-zone*", plays="consume-trade"))
    assert outcome(table.answer(ask.World("gem-world"))) == (0, 5, 0)


@pytest.mark.parametrize(
    ("answer", "after"),
    [(use("tourist-world", "gem-world comet-zone"), (3, 0, 0)), (use("public-works", "gem-world"), (1, 0, 1))],
)
def test_the_player_picks_the_order_even_if_it_starves_another_power(answer, after):
    assert outcome(Table("consume", seat("tourist-world public-works gem-world* comet-zone*")).answer(answer)) == after


def test_each_power_works_once_a_phase_and_again_the_next_round():
    table = Table("consume", seat("public-works gem-world* comet-zone*")).answer(use("public-works", "gem-world"))
    assert outcome(table) == (1, 0, 1)
    assert outcome(table.choose("consume-x2", "consume-x2")) == (3, 0, 0)


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (ask.Stop(), "must_consume"),
        (use("old-earth"), "wrong_count"),
        (use("old-earth", "gem-world"), "wrong_count"),
        (use("old-earth", "gem-world comet-zone mining-world"), "wrong_count"),
        (use("old-earth", "gem-world gem-world"), "not_offered"),
        (use("old-earth", "gem-world spice-world"), "not_offered"),
        (use("old-earth", "gem-world comet-zone", discards="1"), "too_many"),
        (ask.Use("old-earth", "spend_goods", ("gem-world", "comet-zone"), guess=3), "no_guess"),
        (use("research-labs", "gem-world"), "not_offered"),
        (use("diversified-economy", "gem-world comet-zone mining-world"), "goods_alike"),
        (use("tourist-world", "gem-world comet-zone"), "power_not_usable"),
        (ask.Use("old-earth", "fly"), "power_not_usable"),
        (use("deficit-spending", discards="3"), "too_many"),
        (use("deficit-spending", discards="gem-world"), "not_offered"),
    ],
)
def test_a_compulsory_power_cannot_be_skipped_shorted_or_fed_the_wrong_things(answer, code):
    powers = "old-earth research-labs diversified-economy deficit-spending"
    table = Table("consume", seat(f"{powers} gem-world* comet-zone* mining-world* empath-world* spice-world", "3"))
    assert table.refusal(answer) == code


def test_a_used_power_is_refused():
    table = Table("consume", seat("public-works outlaw-world gem-world* comet-zone* mining-world*"))
    table.answer(use("public-works", "gem-world"))
    assert table.refusal(use("public-works", "comet-zone")) == "power_not_usable"


@pytest.mark.parametrize(
    ("answer", "vp"), [(ask.Stop(), 0), *((use("deficit-spending", discards=str(vp)), vp) for vp in range(3))]
)
def test_hand_cards_for_vp_are_optional_and_never_doubled(answer, vp):
    assert outcome(Table("consume", seat("deficit-spending", "3", "consume-x2")).answer(answer)) == (vp, 3 - vp, 0)


def test_cards_drawn_in_the_phase_can_be_turned_into_vp():
    table = Table("consume", seat("merchant-world gem-world*", plays="consume-trade"))
    assert outcome(table.answer(use("merchant-world", discards="2"))) == (2, 2, 0)


@pytest.mark.parametrize(
    ("top", "guess", "won"), [("comet-zone", 3, True), ("rebel-base", 6, True), ("comet-zone", 2, False)]
)
def test_a_gamble_wins_the_top_card_by_naming_its_cost_or_defence(top, guess, won):
    table = Table("consume", seat("gambling-world"), deck=f"{top} 9").answer(use("gambling-world", guess=guess))
    assert (table.me.hand, table.state.discard) == (([top], []) if won else ([], [top]))
    assert table.seen(events.Gambled, by=1)[0].card == top


def test_a_gamble_is_compulsory_and_names_one_to_seven():
    table = Table("consume", seat("gambling-world"))
    assert table.refusal(ask.Stop()) == "must_consume"
    assert {table.refusal(ask.Use("gambling-world", "gamble", guess=guess)) for guess in (None, 0, 8)} == {"bad_guess"}
