import pytest

from tavolata.medioevo.armies import Engines
from tavolata.medioevo.battle import events as battle
from tavolata.medioevo.battle.decisions import Scuttle
from tavolata.medioevo.campaign import changes, events, queries
from tavolata.medioevo.campaign.answers import Attack, Defend, March, SeaAttack, SetStanding, Standing
from tavolata.medioevo.campaign.decisions import CommandBattle, TakeTurn
from tavolata.protocol import codec
from tests.shared.medioevo.campaign.positions import ALFRED, AUBREY, BERTRAND, LOSE, WIN, A, B, C, Campaign

FRONT = "essex: A 20 captain; flanders: B 4; champagne: B 5"
CHARGE = Attack(ALFRED, "flanders", 15)


def in_battle(game, kind, seat=A):
    return [told.event for told in game.seen(events.InBattle, seat) if isinstance(told.event, kind)]


def test_a_conquest_gives_1_po_and_a_level_and_the_survivors_move_in():
    game = Campaign("essex: A 20 captain; flanders: - 4 village").dice(1, 3, *WIN).do(A, CHARGE)
    assert (game.held("essex"), game.held("flanders"), game.po()) == ("A 5", "A 13", 1)
    captain = game.board.captains[ALFRED]
    assert (captain.at, captain.level, game.board.lands["flanders"].settlement) == ("flanders", 2, 1)
    assert game.refusal(A, Attack(ALFRED, "holland", 5)) == "no_attacks_left"
    assert game.pass_until("bid").board.captains[ALFRED].attacks == 2


def test_when_barbarian_land_falls_the_rest_of_its_kingdom_gains_1_vf():
    game = Campaign("essex: A 20 captain").dice(*WIN).do(A, CHARGE)
    assert (game.held("holland"), game.held("lorraine")) == ("- 4", "- 3")


def test_retaking_from_barbarians_gives_no_po_and_no_level():
    game = Campaign(
        "essex: A 20 captain", before=lambda play: changes.change_land(play.board, "flanders", held_by=(A,))
    )
    game.dice(*WIN).do(A, CHARGE)
    assert (game.held("flanders"), game.po(), game.board.captains[ALFRED].level) == ("A 15", 0, 1)


def test_the_loser_loses_1_po_and_his_captains_and_leaves_engines_and_caravans_up_to_the_limits():
    game = Campaign(
        "essex: A 20 captain caravan caravan catapult catapult catapult; champagne: B 1;"
        "flanders: B 4 captain catapult bombard caravan silk=3 caravan"
    )
    game.dice(*WIN).do(A, CHARGE)
    assert (game.po(B), BERTRAND in game.board.captains) == (-1, False)
    assert game.board.lands["flanders"].engines == Engines(bombard=1)
    assert queries.transports_of(game.board, B) == []
    assert game.board.transports["caravan-0-3"].cargo == {"silk": 3}


def test_a_beaten_attacker_loses_1_po_and_only_the_leading_captain():
    game = Campaign("essex: A 20 captain captain; flanders: - 4").dice(*LOSE).do(A, Attack(ALFRED, "flanders", 4))
    assert (game.held("essex"), game.po(), list(game.board.captains)) == ("A 16", -1, [AUBREY])


def test_at_nightfall_the_attacker_goes_back():
    game = Campaign("essex: A 20 captain; flanders: B 4", knows=["tactics", "tactics"])
    game.dice(*[3, 3] * 12).do(A, CHARGE)
    assert (game.held("essex"), game.held("flanders"), game.po(), game.po(B)) == ("A 20", "B 4", 0, 0)


def test_a_territory_with_no_army_falls_without_a_roll_or_a_card():
    game = Campaign("essex: A 20 captain; flanders: B 0; champagne: B 1", hands=["ambush", "ambush"])
    game.do(A, Attack(ALFRED, "flanders", 1, cards=("ambush",)))
    assert (game.held("flanders"), game.po(B), game.view().me.hand) == ("A 1", -1, ("ambush",))
    assert not in_battle(game, battle.Rolled)


def test_armies_that_have_attacked_attack_again_only_under_the_same_leader():
    game = Campaign("essex: A 20 captain2 captain").dice(*WIN * 2).do(A, CHARGE)
    game.do(A, March("essex", "flanders", 2, (AUBREY,)))
    assert [queries.followers(game.view(), name) for name in (ALFRED, AUBREY)] == [17, 2]
    assert game.refusal(A, Attack(AUBREY, "holland", 3)) == "armies_tied"
    game.do(A, March("flanders", "essex", 5, (AUBREY,)))
    assert queries.followers(game.view(), AUBREY) == 5
    assert game.do(A, Attack(ALFRED, "holland", 12)).held("holland") == "A 12"


def test_an_attack_may_go_from_a_galley_to_its_coast():
    game = Campaign("channel: A galley 10 captain").dice(*WIN).do(A, Attack(ALFRED, "brittany", 10))
    assert (game.held("brittany"), game.held("galley-0-1")) == ("A 10", "A 0")


def test_engines_shoot_in_an_assault_and_move_in_with_the_army():
    game = Campaign("essex: A 20 captain catapult; flanders: - 4 castle")
    game.dice(5, *WIN).do(A, Attack(ALFRED, "flanders", 15, Engines(1)))
    assert in_battle(game, battle.EnginesShot)[0].shots[0].walls == 1
    assert (game.board.lands["flanders"].engines, game.board.lands["flanders"].fortification) == (Engines(1), 2)


@pytest.mark.parametrize(
    ("order", "code"),
    [
        (Attack(BERTRAND, "flanders", 1), "not_your_piece"),
        (Attack(ALFRED, "essex", 1), "own_land"),
        (Attack(ALFRED, "champagne", 1), "not_adjacent"),
        (Attack(ALFRED, "channel", 1), "not_in_play"),
        (Attack(ALFRED, "flanders", 0), "needs_army"),
        (Attack(ALFRED, "flanders", 21), "too_few_armies"),
        (Attack(ALFRED, "flanders", 1, Engines(1)), "not_your_piece"),
        (Attack(ALFRED, "flanders", 1, cards=("ambush", "second-wind")), "too_many_cards"),
        (Attack(ALFRED, "flanders", 1, cards=("ambush", "ambush")), "listed_twice"),
        (Attack(ALFRED, "flanders", 1, cards=("sappers",)), "card_not_now"),
        (SeaAttack("channel", B), "no_ships_there"),
        (SeaAttack("biscay", B), "no_galley_ready"),
        (SeaAttack("channel", A), "not_a_rival"),
    ],
)
def test_what_an_attack_refuses(order, code):
    game = Campaign(FRONT + " captain; channel: A galley", hands=["ambush ambush second-wind sappers"])
    assert game.refusal(A, order) == code


def test_battle_cards_are_face_down_until_the_defender_has_chosen():
    games = [Campaign(FRONT, hands=["ambush", "stand-fast"]) for _ in range(2)]
    for game, cards in zip(games, [(), ("ambush",)], strict=True):
        game.dice(*WIN).do(A, Attack(ALFRED, "flanders", 11, cards=cards))
    assert len({codec.encode([game.view(B), game.asked(B), game.seen(object, B)]) for game in games}) == 1
    assert game.refusal(B, Defend(("ambush",))) == "card_not_held"
    rolls = in_battle(game.do(B, Defend(("stand-fast",))), battle.Rolled, None)[0].rolls
    assert [roll.total for roll in rolls] == [6 + 2, 1 + 1]
    assert sorted(game.state.discards) == ["ambush", "stand-fast"]


def test_a_defender_with_no_battle_card_is_asked_all_the_same_unless_his_hand_is_empty():
    assert Campaign(FRONT, hands=["", "spy"]).do(A, attack := Attack(ALFRED, "flanders", 11)).asked(B).forced
    assert isinstance(Campaign(FRONT).dice(*WIN).do(A, attack).asked(A), TakeTurn)


def test_standing_orders_defend_without_a_question():
    game = Campaign("essex: A 20 captain; flanders: B 10", "council", hands=["", "stand-fast"])
    asked = game.asked(B)
    assert game.do(B, SetStanding(Standing(command=False))).asked(B) == asked
    game.pass_until("combat").do(A, CHARGE)
    assert in_battle(game, battle.Began)[0].setup.defender.cards == ("stand-fast",)


def test_a_fight_with_barbarians_takes_the_others_under_3_seconds():
    game = Campaign("flanders: A 40 captain; rhineland: - 12 tower").dice(*WIN * 3)
    happened = game.match.apply(A, Attack(ALFRED, "rhineland", 39))
    shown = {seat: sum(event.duration for event in happened if event.reaches(seat)) for seat in (A, B, None)}
    assert game.held("rhineland")[0] == "A"
    assert 0 < shown[B] == shown[None] < 3 < shown[A]


def test_a_player_who_loses_his_last_army_is_out_with_all_his_pieces():
    game = Campaign("essex: A 20 captain; flanders: B 4; champagne: B 0 captain caravan; biscay: B galley")
    game.dice(*WIN).do(A, CHARGE)
    assert [(event.seat, event.by) for event in game.seen(events.Eliminated)] == [(B, A)]
    assert (game.held("champagne"), game.board.galleys, game.board.transports) == ("- 1", {}, {})
    assert list(game.pass_until("bid").match.pending()) == [A, C]


def test_armies_aboard_keep_a_player_in_until_he_ends_a_round_with_no_territory():
    game = Campaign("essex: A 20 captain; flanders: B 4; biscay: B galley 1").dice(*WIN).do(A, CHARGE)
    assert queries.survivors(game.board) == [A, B, C]
    assert queries.survivors(game.end_round().board) == [A, C]


def test_the_last_player_left_wins_at_once():
    game = Campaign("essex: A 20 captain2; flanders: B 1; champagne: C 1").dice(*WIN * 2)
    game.do(A, CHARGE, Attack(ALFRED, "champagne", 15))
    assert (game.match.result().winners, game.match.pending()) == ([A], {})


def test_at_sea_the_loser_chooses_a_ship_a_galley_sinks_with_all_aboard_and_cargo_is_a_prize():
    game = Campaign("channel: A galley; channel: B galley 5 captain; channel: B merchant-ship silk=4")
    assert queries.sea_targets(game.board, A) == [SeaAttack("channel", B)]
    game.dice(*WIN * 2).do(A, SeaAttack("channel", B))
    assert isinstance(game.asked(B), CommandBattle)
    game.do(B, Scuttle("galley"))
    assert (list(game.board.galleys), game.board.transports, game.board.captains) == (["galley-0-1"], {}, {})
    assert (game.florins(), game.po(), game.po(B), queries.enemies(game.board, A)) == (1240, 0, 0, [B])


def test_galleys_attack_once_a_round():
    game = Campaign("flanders: B 1; channel: A galley; channel: B merchant-ship; channel: C merchant-ship").dice(*WIN)
    assert game.do(A, SeaAttack("channel", B)).refusal(A, SeaAttack("channel", C)) == "no_galley_ready"


def test_the_truce_of_god_spares_players_in_the_first_round_but_not_barbarians():
    def first_round(play):
        play.board.round = 1

    text = "essex: A 20 captain; flanders: B 1; wessex: - 1; channel: A galley; channel: B merchant-ship"
    game = Campaign(text, before=first_round)
    assert "flanders" not in queries.attack_targets(game.view(), "essex")
    assert queries.sea_targets(game.view(), A) == []
    assert game.refusal(A, Attack(ALFRED, "flanders", 10)) == "truce_of_god"
    assert game.refusal(A, SeaAttack("channel", B)) == "truce_of_god"
    assert game.dice(*WIN).do(A, Attack(ALFRED, "wessex", 10)).held("wessex") == "A 10"
    assert Campaign(text).dice(*WIN).do(A, Attack(ALFRED, "flanders", 10)).held("flanders") == "A 10"
