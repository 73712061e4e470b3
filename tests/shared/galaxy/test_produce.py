import pytest

from tavolata.galaxy import decisions as ask
from tests.shared.galaxy.positions import Table, seat


@pytest.mark.parametrize(
    ("tableau", "plays", "goods"),
    [
        ("artist-colony rebel-miners asteroid-belt", "settle", "artist-colony rebel-miners"),
        ("artist-colony asteroid-belt", "produce", "artist-colony asteroid-belt"),
        ("mining-robots asteroid-belt empath-world", "settle", "asteroid-belt"),
        ("galactic-engineers empath-world", "settle", "empath-world"),
        ("galactic-engineers asteroid-belt empath-world", "produce", "asteroid-belt empath-world"),
        ("galactic-engineers mining-robots asteroid-belt empath-world", "settle", "asteroid-belt empath-world"),
    ],
)
def test_production_worlds_fill_and_windfall_worlds_need_a_refill(tableau, plays, goods):
    table = Table("produce", seat(tableau, plays=plays))
    assert set(table.me.goods) == set(goods.split())
    assert len(table.state.deck) == 60 - len(table.me.goods)


def test_a_refill_limited_to_one_kind_comes_first_and_the_player_picks_the_worlds():
    table = Table("produce", seat("mining-robots asteroid-belt destroyed-world empath-world", plays="produce"))
    assert (table.asked.by, table.asked.worlds) == ("mining-robots", ("asteroid-belt", "destroyed-world"))
    assert table.refusal(ask.World("empath-world")) == "not_offered"
    table.answer(ask.World("destroyed-world"))
    assert (table.asked.by, table.asked.worlds) == ("bonus", ("asteroid-belt", "empath-world"))
    assert list(table.answer(ask.World("empath-world")).me.goods) == ["destroyed-world", "empath-world"]


@pytest.mark.parametrize(
    ("tableau", "drawn"),
    [
        ("merchant-guild rebel-underground", 3),
        ("lost-species-ark-world", 2),
        ("lost-species-ark-world*", 0),
        ("runaway-robots", 1),
        ("runaway-robots*", 0),
        ("consumer-markets artist-colony refugee-world spice-world* rebel-miners", 2),
        ("research-labs alien-robotic-factory artist-colony", 1),
        ("diversified-economy artist-colony spice-world asteroid-belt plague-world*", 2),
        ("pan-galactic-league plague-world* empath-world artist-colony", 2),
    ],
)
def test_produce_powers_draw_for_what_was_made_refills_included(tableau, drawn):
    assert len(Table("produce", seat(tableau, plays="produce")).me.hand) == drawn


@pytest.mark.parametrize(
    ("mine", "theirs", "drawn"),
    [("rebel-miners", "new-earth*", 2), ("rebel-miners", "new-earth", 0), ("artist-colony", "new-sparta", 0)],
)
def test_mining_conglomerate_needs_strictly_the_most_rare_goods(mine, theirs, drawn):
    table = Table("produce", seat(f"mining-conglomerate {mine}"), seat("old-earth"), seat(theirs))
    assert len(table.me.hand) == drawn


@pytest.mark.parametrize(("refilled", "drawn"), [("asteroid-belt", 0), ("empath-world", 2)])
def test_mining_conglomerate_waits_for_every_rival(refilled, drawn):
    rival = seat("asteroid-belt empath-world", plays="produce")
    table = Table("produce", seat("mining-conglomerate rebel-miners"), rival)
    assert table.me.hand == []
    assert len(table.answer(ask.World(refilled), seat=1).me.hand) == drawn


def test_what_was_made_last_round_counts_for_nothing():
    table = Table("produce", seat("gem-world")).choose("produce", "produce")
    assert len(table.me.hand) == 1
