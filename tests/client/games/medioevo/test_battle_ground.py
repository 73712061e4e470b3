"""Terrain combat and pirates, on the stage and in the builder."""

import random

import pytest

from tavolata.medioevo.armies import Army, Fleet
from tavolata.medioevo.battle import Setup, Side, fight, odds
from tavolata_client.cli import main
from tavolata_client.games.medioevo.showcase.builder import Builder
from tavolata_client.games.medioevo.showcase.playlist import made_up
from tests.client.games.medioevo.test_showcase_cards import staged, words_on

FOREST = Setup(Side(Army(knight=4)), Side(Army(heavy=5)), "forest", modules=(1, 9))


def test_the_ground_is_told_after_the_march_and_stays_in_the_hud(open_app):
    hands = open_app()
    stage, seconds = staged(FOREST, fight(FOREST, 1)[0])
    assert "fighting VF" not in words_on(hands, stage)
    stage.update(seconds - 1)
    assert words_on(hands, stage).split().count("−5") == 4
    assert stage.hud.caption == "Ada: 40 VF fight as 20 on this ground."
    stage.hud.caption = ""
    stage.update(2)
    words = words_on(hands, stage)
    assert "Knights −50% in the forest" in words and "No change in the forest" in words
    assert {"40", "20"} <= set(words.split()) and "−5" not in words.split()


def test_without_module_9_the_ground_is_only_a_picture(open_app):
    setup = Setup(*FOREST.sides, "forest", modules=(1,))
    hands = open_app()
    stage, seconds = staged(setup, fight(setup, 1)[0])
    stage.update(seconds)
    assert "fighting VF" not in words_on(hands, stage)


def test_the_builders_switch_changes_the_odds_and_states_the_grounds_rule(open_app):
    hands = open_app()
    hands.app.screens.push(builder := Builder(hands.app.window, Setup(*FOREST.sides, "forest")))
    before = odds(builder.setup)
    hands.press(("module", 9))
    assert odds(builder.setup).attacker_wins < before.attacker_wins
    assert "40 VF as 20" in hands.words() and "Forest: Knights −50%, Light infantry +1" in hands.words()


def test_the_attract_mode_sometimes_has_terrain_combat_and_sometimes_pirates():
    rng = random.Random(1)
    setups = [made_up(rng) for _ in range(60)]
    assert {9 in setup.modules for setup in setups if not setup.at_sea} == {True, False}
    assert {setup.attacker.barbarian for setup in setups if setup.at_sea} == {True, False}


def test_the_odds_command_says_what_the_ground_does(capsys):
    main(["odds", "--attacker", "4k", "--defender", "25", "--modules", "9", "--ground", "forest"])
    assert "Forest: Knights −50%, Light infantry +1. They fight as 20 VF against 15." in capsys.readouterr().out


@pytest.mark.parametrize("side", [0, 1])
def test_barbarians_at_sea_are_pirates_under_black_sails(open_app, side):
    setup = Setup(*(Side(fleet=Fleet(2), barbarian=one == side) for one in (0, 1)), "sea")
    hands = open_app()
    stage, _ = staged(setup)
    words = words_on(hands, stage)
    assert "Pirates" in words and ("Ada", "Bea")[side] not in words and ("Bea", "Ada")[side] in words
    canvas = hands.app.window.display.canvas
    for one, host in enumerate(stage.field.hosts):
        ship, _ = host.figures[0].picture(canvas)
        sail = ship.get_at((round(ship.width * (0.37, 0.63)[one]), round(ship.height * 0.3)))
        assert sail.a == 255 and (max(sail[:3]) < 70) == (one == side)
