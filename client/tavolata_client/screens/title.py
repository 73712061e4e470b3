"""The first screen."""

import math
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from tavolata_client.folders import server_folder
from tavolata_client.games import CLIENT_GAMES
from tavolata_client.locale import t
from tavolata_client.net.local_server import LocalServer
from tavolata_client.screens.dialog import Choice, Dialog
from tavolata_client.screens.join import Join
from tavolata_client.screens.name import NameEntry, with_name
from tavolata_client.screens.screen import Screen
from tavolata_client.screens.settings import SettingsScreen
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas
from tavolata_client.ui.motion import ease_out
from tavolata_client.ui.stars import draw_stars
from tavolata_client.ui.widgets import Action, Widgets
from tavolata_client.visit import Plan, Visit

if TYPE_CHECKING:
    from tavolata_client.app import App

_LEFT = 130


class Title(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._has_played = server_folder().exists()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.music("title")

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        app = self.app
        canvas.backdrop("galaxy/cover.jpg")
        draw_stars(canvas, self.ambient_time, 0.42)
        canvas.icon("logo", (_LEFT + 70, 175 + 5 * math.sin(self.ambient_time * 1.5)), 150)
        canvas.text("Tavolata", (_LEFT + 165, 165), 140, anchor="midleft", face="galaxy", shadow=True)
        canvas.text(t("title.tagline"), (_LEFT + 172, 268), 32, theme.GOLD, "midleft", shadow=True)
        for row, (key, icon, label, action) in enumerate(self._menu()):
            slide = 0 if app.settings.reduced_motion else 60 * (1 - ease_out(self.time * 3 - row * 0.15))
            box = FRect(_LEFT - slide, 350 + 86 * row, 500, 72)
            widgets.button(key, box, label, action, primary=row == 0, icon=icon, size=32)
        name = app.settings.name or t("name.choose")
        box = FRect(SAFE.right - 360, SAFE.top, 360, 60)
        widgets.button("name", box, name, lambda: app.push(NameEntry(app)), icon="person", size=26)
        canvas.paragraph(t("title.credits"), (_LEFT, SAFE.bottom - 76), 700, 20, theme.SOFT)

    def back(self) -> None:
        choices = [Choice("stay", t("title.stay")), Choice("quit", t("title.quit"), self.app.quit)]
        self.app.push(Dialog(self.app, t("title.really_quit"), t("title.all_saved"), choices))

    def _menu(self) -> list[tuple[str, str, str, Action]]:
        app = self.app
        play = partial(self._visit, "galaxy", bots=1)
        resume = [("continue", "resume", t("title.continue"), partial(self._visit, None))] if self._has_played else []
        return [
            ("play", "play", t("title.play", game=t("galaxy.name")), play),
            *resume,
            ("host", "host", t("title.host"), partial(self._visit, next(iter(CLIENT_GAMES)), lan=True)),
            ("join", "join", t("title.join"), lambda: with_name(app, lambda: app.push(Join(app)))),
            ("settings", "settings", t("title.settings"), lambda: app.push(SettingsScreen(app))),
            ("quit", "quit", t("title.quit"), app.quit),
        ]

    def _visit(self, game: str | None, *, bots: int = 0, lan: bool = False) -> None:
        def go() -> None:
            self._has_played = True
            plan = Plan([self.app.settings.name], game, bots=bots)
            self.app.begin_visit(Visit(plan, LocalServer.start(lan=lan), hosting=lan))

        with_name(self.app, go)
