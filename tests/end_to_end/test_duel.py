from typing import get_args

import pygame

from tavolata import make_bot
from tavolata.medioevo.battle.decisions import GiveUpShip
from tavolata.medioevo.battle.events import Rolled
from tavolata.medioevo.duel.decisions import DuelDecision
from tavolata.protocol import messages as wire
from tavolata_client.games.medioevo.duel.muster import MusterPanel
from tavolata_client.games.medioevo.duel.table import DuelTable
from tavolata_client.session.visit import Visit, VisitPlan
from tavolata_client.table.hot_seat.curtain import Curtain
from tests.driver.duel import play_duel
from tests.support.servers import Player, ServerProcess, wait_for
from tests.support.sofa import make_move, next_move


def test_duels_are_fought_through_every_kind_of_decision_by_input_events(open_app, tmp_path):
    with ServerProcess(tmp_path / "elsewhere") as server:
        hands, asked = open_app(), set()
        hands.app.begin_visit(Visit(VisitPlan(["Ada"], "duel", {"kings": True}, bots=1), server.address))
        for number in range(12):
            press = hands.press if number % 2 else hands.click
            hands.until(lambda: hands.sees("start") and not hands.app.screens.top.focus.targets["start"].refusal)
            press("start")
            play_duel(hands, make_bot("duel", "normal", number), press, lambda table: asked.add(type(table.decision)))
            hands.until(lambda: hands.sees("rematch"))
            assert "{} – {}".format(*sorted(hands.app.screens.top.view.wins, reverse=True)) in hands.words()
            if number and len(asked) == 4:
                break
            press("rematch")
        assert asked == set(get_args(DuelDecision)) - {GiveUpShip}


def test_two_at_one_screen_keep_their_armies_secret_and_watch_each_roll_once(open_app, tmp_path, monkeypatch):
    bot, watched, curtains, play = make_bot("duel", "normal", 1), [], 0, DuelTable.play
    monkeypatch.setattr(DuelTable, "play", lambda table, event: watched.append(event) or play(table, event))
    with ServerProcess(tmp_path / "elsewhere") as server:
        hands = open_app((320, 180))
        hands.app.begin_visit(Visit(VisitPlan(["Ada", "Bea"], "duel", {"sieges": True}, start=True), server.address))
        while not (isinstance(screen := next_move(hands), DuelTable) and screen.view.result):
            curtains += isinstance(screen, Curtain)
            if isinstance(screen, DuelTable) and isinstance(screen.picker, MusterPanel):
                assert not any(host.standing for host in screen.picker.preview.field.hosts)
            make_move(hands, screen, bot)
        rolls = [line for line in screen.log.lines if "The attacker rolls" in line.text]
        assert sum(isinstance(event, Rolled) for event in watched) == len(rolls) > 0
        assert screen.seat is None and curtains == 2 * len(screen.view.fought)


def test_a_spectator_who_comes_in_mid_battle_sees_both_armies_and_then_the_end(open_app, tmp_path):
    with ServerProcess(tmp_path / "elsewhere") as server, Player(server.address, tmp_path / "friend") as friend:
        friend.do(wire.CreateTable("duel"), wire.Sit("Bea"), wire.AddBot("normal"), wire.Start())
        friend.do(friend.legal_answer(0))
        wait_for(lambda: friend.latest[0].view["battle"], friend)
        hands = open_app(speed=1)
        hands.app.begin_visit(Visit(VisitPlan(["Ada"], watch=True), server.address))
        hands.until(lambda: isinstance(hands.app.screens.top, DuelTable) and "Waiting for Bea" in hands.words())
        table = hands.app.screens.top
        assert [len(host.standing) for host in table.stage.field.hosts] == [
            army.size for army in table.view.battle.position.armies
        ]
        friend.playing = True
        hands.until(lambda: friend.poll() or hands.key(pygame.K_SPACE) or table.view.result)
