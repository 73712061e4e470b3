from functools import partial

import pytest

from tavolata.medioevo.armies import Engines
from tavolata.medioevo.battle import StandingOrders, events
from tavolata.medioevo.battle.decisions import Orders, Reply
from tests.shared.medioevo import battles
from tests.shared.medioevo.battles import side

Field = partial(battles.Field, modules=(2,))
TRUCE, SURRENDER, MERCY = (Orders(offer=offer) for offer in ("truce", "surrender", "mercy"))
FIGHTING, HEADLONG = Orders(flight="fighting"), Orders(flight="headlong")


def uncommanded(text, **orders):
    return side(text, commanded=False, orders=StandingOrders(**orders))


def test_without_the_module_nobody_may_leave():
    field = Field("3l", "1h", modules=(1,))
    assert (field.refusal(0, HEADLONG), field.refusal(0, TRUCE)) == ("cannot_flee", "cannot_treat")


def test_a_defender_who_surrenders_loses_one_honour_and_the_attacker_conquers():
    outcome = Field("30", side("20", engines=Engines(1))).order(None, SURRENDER).answer(0, Reply(True)).outcome
    won, lost = outcome.sides
    assert (outcome.how, outcome.conquered, won.po, won.captain_levels) == ("surrender", True, 1, 1)
    assert (lost.po, lost.captain_levels, lost.captain_dies, lost.in_hand, lost.prisoners) == (-1, 0, False, 18, 2)
    assert won.engines_taken == lost.engines_lost == Engines(1)


def test_an_attacker_granted_surrender_loses_a_level_too_and_keeps_the_king():
    outcome = Field(side("20", king=True), "30").order(None, MERCY).answer(0, Reply(True)).outcome
    lost, won = outcome.sides
    assert (outcome.winner, lost.po, lost.captain_levels, lost.king_captured, won.po) == (1, -1, -1, False, 0)


@pytest.mark.parametrize(("vf", "prisoners"), [(4, 0), (5, 1), (14, 1), (25, 3)])
def test_prisoners_are_a_tenth_rounded_half_up(vf, prisoners):
    lost = Field("30", str(vf)).order(MERCY, SURRENDER).outcome.sides[1]
    assert (lost.prisoners, lost.in_hand) == (prisoners, vf - prisoners)


def test_a_truce_ends_the_battle_at_once_and_at_no_cost():
    outcome = Field(side("9", engines=Engines(1)), "9").order(TRUCE).answer(1, Reply(True)).outcome
    assert (outcome.how, outcome.winner, outcome.rounds) == ("truce", None, 0)
    assert [(one.po, one.captain_levels, one.in_hand, one.engines_lost.size) for one in outcome.sides] == [(0,) * 4] * 2


def test_the_same_terms_from_both_sides_need_no_reply():
    assert Field("9", "9").order(TRUCE, TRUCE).outcome.how == "truce"


def test_each_side_is_heard_once_and_then_the_dice_are_rolled():
    field = Field("20", "20", [3, 3]).order(MERCY, TRUCE).answer(1, Reply(False)).answer(0, Reply(False))
    assert [(one.side, one.offer) for one in field.seen(events.Offered)] == [(0, "mercy"), (1, "truce")]
    assert (field.dealt(), field.pending[0].refused) == ((5, 5), ("mercy",))
    assert "mercy" in field.pending[0].offers


def test_terms_can_be_made_before_engines_and_volleys_and_again_before_the_first_roll():
    field = Field(side("2a", engines=Engines(1)), "2h", [1, 1, 1], fort=1, modules=(1, 2))
    assert (field.pending[0].opening, field.seen(events.EnginesShot)) == (True, [])
    field.order()
    assert (field.pending[0].opening, len(field.seen(events.Volley)), field.seen(events.Rolled)) == (False, 1, [])


def test_a_flight_declared_before_the_engines_holds_for_the_first_roll():
    field = Field(side("20", engines=Engines(1)), "20", [1, 3, 3], fort=1).order(None, HEADLONG)
    assert (field.outcome, field.pending[1].flights) == (None, ())
    assert field.order().outcome.how == "flight"


def test_a_fighting_flight_is_at_minus_four_and_may_deal_damage():
    field = Field("20", "20", [1, 6]).order(None, FIGHTING)
    won, fled = field.outcome.sides
    assert (field.modifiers(1), field.dealt(), field.first(events.Rolled).decisive) == ({"flight": -4}, (0, 5), True)
    assert (field.outcome.conquered, won.po, fled.po, fled.in_hand, fled.captain_dies) == (True, 1, -1, 20, False)


def test_a_headlong_flight_is_at_minus_one_and_deals_none_even_with_knights():
    field = Field("2k,1h", "5h", [6, 1], modules=(1, 2)).order(HEADLONG)
    assert (field.modifiers(0), field.dealt(), field.outcome.winner) == ({"flight": -1}, (0, 0), 1)
    assert field.outcome.sides[0].captain_levels == 0


def test_a_flight_is_not_announced_if_terms_are_agreed():
    field = Field("9", "9").order(Orders(flight="headlong", offer="truce")).answer(1, Reply(True))
    assert (field.seen(events.FlightDeclared), field.outcome.how) == ([], "truce")


def test_a_fleeing_side_that_is_wiped_out_simply_loses():
    outcome = Field("20", "5", [6, 1]).order(None, HEADLONG).outcome
    assert (outcome.how, outcome.sides[1].po, outcome.sides[1].captain_dies) == ("destroyed", -1, True)


def test_a_side_that_destroys_the_enemy_as_it_flees_has_still_fled():
    outcome = Field("20", "1", [10, 1]).order(FIGHTING).outcome
    assert (outcome.winner, [one.fate for one in outcome.sides]) == (None, ["fled", "destroyed"])


def test_if_both_flee_the_defender_keeps_the_territory_empty():
    outcome = Field("9", "9").order(HEADLONG, HEADLONG).outcome
    assert (outcome.conquered, [(one.po, one.in_hand) for one in outcome.sides]) == (False, [(-1, 9)] * 2)


def test_there_is_no_flight_without_a_way_out():
    assert Field("9", side("9", way_out=False)).refusal(1, FIGHTING) == "cannot_flee"


def test_barbarians_neither_treat_nor_flee():
    field = Field("9", side("9", barbarian=True))
    assert (list(field.pending), field.pending[0].offers, len(field.pending[0].flights)) == ([0], (), 2)


@pytest.mark.parametrize(
    ("strong", "weak", "how"),
    [
        ({}, {"flee_below": 45}, "flight"),
        ({}, {"flee_below": 40, "surrender_below": 45}, "surrender"),
        ({"mercy_above": 55, "merciful": False}, {"surrender_below": 45}, "surrender"),
        ({"truce_below": 65}, {"truce_below": 45}, "truce"),
    ],
)
def test_standing_orders_act_beyond_their_thresholds(strong, weak, how):
    assert Field(uncommanded("30", **strong), uncommanded("20", **weak), [1, 3]).outcome.how == how


def test_standing_orders_do_not_repeat_an_offer_that_was_refused():
    field = Field(uncommanded("30", merciful=False), uncommanded("20", surrender_below=100), [3, 3, 3, 3])
    assert [one.accepted for one in field.seen(events.Replied)] == [False]
    assert field.outcome.rounds > 2
