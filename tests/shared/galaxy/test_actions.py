import pytest

from tavolata.galaxy import decisions as ask
from tavolata.galaxy import events
from tests.shared.galaxy.positions import Table, seat, use


def phases(table):
    return [event.phase for event in table.seen(events.PhaseBegan)]


def test_only_chosen_phases_are_played_once_each_and_in_order():
    table = Table("choose", seat("old-earth"), seat("new-sparta"), seat("gem-world"), seat("asteroid-belt"))
    table.choose("produce", "consume-x2", "develop", "consume-trade")
    assert phases(table) == ["develop", "consume", "produce"]


def test_an_action_card_is_secret_until_all_are_chosen():
    table = Table("choose", seat("old-earth")).choose("explore-plus-5")
    assert table.match.view(0).actions == ("explore-plus-5",)
    assert table.match.view(1).players[0].actions == table.match.view(None).players[0].actions == ()
    table.answer(ask.Actions(("settle",)), seat=1)
    assert table.match.view(1).players[0].actions == ("explore-plus-5",)


@pytest.mark.parametrize(
    ("advanced", "actions", "code"),
    [
        (False, (), "wrong_count"),
        (False, ("develop", "settle"), "wrong_count"),
        (False, ("conquer",), "malformed_answer"),
        (True, ("develop",), "wrong_count"),
        (True, ("produce", "produce"), "not_offered"),
    ],
)
def test_action_cards_that_the_player_lacks_are_refused(advanced, actions, code):
    assert Table("choose", seat("old-earth"), advanced=advanced).refusal(ask.Actions(actions)) == code


def advanced_round(player, mine, theirs="consume-x2 produce"):
    return Table("choose", player, advanced=True).choose(mine, theirs)


def test_both_explores_draw_eight_and_keep_two():
    asked = advanced_round(seat("old-earth"), "explore-plus-5 explore-plus-1-1").asked
    assert (len(asked.cards), asked.count) == (8, 2)


def test_both_consume_bonuses_apply_in_one_phase():
    table = advanced_round(seat("public-works gem-world* asteroid-belt*"), "consume-trade consume-x2")
    table.answer(ask.World("asteroid-belt"))
    assert (phases(table).count("consume"), table.me.chips, table.seen(events.Drew)[0].count) == (1, 2, 3)


def test_two_players_choosing_develop_once_each_make_one_phase():
    table = advanced_round(seat("old-earth"), "develop settle", "develop settle")
    assert phases(table) == ["develop", "settle"]


def test_in_a_second_develop_the_first_card_works_and_the_bonus_applies_again():
    table = advanced_round(seat("old-earth", "investment-credits drop-ships 4"), "develop develop")
    assert table.offers["drop-ships"] == {"pay": 3}
    assert table.place("investment-credits").offers["drop-ships"] == {"pay": 2}


def test_a_player_who_chose_develop_once_has_the_bonus_in_the_first_phase_only():
    table = advanced_round(seat("old-earth", "drop-ships 4"), "develop produce", "develop develop")
    assert table.offers["drop-ships"] == {"pay": 3}
    assert table.place(None).offers["drop-ships"] == {"pay": 4}


@pytest.mark.parametrize(("mine", "bonus_cards"), [("settle settle", 2), ("settle produce", 1)])
def test_in_a_second_settle_the_first_world_works(mine, bonus_cards):
    table = advanced_round(seat("new-sparta", "former-penal-colony pirate-world"), mine, "settle settle")
    assert "pirate-world" not in table.offers
    table.place("former-penal-colony").place("pirate-world")
    assert (len(table.me.tableau), len(table.me.hand)) == (3, bonus_cards)


def test_a_card_placed_earlier_in_the_round_works_in_later_phases():
    table = Table("choose", seat("gem-world*", "deficit-spending 3")).choose("develop", "consume-x2")
    table.place("deficit-spending").answer(use("deficit-spending", discards="2"))
    assert table.me.chips == 2
