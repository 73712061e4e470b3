import pytest

from tavolata import BadOptions
from tavolata.medioevo.armies import Army, Engines, Fleet
from tavolata.medioevo.battle import Side, check_setup, events
from tavolata.medioevo.battle.wounds import Hit, lose_vf
from tests.shared.medioevo.battles import Field, army, setup_of, ships, side


@pytest.mark.parametrize(("vf", "die"), [(17, 6), (18, 8), (35, 8), (36, 10)])
def test_the_die_grows_at_one_and_a_half_and_at_three_times_the_enemy(vf, die):
    assert (Field(str(vf), "12").dice(), Field("12", str(vf)).dice()) == ((die, 6), (6, die))


@pytest.mark.parametrize(("vf", "scale"), [(4, 1), (5, 2), (14, 3), (15, 4)])
def test_the_scale_follows_the_smaller_side(vf, scale):
    assert Field("30", str(vf)).first(events.RoundBegan).scale == scale


def test_the_higher_total_deals_the_difference_times_the_scale():
    field = Field("12", "12", [5, 3])
    assert (field.dealt(), field.first(events.Losses).army.vf) == ((6, 0), 6)


def test_on_a_tie_both_sides_deal_the_scale():
    assert Field("12", "12", [4, 4]).dealt() == (3, 3)


def test_no_side_deals_more_than_its_own_vf():
    blow = Field("6", "30", [6, 1]).first(events.Damage).blows[0]
    assert (blow.difference, blow.scale, blow.base, blow.cap, blow.points) == (5, 2, 10, 6, 6)


def test_if_both_fall_the_defender_has_won():
    outcome = Field("1", "1", [3, 3]).outcome
    assert (outcome.winner, outcome.how, [one.po for one in outcome.sides]) == (1, "both_fell", [-1, 0])


def test_night_falls_after_twelve_rounds_and_costs_nobody_anything():
    outcome = Field("250", "250", [3, 3] * 12).outcome
    assert (outcome.winner, outcome.how, outcome.rounds, outcome.conquered) == (None, "nightfall", 12, False)
    assert [(one.fate, one.po, one.captain_dies) for one in outcome.sides] == [("stood", 0, False)] * 2


def test_only_the_roll_that_ends_the_battle_is_decisive():
    assert [one.decisive for one in Field("12", "12", [5, 3, 8, 1]).seen(events.Rolled)] == [False, True]


def test_conquest_gives_honour_a_level_and_the_losers_engines():
    outcome = Field("12", side("3", engines=Engines(bombard=1)), [10, 1]).outcome
    won, lost = outcome.sides
    assert (outcome.conquered, won.po, won.captain_levels, won.engines_taken) == (True, 1, 1, Engines(bombard=1))
    assert (lost.po, lost.captain_dies, lost.engines_lost, lost.in_hand) == (-1, True, Engines(bombard=1), 0)


def test_a_territory_with_no_army_falls_without_a_roll():
    field = Field("1", Side())
    assert (field.seen(events.Rolled), field.outcome.conquered, field.outcome.sides[1].po) == ([], True, -1)


def test_without_module_1_pieces_are_only_change():
    hits, left = lose_vf(army("2k,1h"), 7)
    assert hits == (Hit("heavy", ()), Hit("knight", ("archer", "heavy")))
    assert [lose_vf(army("2k,1h"), points)[1].vf for points in (7, 25, 40)] == [left.vf, 0, 0] == [18, 0, 0]


def test_walls_add_to_the_defenders_roll_and_a_bonus_to_its_owners():
    field = Field(side("12", bonus=-1), "12", [4, 4], fort=2)
    assert (field.modifiers(0), field.modifiers(1), field.dealt()) == ({"bonus": -1}, {"fortification": 2}, (0, 9))


def test_engines_hit_on_five_four_and_three():
    for dice, hit in (([5, 4, 3], True), ([4, 3, 2], False)):
        shots = Field(side("9", engines=Engines(1, 1, 1)), "9", dice, fort=3).first(events.EnginesShot).shots
        assert [shot.hit for shot in shots] == [hit] * 3


def test_each_hit_takes_a_level_of_wall_and_hits_beyond_that_deal_damage():
    field = Field(side("9", engines=Engines(4)), "9", [6, 1, 6, 6], fort=2)
    assert [(shot.walls, shot.damage) for shot in field.first(events.EnginesShot).shots] == [
        (1, 0),
        (1, 0),
        (0, 0),
        (0, 1),
    ]
    assert (field.first(events.Losses).cause, field.first(events.Losses).army.vf) == ("engines", 8)
    assert field.modifiers(1) == {}


def test_engines_can_win_before_any_roll():
    outcome = Field(side("1", engines=Engines(2)), "1", [6, 6], fort=1).outcome
    assert (outcome.winner, outcome.rounds) == (0, 0)


def test_engines_stand_idle_in_the_field_and_on_the_walls():
    armed = side("9", engines=Engines(2))
    check_setup(setup_of(armed, "9"))
    assert Field(armed, "9").seen(events.EnginesShot) == Field("9", armed, fort=1).seen(events.EnginesShot) == []


def test_the_king_adds_one_and_if_killed_is_captured_for_two_honour_more():
    field = Field("30", side("3", king=True), [10, 1], modules=(7,))
    assert field.modifiers(1) == {"king": 1}
    assert [(one.po, one.king_captured) for one in field.outcome.sides] == [(3, False), (-3, True)]


def test_barbarians_capture_a_king_and_gain_nothing():
    outcome = Field(side("3", king=True), side("30", barbarian=True), [1, 10], modules=(7,)).outcome
    assert [(one.po, one.king_captured) for one in outcome.sides] == [(-3, True), (0, False)]


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        (setup_of("3", Side()), "no_army"),
        (setup_of(Side(Army(-1, 2)), "3"), "negative_count"),
        (setup_of(Side(Army(999)), "3"), "out_of_range"),
        (setup_of("3", "3", fort=4), "out_of_range"),
        (setup_of(side("3", bonus=99), "3"), "out_of_range"),
        (setup_of(side("3", engines=Engines(5)), "3"), "out_of_range"),
        (setup_of("3", "3", ground="moon"), "unknown_ground"),
        (setup_of("3", "3", modules=(3,)), "unknown_module"),
        (setup_of("11k", "3", modules=(1,)), "piece_limit"),
        (setup_of(side("3", king=True), "3"), "king_needs_module"),
        (setup_of("3", side("3", king=True, barbarian=True), modules=(7,)), "barbarian_king"),
        (setup_of(side("3", fleet=Fleet(1)), "3"), "ships_on_land"),
        (setup_of("3", "3", ground="sea"), "only_ships_at_sea"),
        (setup_of(ships("1g"), ships("1g"), ground="sea", fort=1), "only_ships_at_sea"),
        (setup_of(ships("1g"), Side(), ground="sea"), "no_fleet"),
        (setup_of(ships("2m"), ships("1g"), ground="sea"), "no_galley"),
    ],
)
def test_a_setup_that_makes_no_sense_is_refused(setup, code):
    with pytest.raises(BadOptions) as refusal:
        check_setup(setup)
    assert refusal.value.code == code
