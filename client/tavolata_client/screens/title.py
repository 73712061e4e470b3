"""The first screen."""

import math
import random
from functools import partial

from pygame import FRect

from tavolata_client.archive.matches import MatchList
from tavolata_client.games import CLIENT_GAMES
from tavolata_client.input.commands import Input
from tavolata_client.locale import t
from tavolata_client.medioevo.showcase.menu import ShowcaseMenu
from tavolata_client.medioevo.showcase.programme import endless
from tavolata_client.medioevo.showcase.spectacle import Attract
from tavolata_client.screens.dialog import Choice, Dialog
from tavolata_client.screens.join import Join
from tavolata_client.screens.name import NameEntry, with_name
from tavolata_client.screens.screen import Screen
from tavolata_client.screens.settings import SettingsScreen
from tavolata_client.screens.starting import Unfinished, go_back_to, host_television, last_unfinished, play_here
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas
from tavolata_client.ui.motion import ease_out
from tavolata_client.ui.stars import draw_stars
from tavolata_client.ui.widgets import Action, Widgets

IDLE_SECONDS = 45
_LEFT = 130


class Title(Screen):
    _idle = 0.0
    _unfinished: Unfinished | None = None
    _looked_at = -math.inf

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.app.audio.music("title")
        # The app's clock has run on without this screen if the player was elsewhere, perhaps at a table.
        if self.app.time - self._looked_at > seconds * 1.5 and self.app.visit is None:
            self._unfinished = last_unfinished(self.app)
        self._looked_at = self.app.time
        self._idle = self._idle + seconds if self.app.screen is self else 0
        if self._idle > IDLE_SECONDS:
            self._idle = 0
            self.app.push(Attract(self.app, endless(random.Random()), drifted=True))

    def handle(self, given: Input) -> None:
        self._idle = 0
        super().handle(given)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        app = self.app
        canvas.backdrop("galaxy/cover.jpg")
        draw_stars(canvas, self.ambient_time, 0.42)
        canvas.icon("logo", (_LEFT + 70, 175 + 5 * math.sin(self.ambient_time * 1.5)), 150)
        canvas.text("Tavolata", (_LEFT + 165, 165), 140, anchor="midleft", face="galaxy", shadow=True)
        canvas.text(t("title.tagline"), (_LEFT + 172, 268), 32, theme.GOLD, "midleft", shadow=True)
        menu = self._menu()
        pitch = min(76, 620 / len(menu))
        for row, (key, icon, label, action) in enumerate(menu):
            slide = 0 if app.settings.reduced_motion else 60 * (1 - ease_out(self.time * 3 - row * 0.15))
            box = FRect(_LEFT - slide, 322 + pitch * row, 500, pitch - 9)
            widgets.button(key, box, label, action, primary=row == 0, icon=icon, size=32)
        if match := self._unfinished:
            host, game = match.address and match.address.host, t(f"{match.game}.name")
            words = t("archive.continue_there" if host else "archive.continue_here", game=game, host=host)
            canvas.text(words, (_LEFT + 524, 318 + pitch / 2), 26, anchor="midleft", width=600, shadow=True)
        name = app.settings.name or t("name.choose")
        box = FRect(SAFE.right - 360, SAFE.top, 360, 60)
        widgets.button("name", box, name, lambda: app.push(NameEntry(app)), icon="person", size=26)
        canvas.paragraph(t("title.credits"), (_LEFT, SAFE.bottom - 76), 700, 20, theme.SOFT)

    def back(self) -> None:
        choices = [Choice("stay", t("title.stay")), Choice("quit", t("title.quit"), self.app.quit)]
        self.app.push(Dialog(self.app, t("title.really_quit"), t("title.all_saved"), choices))

    def _menu(self) -> list[tuple[str, str, str, Action]]:
        app = self.app
        match = self._unfinished
        return [
            *([("continue", "resume", t("title.continue"), partial(go_back_to, app, match))] if match else []),
            ("play", "play", t("title.play", game=t("galaxy.name")), partial(play_here, app, "galaxy", bots=1)),
            ("medioevo", "rook", t("title.play", game=t("medioevo.name")), partial(play_here, app, "medioevo", bots=3)),
            ("showcase", "dice", t("showcase.title"), lambda: app.push(ShowcaseMenu(app))),
            ("host", "host", t("title.host"), self._host),
            ("join", "join", t("title.join"), lambda: with_name(app, lambda: app.push(Join(app)))),
            ("matches", "folder", t("archive.title"), lambda: app.push(MatchList(app))),
            ("settings", "settings", t("title.settings"), lambda: app.push(SettingsScreen(app))),
            ("quit", "quit", t("title.quit"), app.quit),
        ]

    def _host(self) -> None:
        games = [Choice(game, t(f"{game}.name"), partial(play_here, self.app, game, lan=True)) for game in CLIENT_GAMES]
        games.append(Choice("television", t("tv.only"), partial(host_television, self.app)))
        self.app.push(
            Dialog(self.app, t("title.host"), t("title.which_game"), [*games, Choice("cancel", t("common.cancel"))])
        )
