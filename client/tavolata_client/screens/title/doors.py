"""Where the title leads."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tavolata_client.archive.matches import MatchList
from tavolata_client.games import CLIENT_GAMES
from tavolata_client.learning.school import School
from tavolata_client.locale import t
from tavolata_client.medioevo.showcase.menu import ShowcaseMenu
from tavolata_client.reference.screen import Reference
from tavolata_client.screens.dialog import Choice, Dialog
from tavolata_client.screens.join import Join
from tavolata_client.screens.name import with_name
from tavolata_client.screens.settings import SettingsScreen
from tavolata_client.screens.starting import host_television, play_here
from tavolata_client.ui.widgets import Action

if TYPE_CHECKING:
    from tavolata_client.app import App


class Door(NamedTuple):
    key: str
    icon: str
    label: str
    action: Action


def ways_to_play(app: "App") -> list[Door]:
    return [
        Door("learn", "learn", t("title.learn"), lambda: app.push(School(app))),
        Door("host", "host", t("title.host"), partial(_host, app)),
        Door("join", "join", t("title.join"), lambda: with_name(app, lambda: app.push(Join(app)))),
        Door("showcase", "dice", t("showcase.title"), lambda: app.push(ShowcaseMenu(app))),
    ]


def lesser_doors(app: "App") -> list[Door]:
    return [
        Door("reference", "book", t("reference.title"), lambda: app.push(Reference(app))),
        Door("matches", "folder", t("archive.title"), lambda: app.push(MatchList(app))),
        Door("settings", "settings", t("title.settings"), lambda: app.push(SettingsScreen(app))),
        Door("quit", "quit", t("title.quit"), app.quit),
    ]


def _host(app: "App") -> None:
    choices = [Choice(game, t(f"{game}.name"), partial(play_here, app, game, lan=True)) for game in CLIENT_GAMES]
    choices += [Choice("television", t("tv.only"), partial(host_television, app)), Choice("cancel", t("common.cancel"))]
    app.push(Dialog(app, t("title.host"), t("title.which_game"), choices))
