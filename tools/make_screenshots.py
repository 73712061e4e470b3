"""Photograph every screen from a real match: make_screenshots.py FOLDER [--size 1280x720] [--lang it] [--bots 3]."""

import argparse
import os
import tempfile
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TAVOLATA_LOOPBACK_ONLY="1")

from collections.abc import Callable

import pygame

from pilot.campaign import Campaigner
from pilot.duel import play_duel
from pilot.galaxy import play_match
from pilot.hands import Hands
from tavolata import make_bot
from tavolata.medioevo.campaign.decisions import TakeTurn
from tavolata_client.app import App
from tavolata_client.galaxy.table import GalaxyTable
from tavolata_client.locale import t
from tavolata_client.medioevo.campaign.table import CampaignTable
from tavolata_client.medioevo.duel.table import DuelTable
from tavolata_client.net.local_server import LocalServer
from tavolata_client.visit import Plan, Visit


class Photographer:
    def __init__(self, hands: Hands, folder: Path) -> None:
        self.hands = hands
        self.folder = folder

    def shoot(self, name: str) -> None:
        speed, self.hands.app.settings.speed = self.hands.app.settings.speed, 1
        self.hands.frames(10, 0.1)
        self.hands.photograph(self.folder / f"{name}.png")
        self.hands.app.settings.speed = speed

    def visit(self, name: str, key: int) -> None:
        self.hands.key(key)
        self.shoot(name)
        self.hands.key(pygame.K_ESCAPE)

    def menus(self) -> None:
        self.shoot("title")
        self.hands.click("settings")
        self.shoot("settings")
        self.hands.click("done")
        self.hands.click("join")
        self.hands.type("Giulia")
        self.shoot("name")
        self.hands.click("done")
        self.shoot("join")
        self.hands.click("back")

    def showcase(self) -> None:
        hands = self.hands
        hands.click("showcase")
        self.shoot("showcase")
        hands.click("build")
        hands.click(("module", 2))
        hands.click("walls")
        self.shoot("builder")
        hands.key(pygame.K_ESCAPE)
        hands.click("forlorn")
        hands.app.settings.speed = 1
        hands.until(lambda: t("battle.modifier.sacrifice") in hands.words())
        hands.frames(4, 0.1)
        hands.photograph(self.folder / "battle.png")
        hands.key(pygame.K_RETURN)
        self.shoot("battle-result")
        hands.key(pygame.K_ESCAPE)
        hands.key(pygame.K_ESCAPE)

    def duel(self, seed: int) -> None:
        hands, app = self.hands, self.hands.app
        plan = Plan(["Giulia"], "duel", {"kings": True, "grand": True}, 1)
        app.begin_visit(Visit(plan, LocalServer.start(lan=False, pace=0, seed=seed)))
        hands.until(lambda: hands.sees(("vacate", 1)))
        self.shoot("duel-lobby")
        hands.click("start")
        app.settings.speed = 30

        def on_decision(table: DuelTable) -> None:
            if hands.sees("knight") and hands.sees("confirm"):
                hands.click("auto")
            self.shoot(f"duel-{type(table.decision).__name__.lower()}")

        play_duel(hands, make_bot("duel", "normal", seed), hands.click, on_decision)
        self.shoot("duel-final-score")
        hands.click("leave")

    def campaign(self, bots: int, seed: int) -> None:
        hands, app = self.hands, self.hands.app
        plan = Plan(["Giulia"], "medioevo", {"rounds": 5}, bots)
        app.begin_visit(Visit(plan, LocalServer.start(lan=False, pace=0, seed=seed)))
        hands.until(lambda: hands.sees(("vacate", bots)))
        self.shoot("medioevo-lobby")
        hands.click("start")
        app.settings.speed = 30

        def on_decision(table: CampaignTable) -> None:
            name = f"medioevo-{type(table.decision).__name__.lower()}"
            if isinstance(table.decision, TakeTurn) and table.mode.advice and "%" in table.mode.advice.words:
                hands.click("advice")
                name = "medioevo-attack"
            self.shoot(name)

        Campaigner(hands).play(make_bot("medioevo", "normal", seed), on_decision)
        hands.key(pygame.K_SPACE)
        self.shoot("medioevo-final-honour")
        hands.click("table")
        hands.click(("tool", "whole_map"))
        self.shoot("medioevo-whole-map")
        for panel in ("technology", "cards", "diplomacy", "standings", "orders"):
            hands.click(("tool", panel))
            self.shoot(f"medioevo-{panel}")
            hands.key(pygame.K_ESCAPE)
        hands.click("peek")
        hands.click("leave")

    def galaxy(self, bots: int, seed: int, advanced: bool) -> None:
        hands, app = self.hands, self.hands.app
        plan = Plan(["Giulia"], "galaxy", {"advanced": advanced}, bots)
        app.begin_visit(Visit(plan, LocalServer.start(lan=True, pace=0, seed=seed), hosting=True))
        hands.until(lambda: hands.sees(("vacate", bots)))
        self.shoot("lobby")
        hands.click("start")
        app.settings.speed = 30
        play_match(hands, make_bot("galaxy", "normal", seed), hands.click, self._decision)
        hands.until(
            lambda: isinstance(app.screen, GalaxyTable) and app.screen.final_score and app.screen.final_score.counted
        )
        self.shoot("galaxy-final-score")
        hands.click("table")
        self.visit("galaxy-log", pygame.K_l)
        self.visit("galaxy-summary", pygame.K_h)

    def _decision(self, table: GalaxyTable) -> None:
        """Later decisions of a kind overwrite earlier ones, which leaves the most crowded."""
        self.hands.click_at((1, 1))
        self.shoot(f"galaxy-{type(table.decision).__name__.lower()}")
        if marks := table.picker.marks() if table.picker else {}:
            self.hands.hover(next(reversed(marks)))
            self.shoot(f"galaxy-{type(table.decision).__name__.lower()}-focus")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--bots", type=int, default=3)
    parser.add_argument("--seed", type=int, default=3)
    parser.add_argument("--advanced", action="store_true")
    parser.add_argument("--only", nargs="+", choices=("menus", "showcase", "duel", "medioevo", "galaxy"))
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, args.size.split("x"))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TAVOLATA_HOME"] = home
        app = App((width, height), args.lang)
        try:
            photographer = Photographer(Hands(app), args.folder)
            parts: dict[str, Callable[[], None]] = {
                "menus": photographer.menus,
                "showcase": photographer.showcase,
                "duel": lambda: photographer.duel(args.seed),
                "medioevo": lambda: photographer.campaign(args.bots, args.seed),
                "galaxy": lambda: photographer.galaxy(args.bots, args.seed, args.advanced),
            }
            for part in args.only or parts:
                parts[part]()
        finally:
            app.close()


if __name__ == "__main__":
    main()
