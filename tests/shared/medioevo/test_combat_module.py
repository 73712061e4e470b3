from functools import partial

import pytest

from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.battle import Ranks, events, sensible
from tavolata.medioevo.battle.decisions import Casualties, Orders, Reply
from tavolata.medioevo.battle.wounds import Hit
from tests.shared.medioevo import battles
from tests.shared.medioevo.battles import army, side

Field = partial(battles.Field, modules=(1,))


def test_example_a_knight_and_an_archer_against_two_knights_and_four_archers_fight_as_in_the_base_game():
    field = Field("1 Cavaliere e 1 Arciere", "2 Cavalieri e 4 Arcieri", [3, 5])
    assert (field.first(events.Began).uncontested, field.seen(events.Volley)) == (((), ()), [])
    assert field.dealt() == (0, 2)


def test_example_with_a_heavy_infantry_too_the_attacker_avoids_one_damage():
    field = Field("1 Cavaliere, 1 Arciere e 1 Fante Pesante", "2 Cavalieri e 4 Arcieri", [3, 5])
    blow = field.first(events.Damage).blows[1]
    assert field.first(events.Began).uncontested == (("heavy",), ())
    assert (blow.base, blow.heavy, blow.points) == (4, 1, 3)


def test_examples_of_what_pieces_are_worth():
    assert (army("1 Cavaliere e 1 Fante pesante").vf, army("2 Cavalieri").vf) == (15, 20)
    assert army("1 Fante pesante").vf - army("1 Fante leggero").vf == 4


def test_without_the_module_nothing_is_uncontested():
    field = Field("2k,2a", "3h,5l", [3, 3], modules=())
    assert (field.first(events.Began).uncontested, field.dealt(), field.pending) == (((), ()), (5, 5), {})


def test_the_scale_counts_hits():
    assert Field("3k", "4k").first(events.RoundBegan).scale == 2


@pytest.mark.parametrize(
    ("attacker", "defender", "fort", "needs"),
    [("4a,1k", "2k", 0, 5), ("2k", "4a,1k", 0, 5), ("4a,1k", "2k", 1, 6), ("2k", "4a,1k", 1, 4)],
)
def test_uncontested_archers_loose_one_volley_on_five_or_six_in_an_assault_or_four_from_walls(
    attacker, defender, fort, needs
):
    field = Field(side(attacker, commanded=False), side(defender, commanded=False), [3, 4, 5, 6], fort=fort)
    (volley,) = field.seen(events.Volley)
    losses = field.first(events.Losses)
    assert (volley.needs, volley.hits) == (needs, 7 - needs)
    assert (losses.side, losses.cause, losses.points) == (1 - volley.side, "volley", volley.hits)


def test_engines_shoot_before_the_volley_and_a_breached_defender_is_still_fortified():
    field = Field(side("2k", engines=Engines(2)), "2a", [6, 6, 4, 1, 1], fort=1)
    assert (field.first(events.Volley).faces, field.first(events.Volley).needs) == ((4,), 4)


def test_heavy_infantry_stops_neither_arrows_nor_stones():
    field = Field(side("1a", engines=Engines(2)), side("3h", commanded=False), [6, 6, 6], fort=1)
    assert [(one.cause, one.points) for one in field.seen(events.Losses)[:2]] == [("engines", 1), ("volley", 1)]


def test_uncontested_knights_add_damage_whoever_wins_the_roll():
    assert [Field("2k,1h", "5h", dice).dealt() for dice in ([4, 3], [3, 4])] == [(4, 0), (2, 2)]


def test_knights_add_nothing_in_an_assault_on_either_side():
    assert Field("2k,1h", "5h", [3, 4], fort=1).dealt() == (0, 4)
    assert Field("5h", "2k,1h", [6, 3], fort=1).dealt() == (4, 0)


def test_knights_are_added_after_the_cap_and_heavy_infantry_then_subtracts_but_not_below_zero():
    assert Field(side("1k", bonus=10), "2h", [6, 1]).dealt() == (10 + 1 - 2, 0)
    assert Field("1k", "2h", [2, 3]).dealt() == (0, 1)


def test_what_is_uncontested_is_settled_at_the_start_and_counted_each_round():
    field = Field(side("2k", commanded=False), side("4h", commanded=False), [3, 4, 3, 3])
    first, second = (damage.blows for damage in field.seen(events.Damage)[:2])
    assert field.first(events.Losses).army == army("1k,1l")
    assert [(blows[0].knights, blows[0].heavy) for blows in (first, second)] == [(2, 4), (1, 4)]
    assert field.seen(events.Sacrificed) == []


def test_each_light_infantry_sacrificed_adds_one_and_is_gone_before_the_die_and_scale_are_set():
    field = Field("1h,3l", "3h", [3, 3]).answer(0, Orders(sacrifice=3))
    assert (field.first(events.Sacrificed).army, field.modifiers(0)) == (army("1h"), {"sacrifice": 3})
    assert (field.dice(), field.first(events.RoundBegan).scale) == ((6, 10), 1)


def test_the_last_piece_cannot_be_sacrificed():
    field = Field("3l", "1h")
    assert list(field.pending) == [0]
    assert [field.refusal(0, Orders(sacrifice=count)) for count in (3, -1)] == ["bad_sacrifice"] * 2


def test_a_sacrifice_is_secret_until_both_have_given_their_orders():
    field = Field("1h,3l", "2h", modules=(1, 2)).answer(0, Orders(sacrifice=2))
    assert (field.seen(events.Sacrificed), field.battle.position.armies[0]) == ([], army("1h,3l"))


def test_barbarians_never_sacrifice_and_have_no_piece_limit():
    field = Field(side("4h", commanded=False), side("2h,30l", barbarian=True))
    assert (field.seen(events.Sacrificed), field.battle.ranks(1).becomes("heavy")) == ([], "light")


def test_a_knight_becomes_heavy_then_light_then_goes_and_archers_go_last():
    hits, left = Ranks(army("1k,2a"), None).take(["knight", "heavy", "light", "archer"])
    assert hits == (Hit("knight", ("heavy",)), Hit("heavy", ("light",)), Hit("light", ()), Hit("archer", ()))
    assert left == army("1a")
    assert (Ranks(army("1l,2a"), None).targets(), Ranks(army("2a"), None).targets()) == (("light",), ("archer",))


def test_a_replacement_missing_from_the_reserve_is_the_next_one_down_or_none():
    assert [Ranks(army("1k"), reserve).becomes("knight") for reserve in (Army(1), Army())] == ["light", None]


def test_a_piece_that_is_hit_returns_to_the_reserve():
    ranks = Ranks(army("1k,1h,1l"), Army())
    assert ranks.take(["light", "heavy", "knight"])[1] == army("1h,1l")
    assert ranks.take(["knight", "heavy", "light"])[1] == Army()


def test_a_battle_draws_on_the_sides_reserve():
    field = Field("2h", side("2h", reserve=Army()), [4, 3])
    assert field.first(events.Losses).hits == (Hit("heavy", ()),)
    assert side("20l,1h").reserve_beside(army("20l,1h")).light == 0


def test_the_side_that_takes_damage_assigns_it_point_by_point():
    field = Field("1k,1h,1a,1l", "1k,1h,1a,1l", [4, 3])
    assert (list(field.pending), field.pending[1].points) == ([1], 2)
    wrong = [("archer", "light"), ("light", "light"), ("light",), ("knight", "heavy", "heavy")]
    codes = [field.refusal(1, Casualties(pieces)) for pieces in wrong]
    assert codes == ["archers_last", "no_such_piece", "wrong_count", "wrong_count"]
    assert (field.refusal(1, Reply(True)), field.refusal(0, Casualties(()))) == ("wrong_answer", "out_of_turn")
    assert field.answer(1, Casualties(("knight", "heavy"))).first(events.Losses).army == army("1h,1a,2l")


def test_on_a_tie_neither_side_sees_the_others_choice_first():
    field = Field("1k,1h,1l", "1k,1h,1l", [3, 3]).answer(1, Casualties(("light", "heavy")))
    assert (list(field.pending), field.seen(events.Losses)) == ([0], [])


@pytest.mark.parametrize(("pieces", "points", "choice"), [("1k,3a", 2, False), ("2k", 2, True), ("1h,1l", 2, False)])
def test_damage_is_a_decision_only_if_the_order_can_matter(pieces, points, choice):
    assert Ranks(army(pieces), None).has_choice(points) == choice
    field = Field(side(pieces, engines=Engines(points + 1)), pieces, [6] * (points + 1), fort=1)
    assert (field.battle.position.stage == "engines") == choice


def test_sensible_losses_are_the_cheapest_but_keep_uncontested_armour():
    def chosen(enemy):
        field = Field(enemy, "1k,1h,1l", [5, 3])
        return sensible(field.battle.setup, field.battle.position, field.pending[1]).pieces

    assert (chosen("1k,1h,1l"), chosen("1k,5l")) == (
        ("light", "heavy", "light", "knight"),
        ("light", "knight", "heavy"),
    )
