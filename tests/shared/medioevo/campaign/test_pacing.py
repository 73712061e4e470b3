import pytest

from tavolata.medioevo.campaign.answers import Attack, Defend, Standing
from tavolata.medioevo.campaign.decisions import ChooseDefence
from tavolata.medioevo.campaign.events import BattleClosed, InBattle
from tests.shared.medioevo.campaign.positions import ALFRED, LOSE, WIN, A, B, C, Campaign


def attack(garrison, vf, dice=WIN, before=None):
    game = Campaign(f"essex: A 30 captain; flanders: B {garrison}; gascony: B 1", hands=["", "ambush"], before=before)
    return game.dice(*dice * 12).do(A, Attack(ALFRED, "flanders", vf))


def watchers(game, kind=InBattle):
    return [seat for seat in (A, B, C, None) if game.seen(kind, seat)]


def test_a_skirmish_that_is_won_asks_nothing_and_shows_only_its_summary():
    game = attack("5", 15)
    assert (game.held("flanders")[0], watchers(game), watchers(game, BattleClosed)) == ("A", [], [A, B, C, None])


@pytest.mark.parametrize(("garrison", "vf"), [("5", 14), ("6", 29), ("5 tower", 29)])
def test_a_closer_fight_a_larger_garrison_or_walls_make_a_battle(garrison, vf):
    assert isinstance(attack(garrison, vf).asked(B), ChooseDefence)


def test_a_skirmish_that_is_lost_shows_its_dice():
    assert watchers(attack("2", 6, LOSE)) == [A, B, None]


def test_a_standing_order_makes_a_battle_of_ones_own_skirmishes():
    def insist(play):
        play.state.screens[B].standing = Standing(skirmishes=True)

    assert watchers(attack("1", 9, before=insist).do(B, Defend())) == [A, B]


def test_a_player_in_his_own_turn_is_spared_the_dice_of_others():
    game = attack("9", 12).do(B, Defend())
    assert (game.board.turns[C].status, watchers(game)) == ("playing", [A, B, None])
