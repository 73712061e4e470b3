import pygame
import pytest

from tavolata.games import find_game
from tavolata.medioevo.atlas import REALMS
from tavolata.medioevo.campaign.modules.solo import target_of
from tavolata.protocol.messages import AddBot, CreateTable, SetOptions, SetPick, Sit, Vacate
from tavolata.protocol.party import SetGame
from tavolata_client.cli import main
from tavolata_client.cli.parser import build_parser
from tavolata_client.cli.window import prepare
from tavolata_client.features.lobby.screen import Lobby
from tavolata_client.games.medioevo.campaign.table import CampaignTable
from tavolata_client.platform.input.commands import Command
from tavolata_client.session.visit import Visit, VisitPlan
from tests.driver.virtual_pad import VirtualPad
from tests.support.servers import Player, server_thread, wait_for
from tools.checks.text_check import faults


@pytest.fixture
def server(tmp_path):
    with server_thread(tmp_path / "served") as running:
        yield running


def host_table(hands, server, bots, **options):
    hands.app.begin_visit(Visit(VisitPlan(["Ada"], "medioevo", options, bots), server.address))
    hands.until(lambda: hands.sees(("vacate", bots)))
    return hands


def table(hands):
    return hands.app.visit.at.table


def change(hands, act, *arguments):
    """Do something, and wait for the table that the server sends back."""
    before = table(hands)
    act(*arguments)
    hands.until(lambda: table(hands) != before)


def started(hands):
    hands.until(lambda: isinstance(hands.app.screens.top, CampaignTable))
    return hands.app.screens.top.view


def test_the_lobby_follows_a_change_of_game(open_app, server):
    hands = host_table(open_app(), server, 3)
    change(hands, hands.app.visit.send, SetGame("duel"))
    hands.until(lambda: hands.sees(("option", "sieges")))
    assert "Duel" in hands.words()


def test_a_host_sets_preset_modules_teams_and_realms_by_mouse_and_the_match_has_them(open_app, server):
    hands = host_table(open_app(), server, 3)
    change(hands, hands.click, ("preset", "standard"))
    assert "Custom" not in hands.words()
    change(hands, hands.click, ("module", 5))
    assert "Custom" in hands.words()
    change(hands, hands.click, ("team", 1))
    hands.click(("realm", 3))
    change(hands, hands.click, ("arms", "rus"))
    change(hands, hands.click, ("level", 3))
    hands.until(lambda: table(hands).seats[3].picks and table(hands).seats[3].level == "hard")
    hands.click(("realm", 0))
    hands.click(("arms", "rus"))
    assert hands.app.window.toast.text == f"{table(hands).seats[3].name} has that realm."
    hands.click("back")
    change(hands, hands.click, ("vacate", 2))
    hands.click("start")
    view = started(hands)
    assert (view.options.modules, view.options.teams) == ((1, 2, 3, 4, 5, 7), (0, 1, 1))
    assert view.players[2].realm == "rus"


def test_a_lone_player_is_told_to_switch_solo_on_and_does_it_by_keys(open_app, server):
    hands = host_table(open_app(), server, 0)
    assert "To play alone, switch this on" in hands.words()
    assert "Solo" in hands.app.screens.top.focus.targets["start"].refusal
    change(hands, hands.press, ("module", 8))
    change(hands, hands.press, ("option", "difficulty"))
    words = hands.words()
    change(hands, hands.press, ("option", "target"))
    assert table(hands).options["target"]
    change(hands, hands.key, pygame.K_LEFT)
    assert hands.app.screens.top.focus.targets["start"].refusal is None
    options = find_game("medioevo").read_options(table(hands).options)
    assert (options.modules, options.difficulty, options.target) == ((8,), "hard", 0)
    assert f"Reach {target_of(options, 1)} PO" in words
    change(hands, hands.press, ("add_bot", 1))
    change(hands, hands.key, pygame.K_RETURN)
    assert "All 3 of you are allies" in hands.words()


def test_the_arrows_alone_reach_everything_in_the_lobby(open_app, server):
    screen = host_table(open_app(), server, 3, modules=[5, 8]).app.screens.top
    focus, reached, ahead = screen.focus, set(), ["start"]
    while ahead:
        reached.add(here := ahead.pop())
        # A stepper keeps left and right for itself.
        for arrow in [Command.UP, Command.DOWN] + [Command.LEFT, Command.RIGHT] * (not focus.targets[here].handle):
            focus.id = here
            screen.handle(arrow)
            ahead += {focus.id} - reached
    assert focus.targets.keys() - reached == set()


def test_a_guest_picks_only_their_own_realm_and_team_with_a_gamepad(open_app, server, tmp_path):
    with Player(server.address, tmp_path / "host") as host:
        host.do(CreateTable("medioevo", {"modules": [5]}), Sit("Zoe"), SetPick(0, "teams", 1))
        hands = open_app()
        pad = VirtualPad(hands)
        hands.app.begin_visit(Visit(VisitPlan(["Ada"]), server.address))
        hands.until(lambda: hands.sees(("team", 1)))

        def press(target):
            for _ in hands.app.screens.top.focus.targets:
                if hands.app.screens.top.focus.id != target:
                    pad.press(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
            pad.press(pygame.CONTROLLER_BUTTON_A)

        assert not any(map(hands.sees, ["start", ("team", 0), ("realm", 0)]))
        assert "All in one team" in hands.words()
        press(("realm", 1))
        pad.press(pygame.CONTROLLER_BUTTON_DPAD_UP)
        _, realm = hands.app.screens.top.focus.id
        change(hands, pad.press, pygame.CONTROLLER_BUTTON_A)
        change(hands, press, ("team", 1))
        assert "nobody has a team-mate" in hands.words()
        press(("preset", "first"))
        assert hands.app.window.toast.text == "Only the host can change the options."
        wait_for(lambda: host.at.table.seats[1].picks == {"realms": realm, "teams": 0}, host)
        press(("realm", 1))
        pad.unplug()
        host.do(Vacate(1))
        hands.until(lambda: isinstance(hands.app.screens.top, Lobby))


@pytest.mark.parametrize("language", ["en", "it"])
def test_ten_seats_and_every_remark_fit_the_screen(open_app, server, tmp_path, language):
    picks = [SetPick(seat, "realms", realm) for seat, realm in enumerate(list(REALMS)[1:])]
    with Player(server.address, tmp_path / "host") as host:
        host.do(CreateTable("medioevo"), Sit("Zoe"), *[AddBot("normal")] * 8, *picks)
        hands = open_app((1920, 1080), language=language)
        hands.app.begin_visit(Visit(VisitPlan(["Massimiliano"]), server.address))
        hands.until(lambda: hands.sees(("vacate", 9)))
        for options in (
            {"modules": [*range(1, 11)]},
            {"modules": [5, 8], "teams": [0, 1] * 5},
            {"modules": [5], "teams": [0] * 10},
            {"modules": [5], "teams": [*range(10)]},
            {"modules": [5, 77], "teams": [99], "realms": [None] * 9 + ["atlantis"]},
        ):
            change(hands, host.do, SetOptions(options))
            assert faults(hands.app.window.display.canvas) == []
            inked = [(each.text, each.ink) for each in hands.app.window.display.canvas.written]
            tiles = [hands.app.screens.top.focus.targets["module", module].box for module in range(1, 11)]
            assert [text for text, box in inked for tile in tiles if tile.colliderect(box) != tile.contains(box)] == []


def test_play_takes_a_preset_modules_and_a_difficulty_as_people_type_them(open_app):
    typed = ["play", "Medioevo", "--preset", " First Game", "--modules", "7, 3", "--difficulty", "EASY ", "--bots", "0"]
    view = started(open_app(app=prepare(build_parser().parse_args(typed))))
    options = view.options
    assert (len(view.players), options.rounds, options.modules, options.difficulty) == (1, 5, (3, 7, 8), "easy")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("medioevo --bots 0", "Solo"),
        ("medioevo --modules 77", "77"),
        ("medioevo --preset long", "standard"),
        ("medioevo --difficulty brutal", "hard"),
        ("galaxy --preset standard", "medioevo only"),
    ],
)
def test_play_says_what_is_wrong_with_its_options(capsys, typed, cause):
    assert main(["play", *typed.split()]) != 0
    assert cause in capsys.readouterr().err
