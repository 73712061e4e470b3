"""The command post says what a choice would bring before it is made."""

from tavolata import new_match
from tavolata.medioevo.armies import Army
from tavolata.medioevo.battle import odds
from tavolata.medioevo.battle.decisions import Orders
from tavolata.medioevo.battle.escape import escape
from tavolata.medioevo.battle.forks import Plan
from tavolata.medioevo.duel.decisions import Levy
from tests.support.seated import Seated


def attacking(hands, enemy_orders):
    """Ada attacks with 16 VF and may sacrifice."""
    match = new_match("duel", 2, 1)
    match.apply(0, Levy(Army(light=6, heavy=2)))
    match.apply(1, Levy(Army(heavy=5)))
    match.apply(1, enemy_orders)
    return Seated(hands, match), match.view(0).battle.setup


def shows_odds_with(hands, setup, sacrifice, label):
    chance = odds(setup, sacrifices=(sacrifice, None)).attacker_wins
    hands.until(lambda: f"{label} Chance to win: {chance:.0%}" in " ".join(hands.words().split()))
    return round(chance, 2)


def test_the_odds_follow_the_sacrifice(open_app):
    hands = open_app(speed=1)
    _, setup = attacking(hands, Orders())
    without = shows_odds_with(hands, setup, 0, "Roll!")
    hands.press("sacrifice")
    hands.press("sacrifice")
    assert shows_odds_with(hands, setup, 2, "Roll!") != without


def test_a_flight_shows_the_chance_of_getting_away(open_app):
    hands = open_app(speed=1)
    _, setup = attacking(hands, Orders())
    away = escape(setup, setup.start(), 0, Plan((0, None), ("fighting", None)))
    hands.hover("fighting")
    assert f"{away.chance:.0%} to save about {away.vf:.0f} VF" in hands.words()
    assert f"(−1 PO). Chance of getting away: {away.chance:.0%}" in hands.words()


def test_terms_show_their_cost_in_honour_prisoners_and_vf_into_hand(open_app):
    hands = open_app(speed=1)
    attacking(hands, Orders())
    hands.hover("surrender")
    words = hands.words()
    assert "you lose (−1 PO), 14 VF into hand, 2 VF captive, captain's level −1" in words
    assert "0 PO, keep 16 VF" in words and "+1 PO, capture 3 VF" in words


def test_an_offer_is_weighed_against_the_orders_already_given(open_app):
    hands = open_app()
    _, setup = attacking(hands, Orders(offer="mercy"))
    hands.press("confirm")
    assert shows_odds_with(hands, setup, 0, "Refuse") != round(odds(setup).attacker_wins, 2)
    assert "−1 PO, save 14 VF, lose 2" in hands.words()
