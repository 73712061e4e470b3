"""The ways into stored matches from outside their own screens."""

from pathlib import Path
from typing import TYPE_CHECKING

from tavolata.exports import read_export
from tavolata_client.base.translations import t
from tavolata_client.features.replay import transfers
from tavolata_client.features.replay.match_list import MatchList
from tavolata_client.features.replay.progress_screen import run_transfer
from tavolata_client.features.replay.screen import watch

if TYPE_CHECKING:
    from tavolata_client.app.app import App


def open_dropped(app: "App", path: Path) -> None:
    if app.visit:
        app.refuse(t("archive.leave_first"))
        return
    matches = next((screen for screen in app.screens if isinstance(screen, MatchList)), None)
    if matches:
        app.show(*app.screens[: app.screens.index(matches) + 1])
    else:
        app.push(matches := MatchList(app))
    matches.open_file(path)


def watch_at_the_table(app: "App", match: int) -> None:
    if visit := app.visit:
        seat = next(iter(visit.at.yours), None) if visit.at and visit.at.table.match == match else None
        run_transfer(app, visit, transfers.fetch(match), lambda data: watch(app, read_export(data), seat))


def close_all(app: "App") -> None:
    for screen in app.screens:
        if isinstance(screen, MatchList):
            screen.keeper.close()
