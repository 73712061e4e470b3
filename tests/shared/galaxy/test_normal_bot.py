import pytest

from tavolata import make_bot
from tavolata.galaxy import decisions as ask
from tavolata.galaxy.bots.consuming import best_use
from tavolata.simulation import simulate
from tests.shared.galaxy.positions import Table, seat


def choice(table):
    return make_bot("galaxy", "normal", seed=1).choose(table.match.view(0), table.asked)


def consumed_for_me(table):
    while isinstance(table.asked, ask.Consume):
        table.answer(best_use(table.match.view(0), table.asked))
    return table.me


@pytest.mark.parametrize("advanced", [False, True])
def test_normal_beats_random(advanced):
    assert simulate("galaxy", ["normal", "random"], 12, 1, {"advanced": advanced}).wins[0] >= 11


@pytest.mark.parametrize("players", [2, 4])
def test_a_table_of_normal_bots_finishes_briskly_with_fair_scores(players):
    report = simulate("galaxy", ["normal"] * players, 6, 1)
    assert 9 <= report.mean_rounds <= 15
    assert sum(report.mean_scores) / players > 22


@pytest.mark.parametrize(
    ("player", "action"),
    [
        (seat("old-earth alien-robot-sentry*"), "consume-trade"),
        (seat("old-earth tourist-world gem-world* spice-world* comet-zone* mining-world*", "4"), "consume-x2"),
        (seat("old-earth tourist-world gem-world spice-world comet-zone mining-world"), "produce"),
        (seat("new-sparta drop-ships", "rebel-outpost"), "settle"),
        (seat("old-earth"), "explore-plus-1-1"),
        (seat("old-earth", "8"), "explore-plus-5"),
    ],
)
def test_it_picks_the_action_that_its_position_calls_for(player, action):
    assert choice(Table("choose", player)).actions == (action,)


def test_it_pays_with_cards_that_it_cannot_use():
    table = Table("settle", seat("public-works", "gem-world comet-zone public-works rebel-base"))
    assert set(choice(table.answer(ask.Placement("gem-world"))).cards) == {"public-works", "rebel-base"}


@pytest.mark.parametrize(
    ("tableau", "world", "how"),
    [
        ("new-sparta new-military-tactics", "rebel-miners", "conquer"),
        ("drop-ships contact-specialist", "rebel-miners", "conquer"),
        ("colony-ship", "artist-colony", "pay"),
        ("colony-ship", "new-earth", "colony-ship"),
    ],
)
def test_it_sacrifices_a_card_only_to_save_a_lot(tableau, world, how):
    assert choice(Table("settle", seat(tableau, f"{world} 5")).answer(ask.Placement(world))).how == how


@pytest.mark.parametrize(("pool", "world"), [(24, "comet-zone"), (0, "terraformed-world")])
def test_it_builds_an_engine_early_and_takes_points_late(pool, world):
    table = Table("settle", seat("old-earth", "comet-zone terraformed-world 5"), pool=pool)
    assert choice(table).card == world


@pytest.mark.parametrize(
    ("tableau", "vp"),
    [
        ("public-works tourist-world gem-world* comet-zone*", 3),
        ("old-earth mining-league comet-zone* mining-world* gem-world* spice-world*", 5),
        ("galactic-trendsetters research-labs empath-world* alien-robot-sentry*", 3),
        ("pilgrimage-world galactic-trendsetters gem-world* comet-zone* mining-world*", 3),
        ("diversified-economy galactic-trendsetters gem-world* comet-zone* mining-world* empath-world*", 5),
    ],
)
def test_the_best_use_finds_the_order_that_pays_most(tableau, vp):
    assert consumed_for_me(Table("consume", seat(tableau))).chips == vp


@pytest.mark.parametrize(("hand", "pool", "left"), [("10", 24, 10), ("2", 1, 2), ("11", 24, 10), ("3", 0, 1)])
def test_the_best_use_gives_up_hand_cards_only_over_the_limit_or_in_the_last_round(hand, pool, left):
    me = consumed_for_me(Table("consume", seat("deficit-spending", hand), pool=pool))
    assert (len(me.hand), me.chips) == (left, int(hand) - left)


def test_the_best_use_gambles_on_the_commonest_cost():
    table = Table("consume", seat("gambling-world"))
    assert best_use(table.match.view(0), table.asked).guess in (1, 2)
