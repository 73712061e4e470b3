from msgspec.structs import replace

from tavolata.medioevo.campaign import events, overlap, queries
from tavolata.medioevo.campaign.answers import Attack, Defend, EndTurn, March, Sail, SeaAttack
from tavolata.medioevo.campaign.decisions import ChooseDefence, TakeTurn
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tests.shared.medioevo.campaign.positions import ALFRED, BERTRAND, WIN, A, B, C, Campaign


def test_neighbours_play_in_turn_order_and_a_distant_player_at_once():
    game = Campaign("essex: A 5; flanders: B 5")
    assert (list(game.match.pending()), queries.waits_for(game.board, B)) == ([A, C], [A])
    assert set(game.do(A, EndTurn()).match.pending()) == {B, C}


def test_a_player_waits_for_an_earlier_neighbour_who_is_himself_waiting():
    game = Campaign("essex: A 5; flanders: B 5; champagne: C 5")
    assert list(game.match.pending()) == [A]
    assert list(game.do(A, EndTurn()).match.pending()) == [B]


def test_captains_next_to_the_same_barbarians_play_in_turn_order():
    assert not Campaign("essex: A 5 captain; champagne: B 5 captain").asked(B)
    assert Campaign("essex: A 5 captain; champagne: B 5").asked(B)


def test_a_captain_afloat_holds_up_the_coasts_that_he_can_reach():
    assert not Campaign("irish-sea: A galley 5 captain; poitou: B 5").asked(B)
    assert Campaign("irish-sea: A galley 5; poitou: B 5").do(A, Sail(("galley-0-1",), "biscay")).asked(B)


def test_an_attack_on_a_player_in_his_own_turn_costs_nothing_and_waits_for_him():
    game = Campaign("essex: A 30 captain2; champagne: B 5; auvergne: B 1").dice(*WIN * 2)
    onward = Attack(ALFRED, "champagne", 25)
    game.do(A, Attack(ALFRED, "flanders", 29), onward)
    assert (game.asked(A), game.seen(events.TurnPaused)[0].awaits, game.board.captains[ALFRED].attacks) == (None, B, 1)
    assert game.do(B, EndTurn()).do(A, onward).held("champagne") == "A 25"


def test_two_players_who_attack_each_other_do_not_wait_for_ever():
    game = Campaign("essex: A 30 captain2; champagne: B 5; auvergne: B 1 captain").dice(*WIN)
    game.do(A, Attack(ALFRED, "flanders", 29), Attack(ALFRED, "champagne", 25))
    game.do(B, March("auvergne", "champagne", 0, (BERTRAND,)), Attack(BERTRAND, "flanders", 1), EndTurn())
    assert len(game.seen(events.BattleClosed)) == 2
    assert isinstance(game.asked(A), TakeTurn)


def test_a_defender_is_in_one_battle_at_a_time():
    def b_last(play):
        play.board.order = (A, C, B)

    text = "essex: A 9 captain; flanders: B 3; poitou: B 3; wales: B 9; gascony: C 9 captain"
    game = Campaign(text, hands=["", "spy"], before=b_last).dice(*WIN * 2)
    raid = Attack("captain-2-1", "poitou", 8)
    game.do(A, Attack(ALFRED, "flanders", 8)).do(C, raid)
    assert list(game.match.pending()) == [B]
    asked = game.do(B, Defend()).do(C, raid).asked(B)
    assert isinstance(asked, ChooseDefence)
    assert game.view(None).battles[asked.battle].place == asked.place == "poitou"


def test_three_players_cannot_put_each_other_off_for_ever():
    game = Campaign("channel: A galley; channel: B galley; channel: C galley")
    game.do(A, SeaAttack("channel", B)).do(B, SeaAttack("channel", C)).do(C, SeaAttack("channel", A))
    assert list(game.match.pending()) == [A]
    assert game.do(A, SeaAttack("channel", B)).seen(events.BattleClosed)


def test_at_a_large_table_nobody_waits_for_a_neighbour_who_is_waiting_too(monkeypatch):
    monkeypatch.setattr(overlap, "CAMPAIGN", replace(CAMPAIGN, table=replace(CAMPAIGN.table, strict_order=2)))
    assert list(Campaign("essex: A 5; flanders: B 5; champagne: C 5").match.pending()) == [A, C]
