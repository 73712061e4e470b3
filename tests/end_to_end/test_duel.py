from typing import get_args

import pygame

from pilot.duel import command, play_duel
from tavolata import make_bot
from tavolata.medioevo.battle.decisions import GiveUpShip
from tavolata.medioevo.duel.decisions import DuelDecision
from tavolata.protocol import messages as wire
from tavolata_client.medioevo.battle.rolls import Roll
from tavolata_client.medioevo.duel.muster import MusterRoll
from tavolata_client.medioevo.duel.table import DuelTable
from tavolata_client.visit import Plan, Visit
from tests.support.servers import Player, ServerProcess, wait_for


def test_duels_are_fought_through_every_kind_of_decision_by_input_events(open_app, tmp_path):
    with ServerProcess(tmp_path / "elsewhere") as server:
        hands, asked = open_app(), set()
        hands.app.begin_visit(Visit(Plan(["Ada"], "duel", {"kings": True}, bots=1), server.address))
        for number in range(12):
            press = hands.press if number % 2 else hands.click
            hands.until(lambda: hands.sees("start") and not hands.app.screen.focus.targets["start"].refusal)
            press("start")
            play_duel(hands, make_bot("duel", "normal", number), press, lambda table: asked.add(type(table.decision)))
            assert "{} – {}".format(*hands.app.screen.view.wins) in hands.words()
            if number and len(asked) == 4:
                break
            press("rematch")
        assert asked == set(get_args(DuelDecision)) - {GiveUpShip}


def test_two_at_one_screen_keep_their_armies_secret_and_watch_each_roll_once(open_app, tmp_path):
    with ServerProcess(tmp_path / "elsewhere") as server:
        hands, bot, tables, watched = open_app(speed=4), make_bot("duel", "normal", 1), {}, []
        hands.app.begin_visit(Visit(Plan(["Ada", "Bea"], "duel", {"sieges": True}, start=True), server.address))

        def act():
            table = hands.app.screen
            if hands.sees("lift"):
                hands.press("lift")
            elif isinstance(table, DuelTable):
                tables[table.seat] = table
                if table.stage and isinstance(table.stage.dice, Roll) and not table.playback.idle:
                    watched.append(table.stage.dice)
                elif isinstance(table.picker, MusterRoll):
                    assert not any(host.standing for host in table.picker.preview.field.hosts)
                    hands.press("auto")
                    hands.press("confirm")
                elif table.picker:
                    command(hands, bot.choose(table.view, table.decision), hands.press)
                return table.view.result
            return None

        hands.until(act)
        rolls = [line for line in hands.app.screen.log.lines if "The attacker rolls" in line.text]
        assert len(tables) == 2 and len(set(watched)) == len(rolls)


def test_a_spectator_who_comes_in_mid_battle_sees_both_armies_and_then_the_end(open_app, tmp_path):
    with ServerProcess(tmp_path / "elsewhere") as server, Player(server.address, tmp_path / "friend") as friend:
        friend.do(wire.CreateTable("duel"), wire.Sit("Bea"), wire.AddBot("normal"), wire.Start())
        friend.do(friend.legal_answer(0))
        wait_for(lambda: friend.latest[0].view["battle"], friend)
        hands = open_app(speed=1)
        hands.app.begin_visit(Visit(Plan(["Ada"], watch=True), server.address))
        hands.until(lambda: isinstance(hands.app.screen, DuelTable) and "Waiting for Bea" in hands.words())
        table = hands.app.screen
        assert [len(host.standing) for host in table.stage.field.hosts] == [
            army.size for army in table.view.battle.position.armies
        ]
        friend.playing = True
        hands.until(lambda: friend.poll() or hands.key(pygame.K_SPACE) or table.view.result)
