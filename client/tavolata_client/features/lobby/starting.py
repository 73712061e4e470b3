"""Starting a server on this machine and going to a table on it."""

from typing import TYPE_CHECKING

from tavolata_client.app.registry import CLIENT_GAMES
from tavolata_client.features.lobby.name_entry import own_name, with_name
from tavolata_client.session.local_server import LocalServer
from tavolata_client.session.visit import Visit, VisitPlan

if TYPE_CHECKING:
    from tavolata_client.app.app import App


def play_here(app: "App", game: str, *, bots: int = 0, lan: bool = False) -> None:
    def go() -> None:
        _visit_here(app, VisitPlan([app.settings.name], game, dict(CLIENT_GAMES[game].opening), bots=bots), lan=lan)

    with_name(app, go)


def return_here(app: "App", table: int, *, lan: bool) -> None:
    _visit_here(app, plan_to_return(app, table), lan=lan)


def host_television(app: "App") -> None:
    """A LAN server whose own screen only shows the tables."""
    if app.visit is None:
        plan = VisitPlan([own_name(app)], television=True)
        app.begin_visit(Visit(plan, LocalServer.start(lan=True), hosting=True))


def plan_to_return(app: "App", table: int) -> VisitPlan:
    return VisitPlan([own_name(app)], table=table)


def _visit_here(app: "App", plan: VisitPlan, *, lan: bool) -> None:
    if app.visit is None:
        app.settings.hosted = lan
        app.save_settings()
        app.begin_visit(Visit(plan, LocalServer.start(lan=lan), hosting=lan))
