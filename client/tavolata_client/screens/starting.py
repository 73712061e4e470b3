"""Starting a server on this machine and going to a table on it, or going back to one anywhere."""

from contextlib import closing, suppress
from typing import TYPE_CHECKING, NamedTuple

from tavolata import TavolataError
from tavolata.protocol.addresses import Address
from tavolata_client.folders import data_folder
from tavolata_client.games import CLIENT_GAMES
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
    if match.address is None:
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
