"""When a seat comes back from a bot, the screen jumps to now and says what the bot did."""

import msgspec
import pygame
import pytest

from tavolata import make_bot, new_match
from tavolata.games import find_game
from tavolata.protocol import messages as wire
from tavolata.protocol import party
from tavolata_client.base.translations import set_language
from tavolata_client.prompts.galaxy.wording import card_name
from tavolata_client.session.visit import VisitPlan
from tavolata_client.table.screen import TableScreen
from tests.driver.positions import played_until
from tests.driver.tour import NAMES
from tests.support.servers import wait_for

GAMES = ("galaxy", "duel", "medioevo")
HEADING = {"en": "What the bot did", "it": "Che cosa ha fatto il bot"}


def recap(player, language="en"):
    """The words from its heading on."""
    return player.words().partition(HEADING[language])[2]


class Friend:
    """Plays seat 1 from another window for as many answers as it is told to, and so holds the match still."""

    def __init__(self, player):
        self._player, self.steps, self._answered = player, 0, set()
        self.visit = player.guest(VisitPlan([NAMES[1]], table=player.at.table.id))
        self.visit.send(party.Claim(1, NAMES[1]))
        player.until(lambda: player.at.table.seats[1].claimant)
        player.app.visit.send(party.Grant(1, True))
        player.until(lambda: self.visit.at.yours)

    def play_until(self, enough):
        """Stops when it alone is asked, and `enough` says so of its Update."""

        def stopped():
            update = [one for one in self.visit.updates if isinstance(one, wire.Update)][-1]
            if not update.decision or update.view["waiting"] != [1] or update.decision["id"] in self._answered:
                return False
            if enough(update):
                return True
            rules = find_game(self.visit.at.table.game)
            view, asked = (
                msgspec.convert(update.view, rules.view_type),
                msgspec.convert(update.decision, rules.decision_type),
            )
            answer = make_bot(rules.id, "normal", seed=1).choose(view, asked)
            self._answered.add(asked.id)
            self.visit.send(wire.SendAnswer(update.match, 1, asked.id, msgspec.to_builtins(answer)))
            return False

        self._player.until(stopped, seconds=0)
        self._player.until(lambda: not self._player.table.is_asked and self._player.frames(5, 0) is None, seconds=0)


def sit_with_a_friend(player, game):
    player.sit_down(new_match(game, 3 if game == "medioevo" else 2, seed=1))
    return Friend(player)


FAR_ENOUGH = {
    "galaxy": lambda update: update.view["round"] > 1,
    "duel": lambda update: update.view["terms"]["bout"] > 1,
    "medioevo": lambda update: update.decision["kind"] == "plan_trade",
}


@pytest.mark.parametrize("language", HEADING)
@pytest.mark.parametrize("game", GAMES)
def test_taking_the_seat_back_jumps_to_now_and_says_what_the_bot_did(player, game, language):
    friend = sit_with_a_friend(player, game)
    set_language(language)
    player.app.window.settings.speed = 1
    player.key(pygame.K_ESCAPE)
    player.click("hand_over")
    friend.play_until(FAR_ENOUGH[game])
    assert not player.table.playback.idle
    player.key(pygame.K_RETURN)
    player.until(lambda: not player.at.table.seats[0].stand_in, seconds=0)
    player.frames(2, 0)
    assert player.table.playback.idle
    player.frames(3, 0.3)
    assert NAMES[0] in recap(player, language)
    player.frames(3, 0.3)
    asked = player.table.decision
    player.key(pygame.K_RETURN)
    assert not recap(player, language) and player.table.decision == asked


@pytest.mark.parametrize("game", GAMES)
def test_the_timers_move_is_told(player, game, monkeypatch):
    monkeypatch.setattr(party, "TIMER_SECONDS", range(1, 100))
    sit_with_a_friend(player, game)
    player.app.visit.send(party.SetHouseRules(timer=1))
    player.until(lambda: "Time ran out" in player.words(), seconds=0.01)
    player.app.visit.send(party.SetHouseRules(timer=0))
    player.frames(10, 0.1)
    assert NAMES[0] in recap(player)


def test_whoever_claims_a_bots_seat_is_told_what_it_did_last(player):
    host = player.guest(
        VisitPlan([NAMES[0]], table=player.lay(played_until("galaxy", 2, lambda view, asked: view.round > 2)))
    )
    player.visit(VisitPlan([NAMES[4]], table=host.plan.table))
    player.until(lambda: isinstance(player.app.screens.top, TableScreen))
    player.app.visit.send(party.Claim(1, NAMES[4]))
    player.until(lambda: host.at.table.seats[1].claimant)
    host.send(party.Grant(1, True))
    player.until(lambda: player.app.context.tables.get(1) and player.app.context.tables[1].log.lines, seconds=0.01)
    player.frames(5, 0.1)
    assert "chooses" in recap(player)


def test_a_new_window_is_told_what_the_stand_in_did_while_it_was_closed(player):
    friend = sit_with_a_friend(player, "galaxy")
    player.app.visit.send(party.SetHouseRules(stand_in=True))
    player.until(lambda: player.at.table.stand_in)
    player.reopen(lambda: wait_for(lambda: friend.visit.update() or friend.visit.updates[-1].view["waiting"] == [1]))
    player.until(lambda: player.app.context.tables and player.app.context.tables[0].log.lines, seconds=0.01)
    player.frames(5, 0.1)
    assert "discard" in recap(player)


def test_a_seat_taken_back_before_the_bot_moved_says_so(player):
    player.sit_down(new_match("galaxy", 2, seed=1))
    for request in (party.Pause(True), party.HandOver(0, "easy"), party.HandOver(0), party.Pause(False)):
        player.app.visit.send(request)
    player.until(lambda: recap(player), seconds=0.05)
    assert "no move" in recap(player)


def test_on_a_couch_no_secret_is_told(player):
    match = new_match("galaxy", 3, seed=1)
    player.sit_down(match, yours=(0, 1))
    player.app.visit.send(party.HandOver(1, "easy"))
    player.until(lambda: 1 not in player.table.view.waiting)
    player.app.visit.send(party.HandOver(1))
    player.until(lambda: recap(player), seconds=0.05)
    assert "2 cards" in recap(player)
    assert not any(card_name(card) in recap(player) for card in match.view(1).hand)
