"""The modules in a player's turn and in his battles, through the real table."""

import pygame
import pytest

from tavolata.medioevo.armies import Army
from tavolata.medioevo.battle import StandingOrders, odds
from tavolata.medioevo.battle import decisions as battle
from tavolata.medioevo.campaign import answers as say
from tavolata.medioevo.campaign import changes, queries
from tavolata.medioevo.campaign.board import Pirates, Relics
from tavolata.medioevo.campaign.modules.retreat import prisoners_held
from tavolata_client.base.chances import percent
from tavolata_client.games.medioevo.campaign.map.map_view import MapSpot
from tests.driver.campaign import Campaigner
from tests.driver.duel import turn
from tests.driver.virtual_pad import VirtualPad
from tests.shared.medioevo.campaign.positions import ALFRED, BERTRAND, A, B, Campaign, army
from tests.support.seated import Seated

DUEL = "essex: A 21 captain; wessex: B 20; mercia: B 1"


@pytest.fixture
def sit(open_app):
    def sit_at(campaign, seat=A):
        hands = open_app()
        return Seated(hands, campaign.match, seat), Campaigner(hands), hands

    return sit_at


def plan(player, origin, to):
    player.select(origin)
    player.pick(to)
    player.hands.frames(1)


def follow_advice(player, words):
    player.wait()
    player.hands.until(lambda: words in player.table.mode.advice.words)
    player.hands.frames(1)
    player.hands.press("advice")


def crown(*captains):
    return lambda play: [changes.change_captain(play.board, name, king=True) for name in captains]


def test_the_pieces_that_march_are_chosen_one_by_one_and_the_cheapest_stays_unasked(sit):
    campaign = Campaign("essex: A 1k,2h,1a,2l; mercia: A 1l", modules=[1])
    _, player, hands = sit(campaign)
    plan(player, "essex", "mercia")
    assert player.table.mode.force.order.pieces == army("1k,2h,1a,1l")
    turn(hands, ("piece", "knight"), -1)
    hands.click(("piece", "light"))
    hands.click("confirm")
    assert campaign.view().lands["essex"].army == army("1k,2l")


def test_a_galley_takes_the_dearest_pieces_that_fit_and_says_what_room_is_left(sit):
    campaign = Campaign("essex: A 1k,1h,2a,3l; channel: A galley", modules=[1])
    _, player, hands = sit(campaign)
    plan(player, "essex", "channel")
    assert "0 of 20 spaces" in hands.words()
    turn(hands, ("piece", "light"), 1)
    assert "no room" in hands.app.window.toast.text
    turn(hands, ("piece", "knight"), -1)
    turn(hands, ("piece", "light"), 1)
    assert "5 of 20 spaces" in hands.words()
    hands.press("confirm")
    assert campaign.view().galleys["galley-0-1"].army == army("1h,1a,1l")


def test_an_attack_shows_what_is_uncontested_and_the_odds_of_the_very_pieces_chosen(sit):
    campaign = Campaign("essex: A 1k,1a,1l captain; wessex: - 1h,1a", modules=[1])
    seated, player, hands = sit(campaign)
    plan(player, "essex", "wessex")
    assert all(words in hands.words() for words in ("knights: +1 damage", "heavy: blocks 1"))
    assert "shoots first" not in hands.words()
    turn(hands, ("piece", "archer"), -1)
    order = say.Attack(ALFRED, "wessex", 10, pieces=Army(knight=1))
    expected = odds(queries.battle_setup(campaign.view(), order))
    hands.until(lambda: f"lose {expected.attacker_losses:.1f} VF" in hands.words())
    assert "shoots first" in hands.words()
    hands.click("confirm")
    assert seated.answers == [order]


def test_a_player_who_commands_against_barbarians_sacrifices_and_assigns_damage(sit):
    campaign = Campaign("essex: A 2k,4l captain; wessex: - 2k,2a", modules=[1]).dice(1, 1, 1, 4)
    _, player, hands = sit(campaign)
    hands.click(("tool", "orders"))
    hands.click("barbarians")
    hands.key(pygame.K_ESCAPE)
    plan(player, "essex", "wessex")
    hands.click("confirm")
    player.wait()
    player.give(battle.Orders(sacrifice=2))
    player.wait()
    player.give(battle.Casualties(("knight", "heavy")))
    assert [clash.position.armies[0] for clash in campaign.board.battles.values()] == [army("1k,2l")]


@pytest.mark.parametrize(("behind", "words"), [("B", "A way out: may flee"), ("-", "No way out")])
def test_an_attack_says_whether_the_defender_has_a_way_out(sit, behind, words):
    _, player, hands = sit(Campaign(f"essex: A 9 captain; wessex: B 5; mercia: {behind} 1", modules=[2]))
    plan(player, "essex", "wessex")
    assert hands.words().replace("A way out: may flee the way it came", "").count(words) == 1


def at_war():
    return Campaign(DUEL, modules=[2]).do(A, say.Attack(ALFRED, "wessex", 20))


class TwoSeats:
    """Each player has his own table, and one window shows them by turns."""

    def __init__(self, hands, campaign):
        self.hands = hands
        self.seats = [Seated(hands, campaign.match, seat) for seat in (A, B)]
        for seated in self.seats:
            seated.play = lambda seat, answer: self._tell(campaign.match.apply(seat, answer))

    def press(self, seat, key):
        """Returns what the player read before pressing."""
        self.hands.app.screens.show(self.seats[seat].table)
        Campaigner(self.hands).wait()
        self.hands.frames(2, 0.5)
        words = self.hands.words()
        self.hands.press(key)
        return words

    def _tell(self, events):
        for seated in self.seats:
            seated.tell(events)


def test_two_players_refuse_a_truce_and_then_agree_on_a_surrender(open_app):
    campaign = at_war().dice(3, 3)
    table = TwoSeats(open_app(), campaign)
    table.press(A, "confirm")
    table.press(B, "truce")
    assert "Bruno offers a truce" in table.press(A, "refuse")
    table.press(B, "surrender")
    table.press(A, "confirm")
    assert "Bruno offers to surrender" in table.press(A, "accept")
    assert (campaign.held("wessex")[0], prisoners_held(campaign.board, B, A), campaign.po(B)) == ("A", 2, -1)


def test_a_player_who_is_refused_mercy_sees_the_other_flee(open_app):
    campaign = at_war().dice(3, 4)
    table = TwoSeats(open_app(), campaign)
    table.press(A, "mercy")
    table.press(B, "headlong")
    table.press(B, "refuse")
    assert (campaign.held("wessex")[0], campaign.board.players[B].in_hand > 0) == ("A", True)


def test_a_player_who_rejoins_a_battle_sees_it_while_the_enemy_thinks(sit):
    campaign = at_war().dice(6, 5).do(A, battle.Orders()).do(B, battle.Orders()).do(A, battle.Orders())
    _, player, hands = sit(campaign)
    (clash,) = campaign.board.battles.values()
    assert (player.table.decision, player.table.battles.stage.hud.position) == (None, clash.position)
    assert "Waiting for Bruno" in hands.words()


def test_standing_orders_for_battles_are_set_by_keys_and_then_followed(sit):
    campaign = Campaign("essex: A 10 captain; wessex: - 30", modules=[1, 2]).dice(*[6, 1] * 3)
    _, _, hands = sit(campaign)
    hands.press(("tool", "orders"))
    hands.press(("page", "battle"))
    assert not hands.sees("flight")
    for order in ("sacrifice", *["flee_below"] * 3, "flight", "truce_below", "surrender_below", "merciful"):
        hands.press(order)
    hands.press("mercy_above")
    hands.frames(2)
    assert campaign.view().me.standing.battle == StandingOrders(False, 34, "fighting", 21, 21, 79, False)
    campaign.do(A, queries.suggest_attack(campaign.view(), ALFRED, "wessex"))
    assert campaign.board.players[A].in_hand


@pytest.mark.parametrize(
    ("modules", "shown"), [([], set()), ([10], {"barbarians"}), ([1], {"barbarians", "sacrifice"})]
)
def test_standing_orders_show_only_what_the_modules_need(sit, modules, shown):
    _, _, hands = sit(Campaign(DUEL, modules=modules))
    hands.click(("tool", "orders"))
    hands.frames(1)
    seen = set(hands.app.screens.top.focus.targets)
    if hands.sees(("page", "battle")):
        hands.click(("page", "battle"))
        hands.frames(1)
    assert (seen | set(hands.app.screens.top.focus.targets)) & {"barbarians", "sacrifice", "flee_below"} == shown


def with_a_relic(text):
    return Campaign(text, modules=[4], before=lambda play: play.board.relics.update(essex=Relics(1)))


def test_the_advice_takes_a_relic_carries_it_to_a_cathedral_and_enshrines_it(sit):
    campaign = with_a_relic("essex: A 1 captain; mercia: A 1 town cathedral")
    _, player, hands = sit(campaign)
    follow_advice(player, "Take the relic")
    follow_advice(player, "Carry your relic")
    hands.key(pygame.K_RETURN)
    follow_advice(player, "Enshrine")
    assert (campaign.view().lands["mercia"].enshrined, campaign.view().players[A].deeds) == (True, {"relic": 1})


def test_a_relic_is_taken_and_enshrined_from_the_side_panel(sit):
    campaign = with_a_relic("essex: A 1 captain town cathedral")
    _, player, hands = sit(campaign)
    player.select("essex")
    hands.click("take_relic")
    hands.click("enshrine")
    assert campaign.view().lands["essex"].enshrined


@pytest.mark.parametrize(("choice", "answer"), [("take", say.TakeRelic(ALFRED)), ("leave_it", say.EndTurn())])
def test_ending_the_turn_over_a_relic_asks_first(sit, choice, answer):
    seated, _, hands = sit(with_a_relic("essex: A 1 captain"))
    hands.click("end")
    assert seated.answers == []
    hands.click(choice)
    assert seated.answers == [answer]


def test_an_ally_is_no_target_and_a_click_on_him_says_why(sit):
    _, player, hands = sit(Campaign(DUEL, modules=[5], teams=[0, 0, 1]))
    plan(player, "essex", "wessex")
    assert ("wessex" in player.table.mode.marks, player.table.mode.force) == (False, None)
    assert "Bruno is your ally" in hands.app.window.toast.text


def test_a_march_that_qualifies_is_the_kings_free_move_and_may_bring_caravans(sit):
    campaign = Campaign("essex: A 15 captain caravan; mercia: A 1", modules=[7], before=crown(ALFRED))
    _, player, hands = sit(campaign)
    marches, pad = queries.marches_left(campaign.view(), A), VirtualPad(hands)
    player.select("essex")
    player.table.focus.id = MapSpot("mercia")
    pad.press(pygame.CONTROLLER_BUTTON_A)
    pad.press(pygame.CONTROLLER_BUTTON_DPAD_UP)
    assert player.table.focus.id == "caravans"
    for button in (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_A):
        pad.press(button)
    pad.unplug()
    view = campaign.view()
    assert (queries.marches_left(view, A), queries.transports_of(view, A, at="mercia")) == (marches, ["caravan-0-1"])


@pytest.mark.parametrize(
    ("vf", "marched", "switch", "kind", "going"),
    [
        (30, 0, False, say.March, 29),
        (30, 0, True, say.RoyalMarch, 20),
        (30, 4, False, say.RoyalMarch, 20),
        (10, 0, True, say.March, 9),
    ],
)
def test_the_free_move_keeps_to_its_limit_and_can_be_saved(sit, vf, marched, switch, kind, going):
    campaign = Campaign(f"essex: A {vf} captain; mercia: A 1", modules=[7], before=crown(ALFRED))
    changes.change_turn(campaign.board, A, marched=marched)
    seated, player, hands = sit(campaign)
    plan(player, "essex", "mercia")
    if switch:
        hands.click("royal")
    hands.click("confirm")
    assert (type(seated.answers[0]), campaign.held("mercia")) == (kind, f"A {going + 1}")


def test_an_attack_shows_both_kings_and_what_the_ground_does(sit):
    text = "essex: A 21 captain; wessex: B 9 captain"
    _, player, hands = sit(Campaign(text, florins=301, modules=[7, 9], before=crown(ALFRED, BERTRAND)))
    plan(player, "essex", "wessex")
    for words in ("The King: +1", "−2 PO and −150 fl", "Capture him: +2 PO", "9 VF, here 10", "hills: +1 VF"):
        assert words in hands.words()


def with_a_khan(text):
    campaign = Campaign(text, modules=[5, 8], before=lambda play: setattr(play.board, "khans", {"khan-1": "wessex"}))
    assert campaign.board.players[A].capital == "essex"
    return campaign


def test_the_advice_sends_armies_to_a_capital_that_a_khan_is_nearing(sit):
    campaign = with_a_khan("essex: A 3; mercia: A 12; wessex: - 20")
    _, player, hands = sit(campaign)
    assert "A khan can reach" in hands.words()
    follow_advice(player, "A khan is near")
    hands.key(pygame.K_RETURN)
    assert campaign.held("essex") == "A 14"


def test_the_advice_and_the_attack_name_the_honour_for_killing_a_khan(sit):
    campaign = with_a_khan("essex: A 40 captain; wessex: - 5").dice(10, 1)
    _, player, hands = sit(campaign)
    follow_advice(player, "Kill the khan")
    hands.frames(1)
    assert "+2 PO for killing him" in hands.words()
    hands.key(pygame.K_RETURN)
    assert campaign.board.players[A].deeds["khan"] == 2


def test_galleys_sail_together_and_sink_pirates_at_the_odds_shown(sit):
    campaign = Campaign("essex: A 1; channel: A galley galley", modules=[10]).dice(8, 1)
    sea = next(iter(queries.sail_destinations(campaign.view(), ["galley-0-1"])))
    campaign.board.pirates[sea] = Pirates(1)
    _, player, hands = sit(campaign)
    player.select("galley-0-1")
    hands.press("together")
    player.pick(sea)
    player.wait()
    assert len(queries.galleys_of(campaign.view(), A, sea)) == 2
    chance = odds(queries.sea_setup(campaign.view(), A, say.SeaAttack(sea, None))).attacker_wins
    hands.until(lambda: f"Attack the pirates: {percent(chance)}" in hands.words())
    assert "gives 1 PO" in hands.words()
    hands.click(("sea_attack", None))
    assert (campaign.board.pirates, campaign.po()) == ({}, 1)
