"""Starting a server on this machine, and going to a table on it."""

from typing import TYPE_CHECKING

from tavolata_client.net.local_server import LocalServer
from tavolata_client.screens.name import with_name
from tavolata_client.visit import Plan, Visit

if TYPE_CHECKING:
    from tavolata_client.app import App


def play_here(app: "App", game: str | None, *, bots: int = 0, lan: bool = False) -> None:
    """With no game, to whatever was left unfinished."""

    def go() -> None:
        if game:
            app.settings.hosted = lan
            app.save_settings()
        plan, hosting = Plan([app.settings.name], game, bots=bots), app.settings.hosted
        app.begin_visit(Visit(plan, LocalServer.start(lan=hosting), hosting=hosting))

    if app.visit is None:
        with_name(app, go)
