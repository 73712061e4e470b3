import random

import pytest

from tavolata import make_bot, new_match
from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.battle import Setup, Side, odds
from tavolata.medioevo.campaign import answers, changes, queries
from tavolata.medioevo.campaign.answers import Attack, Envoys, Proposal
from tavolata.medioevo.campaign.board import Siege
from tavolata.medioevo.campaign.bots import STYLES
from tavolata.medioevo.campaign.bots.normal.chances import chances
from tavolata.medioevo.campaign.events import BattleClosed, Conquered, Traded
from tavolata.simulation import simulate
from tests.shared.medioevo.campaign.positions import ALFRED, BERTRAND, WIN, A, B, C, Campaign, hostile


def choice(game, seat=A):
    return make_bot("medioevo", "normal", 1).choose(game.view(seat), game.asked(seat))


def turn(game):
    orders = []
    while answers.EndTurn() not in orders:
        orders.append(choice(game))
        game.do(A, orders[-1])
    return orders


def besides(*places, vf=60):
    """Makes every other barbarian too strong to attack."""

    def strengthen(play):
        for place, land in play.board.lands.items():
            if land.owner is None and place not in places:
                play.board.lands[place] = type(land)(None, Army.change(vf))

    return strengthen


@pytest.mark.parametrize(
    ("attacking", "defending", "walls", "engines"),
    [(1, 1, 0, Engines()), (9, 6, 0, Engines()), (30, 12, 1, Engines(1)), (14, 2, 2, Engines(1, 1, 2))],
)
def test_its_tables_give_the_battles_own_odds(attacking, defending, walls, engines):
    exact = odds(Setup(Side(Army.change(attacking), engines=engines), Side(Army.change(defending)), "plains", walls))
    expected = exact.attacker_wins, exact.defender_wins, exact.attacker_losses
    assert chances(attacking, defending, walls, engines) == pytest.approx(expected)


def test_a_battle_larger_than_its_tables_is_judged_by_its_proportions():
    exact = odds(Setup(Side(Army.change(130)), Side(Army.change(60))))
    assert chances(130, 60).win == pytest.approx(exact.attacker_wins, abs=0.05)


def test_it_attacks_what_is_weak_and_leaves_a_garrison():
    order = choice(Campaign("essex: A 20 captain", before=besides("flanders")))
    assert (order.target, order.vf) == ("flanders", 19)


def test_it_does_not_attack_at_poor_odds():
    assert turn(Campaign("essex: A 20 captain", before=besides())) == [answers.EndTurn()]


def test_it_keeps_its_pacts():
    position = "essex: A 20 captain; flanders: B 1"
    assert choice(Campaign(position, before=besides())).target == "flanders"
    assert choice(Campaign(position, before=besides(), pacts=["trade"])) == answers.EndTurn()


def test_it_gathers_an_idle_army_before_a_close_fight():
    game = Campaign("essex: A 14 captain; wessex: A 15; flanders: - 6 village", before=besides("flanders"))
    march, attack, *_ = turn(game)
    assert (march.origin, march.to, attack.vf) == ("wessex", "essex", 27)


def test_it_besieges_walls_that_it_cannot_storm():
    game = Campaign("essex: A 14 captain; flanders: - 10 city fortress", before=besides("flanders"))
    assert choice(game) == answers.Besiege(ALFRED, "flanders")


def test_a_besieger_who_is_besieged_attacks_only_his_own_besieger():
    def sieges(play):
        play.board.sieges = {"holland": Siege(A, "flanders", ALFRED, None), "flanders": Siege(B, "essex", BERTRAND, A)}

    game = Campaign("flanders: A 20 tower captain; holland: - 2 tower; essex: B 20 captain", before=sieges)
    assert queries.why_not(game.view(), choice(game)) is None


def test_it_boards_sails_and_lands():
    game = Campaign(
        "wessex: A 20 captain; channel: A galley; gascony: - 2 town; bavaria: B 1", before=besides("gascony")
    )
    assert [type(order) for order in turn(game.dice(*WIN))[:3]] == [answers.March, answers.Sail, Attack]
    assert game.seen(BattleClosed)[0].clash.place == "gascony"


def test_it_falls_on_the_merchant_ships_of_an_enemy_only():
    position = "channel: A galley; channel: B merchant-ship"
    assert choice(Campaign(position, before=hostile)) == answers.SeaAttack("channel", B)
    assert choice(Campaign(position)) == answers.EndTurn()


def test_it_defends_a_close_fight_with_cards_and_saves_them_in_a_lost_one():
    def defence(vf):
        game = Campaign("essex: A 30 captain; flanders: B 10", hands=["", "stand-fast"])
        return choice(game.do(A, Attack(ALFRED, "flanders", vf)), B).cards

    assert (defence(12), defence(1)) == (("stand-fast",), ())


def test_it_garrisons_a_threatened_town_and_gives_the_rest_to_its_captain():
    game = Campaign(
        "essex: A 1 town; wales: A 1; northumbria: A 1 captain; flanders: B 6 captain", "council", florins=0
    )
    recruits = choice(game).recruits
    assert (set(recruits), sum(recruits.values())) == ({"essex", "northumbria"}, game.view().me.reinforcements)


def test_it_leaves_more_behind_when_a_rival_is_at_the_gates():
    def left(rival):
        game = Campaign(f"essex: A 30 town captain; wessex: - 1; {rival}", before=besides("wessex"))
        return 30 - next(order.vf for order in turn(game.dice(*WIN)) if isinstance(order, Attack))

    assert left("bavaria: B 30 captain") == 1
    assert left("flanders: B 14 fortress captain") >= 4


def test_it_leaves_alone_what_it_could_not_hold():
    def attacks(rival):
        game = Campaign(f"essex: A 9 captain; flanders: - 2; {rival}", before=besides("flanders"))
        return isinstance(choice(game), Attack)

    assert attacks("bavaria: B 60 captain")
    assert not attacks("holland: B 60 captain")


def test_of_two_rivals_it_attacks_the_leader():
    def target(leader):
        def honoured(play):
            besides()(play)
            changes.award(play.board, leader, "conquest", 9)

        return choice(Campaign("essex: A 40 captain; wessex: B 2; flanders: C 2", before=honoured)).target

    assert (target(B), target(C)) == ("wessex", "flanders")


@pytest.mark.parametrize(("style", "shunned"), [("no-trade", Traded), ("no-attack", Conquered)])
def test_a_one_sided_style_never_does_what_normal_does(style, shunned):
    match = new_match("medioevo", 2, 1, {"rounds": 3})
    bots, doers = [STYLES[style](random.Random(1)), make_bot("medioevo", "normal", 1)], set()
    while not match.over:
        seat, decision = next(iter(match.pending().items()))
        for event in match.apply(seat, bots[seat].choose(match.view(seat), decision)):
            if isinstance(event, shunned):
                doers.add(event.seat if shunned is Traded else event.land.owner)
    assert doers - {None} == {1}


def test_it_researches_and_plays_the_councils_cards():
    game = Campaign("essex: A 9 town captain", "council", hands=["mercenaries scholar tax-farmer"])
    draft = choice(game)
    assert (len(draft.cards), sum(purchase.place is None for purchase in draft.purchases)) == (3, 2)
    assert (queries.preview(game.view(), draft).me.reinforcements, draft.confirm) == (0, True)


def test_it_turns_its_last_florins_into_honour():
    draft = choice(Campaign("essex: A 9 town captain captain", "council", florins=800, rounds=2))
    assert {purchase.item for purchase in draft.purchases} == {"city", "cathedral"}


def test_it_sells_its_cargo_and_loads_another():
    game = Campaign("ile-de-france: A 5 caravan wine=5", "trade", hands=["merchant"])
    (trip,) = choice(game).trips
    assert (trip.sell, trip.merchant) == ({"wine": 5}, "wine")
    assert trip.buy


@pytest.mark.parametrize(
    ("barbarians", "florins", "accepted"), [(True, 0, True), (False, 0, False), (False, 900, True)]
)
def test_it_accepts_a_pact_unless_the_sender_is_its_only_prey_and_pays_too_little(barbarians, florins, accepted):
    home = "ile-de-france: A 20 captain" if barbarians else "essex: A 20 captain"
    game = Campaign(f"{home}; flanders: B 1", "diplomacy")
    game.do(A, Envoys()).do(B, Envoys((Proposal(A, ("non-aggression",), florins),))).do(C, Envoys())
    assert choice(game).senders == ((B,) if accepted else ())


def test_it_answers_each_decision_once_and_leaves_its_view_alone():
    match, bot, answered = new_match("medioevo", 3, 1, {"rounds": 4}), make_bot("medioevo", "normal", 1), set()
    while not match.over:
        seat, decision = next(iter(match.pending().items()))
        assert (seat, decision.id) not in answered
        answered.add((seat, decision.id))
        answer = bot.choose(view := match.view(seat), decision)
        assert view == match.view(seat)
        match.apply(seat, answer)
    assert max(queries.scores(match.view(None))) > 10


def test_it_beats_three_random_bots_from_every_seat():
    assert simulate("medioevo", ["normal", "random", "random", "random"], 4, 1, {"rounds": 5}).wins[0] == 4
