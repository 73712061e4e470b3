import json
import math
from importlib.resources import files
from itertools import combinations

import pytest

from tavolata.core.chance import Chance
from tavolata.medioevo.atlas import GOODS, KINGDOMS, REALMS, SEAS, TERRITORIES, area_for, deal_realms
from tavolata.medioevo.atlas.places import read_atlas

COUNTRIES = REALMS | KINGDOMS
PLAYERS = range(1, 11)


def spread(starts, links, steps=math.inf):
    reached = edge = set(starts)
    while edge and steps:
        edge = {other for place in edge for other in links(place)} - reached
        reached, steps = reached | edge, steps - 1
    return reached


def by_land(within):
    return lambda land: within & set(TERRITORIES[land].neighbours)


def centres(lands):
    return [TERRITORIES[land] for land in lands if TERRITORIES[land].centre]


def reached_in_three_rounds(realm, area):
    """One captain who wins every battle, and a galley that is there whenever he takes ship."""
    lands, seas = set(area.territories), set(area.seas)
    ashore, aboard = set(REALMS[realm].territories), set()
    marched = []
    for level in (1, 2, 3):
        aboard |= {sea for land in ashore for sea in TERRITORIES[land].seas}
        aboard = spread(aboard, lambda sea: seas & set(SEAS[sea].neighbours), 2)
        landed = {land for sea in aboard for land in SEAS[sea].coasts} & lands
        marched = spread(ashore, by_land(lands), min(level, 2)) | spread(marched, by_land(lands), level)
        ashore = landed | marched
        # A captain who first lands in round 2 has won once, so he attacks only twice in round 3.
        marched = ashore if level == 1 else marched
    return ashore


def test_a_realm_has_seven_territories_and_three_centres_one_its_capital():
    assert len(REALMS) == 10
    for realm in REALMS.values():
        assert len(realm.territories) == 7
        assert len(centres(realm.territories)) == 3
        assert TERRITORIES[realm.capital] in centres(realm.territories)
    assert {key for key, realm in REALMS.items() if realm.mosque} == {"horde", "mamluks", "hafsids"}


def test_a_minor_kingdom_has_two_to_four_territories_and_a_centre():
    for kingdom in KINGDOMS.values():
        assert 2 <= len(kingdom.territories) <= 4
        assert centres(kingdom.territories)


def test_every_country_is_in_one_piece():
    for country in COUNTRIES.values():
        lands = set(country.territories)
        assert spread(country.territories[:1], by_land(lands)) == lands


def test_a_galley_can_sail_from_any_sea_to_any_other():
    assert 14 <= len(SEAS) <= 20
    assert spread(["channel"], lambda sea: SEAS[sea].neighbours) == set(SEAS)


def test_only_centres_trade_and_none_demands_what_it_offers():
    for land in TERRITORIES.values():
        assert len(land.offers) in ((1, 2) if land.centre else (0,))
        assert len(land.demands) in ((1, 2, 3) if land.centre else (0,))
        assert not set(land.offers) & set(land.demands)


def test_a_strait_joins_two_coasts_of_one_sea():
    for land in TERRITORIES.values():
        for other in land.straits:
            assert other in land.neighbours
            assert land.id in TERRITORIES[other].straits
            assert set(land.seas) & set(TERRITORIES[other].seas)


def test_a_one_way_border_is_refused_on_load():
    atlas = json.loads(files("tavolata.medioevo.atlas").joinpath("atlas.json").read_text(encoding="utf-8"))
    atlas["territories"][0]["neighbours"].append("egypt")
    with pytest.raises(ValueError, match=r"not mutual.*egypt"):
        read_atlas(json.dumps(atlas))


@pytest.mark.parametrize("realm", REALMS.values(), ids=REALMS)
def test_the_first_caravan_can_sell_a_dear_good_of_the_capital_at_home_in_one_move(realm):
    costs, cheap = {realm.capital: 0}, {"grain", "timber"}
    for _ in realm.territories:
        for land, cost in list(costs.items()):
            for other in by_land(set(realm.territories))(land):
                step = 2 if TERRITORIES[other].terrain in ("mountains", "desert") else 1
                costs[other] = min(costs.get(other, math.inf), cost + step)
    wanted = {good for land, cost in costs.items() if cost <= 3 for good in TERRITORIES[land].demands}
    assert wanted & set(TERRITORIES[realm.capital].offers) - cheap


@pytest.mark.parametrize("players", PLAYERS)
def test_every_choice_of_realms_gives_a_playable_area(players):
    for realms in combinations(REALMS, players):
        area = area_for(realms)
        lands = set(area.territories)
        countries = {TERRITORIES[land].realm for land in lands}
        assert lands == {land for country in countries for land in COUNTRIES[country].territories}
        assert countries >= set(realms)
        assert len(countries & set(REALMS)) >= min(players + 1, 10)
        assert spread(area.territories[:1], by_land(lands)) == lands
        assert {sea for land in lands for sea in TERRITORIES[land].seas} <= set(area.seas)
        assert {good for land in centres(lands) for good in land.offers} == set(GOODS)
        assert {good for land in centres(lands) for good in land.demands} == set(GOODS)
        for realm in realms:
            next_door = spread(REALMS[realm].territories, by_land(lands), 1)
            assert {TERRITORIES[land].realm for land in next_door} - set(realms), (realms, realm)
            met = {TERRITORIES[land].realm for land in reached_in_three_rounds(realm, area)}
            assert players == 1 or met & set(realms) - {realm}, (realms, realm)


@pytest.mark.parametrize("players", PLAYERS)
def test_dealt_realms_are_different_and_make_a_small_area(players):
    for seed in range(20):
        realms = deal_realms(players, Chance.seeded(seed))
        assert len(set(realms)) == players
        assert realms == deal_realms(players, Chance.seeded(seed))
        assert len(area_for(realms).territories) <= 13 * players + 16


def test_every_realm_is_sometimes_dealt_to_the_first_of_two_seats():
    assert {deal_realms(2, Chance.seeded(seed))[0] for seed in range(200)} == set(REALMS)


def test_ten_players_have_the_whole_map():
    area = area_for(list(REALMS))
    assert (area.territories, area.seas) == (tuple(TERRITORIES), tuple(SEAS))


@pytest.mark.parametrize("realms", [[], ["france", "france"], ["atlantis"], ["poland"]])
def test_each_player_needs_a_realm_of_their_own(realms):
    with pytest.raises(ValueError, match="realm of their own"):
        area_for(realms)


@pytest.mark.parametrize("players", [0, 11])
def test_realms_are_dealt_to_one_to_ten_players(players):
    with pytest.raises(ValueError, match="1 to 10"):
        deal_realms(players, Chance.seeded(1))
