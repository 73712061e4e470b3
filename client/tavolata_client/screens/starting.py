"""Starting a server on this machine and going to a table on it, or going back to one anywhere."""

from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tavolata import TavolataError
from tavolata.protocol.addresses import Address
from tavolata_client.folders import data_folder, server_folder
from tavolata_client.games import CLIENT_GAMES
from tavolata_client.learning.enrolment import ONLY_TABLE, lessons, resume_lesson
from tavolata_client.learning.notebook import last_opened, unfinished_folder
from tavolata_client.locale import explain
from tavolata_client.net.identity import Identity
from tavolata_client.net.local_server import LocalServer
from tavolata_client.screens.name import suggested_name, with_name
from tavolata_client.visit import Plan, Visit

if TYPE_CHECKING:
    from tavolata_client.app import App


class Unfinished(NamedTuple):
    game: str
    table: int
    address: Address | None
    """None for this machine's own server."""
    lesson: Path | None = None
    """The folder of a guided game."""


def play_here(app: "App", game: str, *, bots: int = 0, lan: bool = False) -> None:
    def go() -> None:
        _visit_here(app, Plan([app.settings.name], game, dict(CLIENT_GAMES[game].opening), bots=bots), lan=lan)

    with_name(app, go)


def return_here(app: "App", table: int, *, lan: bool) -> None:
    _visit_here(app, _plan_to_return(app, table), lan=lan)


def host_television(app: "App") -> None:
    """A LAN server whose own screen only shows the tables."""
    if app.visit is None:
        plan = Plan([app.settings.name or suggested_name()], television=True)
        app.begin_visit(Visit(plan, LocalServer.start(lan=True), hosting=True))


def last_unfinished(app: "App") -> Unfinished | None:
    """A lesson, if nothing else has been played since."""
    match = _last_bookmarked(app)
    left = [(last_opened(folder), game, folder) for game in lessons() if (folder := unfinished_folder(game))]
    if left:
        opened, game, folder = max(left)
        if match is None or opened > _last_played():
            return Unfinished(game, ONLY_TABLE, None, folder)
    return match


def _last_played() -> float:
    files = [*(data_folder() / "profiles").glob("*"), *server_folder().glob("*")]
    with suppress(OSError):
        return max((file.stat().st_mtime for file in files), default=0.0)
    return 0.0


def _last_bookmarked(app: "App") -> Unfinished | None:
    """Also tells the player of any identity file that cannot be used."""
    if not (data_folder() / "profiles").is_dir():
        return None
    with suppress(TavolataError), closing(Identity(data_folder())) as identity:
        for problem in identity.passed_over[:1]:
            app.toast.show(explain(problem))
        for mark in reversed(identity.bookmarks):
            if mark.game in CLIENT_GAMES:
                own = identity.keeper_for(mark.key)
                return Unfinished(mark.game, mark.table, None if own else Address(mark.host, mark.port))
    return None


def go_back_to(app: "App", match: Unfinished) -> None:
    if match.lesson:
        resume_lesson(app, match.game, match.lesson)
    elif match.address is None:
        return_here(app, match.table, lan=app.settings.hosted)
    elif app.visit is None:
        app.begin_visit(Visit(_plan_to_return(app, match.table), match.address))


def _plan_to_return(app: "App", table: int) -> Plan:
    return Plan([app.settings.name or suggested_name()], table=table)


def _visit_here(app: "App", plan: Plan, *, lan: bool) -> None:
    if app.visit is None:
        app.settings.hosted = lan
        app.save_settings()
        app.begin_visit(Visit(plan, LocalServer.start(lan=lan), hosting=lan))
