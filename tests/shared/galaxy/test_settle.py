import pytest

from tavolata.galaxy import decisions as ask
from tests.shared.galaxy.positions import Table, seat


def ways(tableau, world, spare=9):
    return Table("settle", seat(tableau, f"{world} {spare}")).offers.get(world, {})


@pytest.mark.parametrize(
    ("tableau", "world", "price"),
    [
        ("drop-ships", "comet-zone", 3),
        ("replicant-robots", "comet-zone", 1),
        ("replicant-robots", "artist-colony", 0),
        ("alpha-centauri mining-robots", "comet-zone", 1),
        ("alpha-centauri", "asteroid-belt", 1),
        ("alpha-centauri", "gem-world", 2),
        ("alien-tech-institute", "deserted-alien-outpost", 2),
        ("alien-tech-institute", "alien-rosetta-stone-world", 3),
    ],
)
def test_a_peaceful_world_is_paid_for_less_the_discounts_for_its_good(tableau, world, price):
    assert ways(tableau, world) == {"pay": price}


@pytest.mark.parametrize(
    ("tableau", "world", "falls"),
    [
        ("new-sparta", "rebel-miners", True),
        ("new-sparta", "pirate-world", False),
        ("new-sparta expedition-force", "pirate-world", True),
        ("new-sparta empath-world", "rebel-miners", False),
        ("epsilon-eridani alpha-centauri", "rebel-miners", True),
        ("epsilon-eridani alpha-centauri", "avian-uplift-race", False),
        ("new-sparta galactic-imperium", "rebel-base", True),
        ("new-sparta galactic-imperium", "pirate-world", False),
        ("replicant-robots", "rebel-miners", False),
    ],
)
def test_a_military_world_falls_to_general_plus_matching_strength(tableau, world, falls):
    assert ways(tableau, world, spare=0) == ({"conquer": 0} if falls else {})


@pytest.mark.parametrize(
    ("tableau", "world", "open_ways"),
    [
        ("contact-specialist", "rebel-base", {"pay-for-military": 5}),
        ("contact-specialist replicant-robots", "rebel-base", {"pay-for-military": 3}),
        ("contact-specialist mining-robots", "rebel-fuel-cache", {"pay-for-military": 0}),
        ("contact-specialist", "alien-robot-sentry", {}),
        ("contact-specialist new-sparta", "rebel-miners", {"pay-for-military": 1}),
        ("contact-specialist drop-ships", "rebel-miners", {"conquer": 0, "pay-for-military": 1}),
    ],
)
def test_contact_specialist_buys_military_worlds_that_are_not_alien(tableau, world, open_ways):
    assert ways(tableau, world) == open_ways


@pytest.mark.parametrize(
    ("tableau", "world", "open_ways"),
    [
        ("colony-ship", "new-earth", {"colony-ship": 0}),
        ("colony-ship", "alien-rosetta-stone-world", {"colony-ship": 0}),
        ("colony-ship", "deserted-alien-outpost", {}),
        ("colony-ship", "rebel-base", {}),
        ("colony-ship contact-specialist", "rebel-base", {"pay-for-military-with-colony-ship": 0}),
        ("new-military-tactics", "alien-robot-sentry", {"conquer-with-tactics": 0}),
        ("new-military-tactics", "malevolent-lifeforms", {}),
        ("new-military-tactics", "gem-world", {}),
        ("new-military-tactics new-sparta", "rebel-miners", {"conquer": 0, "conquer-with-tactics": 0}),
    ],
)
def test_a_sacrifice_places_a_world_for_no_cards(tableau, world, open_ways):
    assert ways(tableau, world, spare=0) == open_ways


@pytest.mark.parametrize(
    ("card", "world", "how"),
    [("colony-ship", "new-earth", "colony-ship"), ("new-military-tactics", "pirate-world", "conquer-with-tactics")],
)
def test_a_sacrificed_card_is_discarded_and_its_twin_may_follow(card, world, how):
    table = Table("settle develop", seat(card, f"{world} {card} 6")).place(world, how)
    assert (table.me.tableau, table.state.discard, len(table.me.hand)) == ((world,), [card], 7)
    assert card in table.offers


def test_a_sacrifice_is_optional():
    table = Table("settle", seat("colony-ship", "gem-world 2")).place("gem-world", "pay")
    assert (table.me.tableau, table.me.hand) == (("colony-ship", "gem-world"), [])


def test_a_world_does_not_discount_itself():
    assert Table("settle", seat("old-earth", "alpha-centauri 2")).place("alpha-centauri").me.hand == []


@pytest.mark.parametrize(("world", "goods"), [("runaway-robots", ["runaway-robots"]), ("rebel-miners", [])])
def test_only_a_windfall_world_arrives_with_a_good_which_triggers_nothing(world, goods):
    table = Table("settle", seat("new-sparta", world)).place(world)
    assert (list(table.me.goods), table.me.hand) == (goods, [])


@pytest.mark.parametrize(
    ("tableau", "plays", "world", "hand"),
    [
        ("new-sparta", "produce", "outlaw-world", 0),
        ("new-sparta", "settle", "outlaw-world", 1),
        ("new-sparta terraforming-robots", "settle", "outlaw-world", 2),
        ("new-sparta terraforming-robots", "settle", None, 1),
    ],
)
def test_the_bonus_and_powers_draw_only_after_a_placement(tableau, plays, world, hand):
    assert len(Table("settle", seat(tableau, "outlaw-world", plays)).place(world).me.hand) == hand


@pytest.mark.parametrize(
    ("card", "code"), [("pirate-world", "too_weak"), ("comet-zone", "too_dear"), ("public-works", "not_a_world")]
)
def test_a_card_that_cannot_be_settled_is_refused(card, code):
    table = Table("settle", seat("new-sparta", "pirate-world comet-zone public-works", "settle"))
    assert table.refusal(ask.Placement(card)) == code
