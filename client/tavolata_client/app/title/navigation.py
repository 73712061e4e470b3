"""Where the title leads."""

import math
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from tavolata_client.app.registry import CLIENT_GAMES
from tavolata_client.base.translations import t
from tavolata_client.features.ceremony.scoreboard import Scoreboard
from tavolata_client.features.lessons.lesson_menu import LessonMenu
from tavolata_client.features.lobby.join import Join
from tavolata_client.features.lobby.name_entry import with_name
from tavolata_client.features.lobby.starting import host_television, play_here
from tavolata_client.features.reference.screen import Reference
from tavolata_client.features.replay.match_list import MatchList
from tavolata_client.features.settings import SettingsScreen
from tavolata_client.games.medioevo.showcase.menu import ShowcaseMenu
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.ui.cached_layer import CachedLayer
from tavolata_client.ui.dialog import Choice, Dialog
from tavolata_client.ui.focus import Target
from tavolata_client.ui.widgets import Callback, Widgets

if TYPE_CHECKING:
    from tavolata_client.app.app import App

_WITH_A_WAY_IN = ("galaxy", "medioevo", "duel")
"""By a tile, or through the showcase. Any other game is behind "More games"."""
_GAP = 20
_GLOW = 20
_SOLID = theme.Skin(raised=theme.faded(theme.RAISED, 1))


class MenuItem(NamedTuple):
    key: str
    icon: str
    label: str
    action: Callback


class MenuRow:
    """Buttons side by side, painted again only when the focus moves among them."""

    def __init__(self, box: FRect, size: float) -> None:
        self._box, self._size = box, size
        self._still = CachedLayer(solid=True)

    def draw(self, widgets: Widgets, doors: list[MenuItem]) -> None:
        pitch = (self._box.width + _GAP) / len(doors)
        first = FRect(self._box.topleft, (pitch - _GAP, self._box.height))
        boxes = {door: first.move(pitch * index, 0) for index, door in enumerate(doors)}

        def paint(canvas: Canvas) -> None:
            # A door is never kept in the moment of being pressed.
            painter = replace(widgets, canvas=canvas, time=math.inf, skin=_SOLID)
            for door, box in boxes.items():
                painter.button(door.key, box, door.label, door.action, icon=door.icon, size=self._size)

        focused = tuple(widgets.focus.add(Target(door.key, box, door.action)) for door, box in boxes.items())
        self._still.draw(widgets.canvas, self._box.inflate(2 * _GLOW, 2 * _GLOW), focused, paint)


def ways_to_play(app: "App") -> list[MenuItem]:
    return [
        MenuItem("learn", "learn", t("title.learn"), lambda: app.push(LessonMenu(app))),
        MenuItem("host", "host", t("title.host"), partial(_host, app)),
        MenuItem("join", "join", t("title.join"), lambda: with_name(app, lambda: app.push(Join(app)))),
        MenuItem("showcase", "dice", t("showcase.title"), lambda: app.push(ShowcaseMenu(app))),
    ]


def lesser_items(app: "App") -> list[MenuItem]:
    scoreboard = MenuItem("scoreboard", "podium", t("evening.button"), lambda: app.push(Scoreboard(app)))
    others = [game for game in CLIENT_GAMES if game not in _WITH_A_WAY_IN]
    more = MenuItem("more_games", "play", t("title.more_games"), partial(_choose_among, app, others))
    return [
        *([more] if others else []),
        MenuItem("reference", "book", t("reference.title"), lambda: app.push(Reference(app))),
        MenuItem("matches", "folder", t("archive.title"), lambda: app.push(MatchList(app))),
        *([scoreboard] if app.evening.matches else []),
        MenuItem("settings", "settings", t("title.settings"), lambda: app.push(SettingsScreen(app))),
        MenuItem("quit", "quit", t("title.quit"), app.quit),
    ]


def _choose_among(app: "App", games: list[str]) -> None:
    choices = [Choice(game, t(f"{game}.name"), partial(play_here, app, game, bots=1)) for game in games]
    choices.append(Choice("cancel", t("common.cancel")))
    app.push(Dialog(app, t("title.more_games"), t("title.choose_game"), choices))


def _host(app: "App") -> None:
    choices = [Choice(game, t(f"{game}.name"), partial(play_here, app, game, lan=True)) for game in CLIENT_GAMES]
    choices += [Choice("television", t("tv.only"), partial(host_television, app)), Choice("cancel", t("common.cancel"))]
    app.push(Dialog(app, t("title.host"), t("title.which_game"), choices))
