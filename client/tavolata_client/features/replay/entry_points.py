"""The ways into stored matches from outside their own screens."""

from pathlib import Path

from tavolata.exports import read_export
from tavolata_client.base.translations import t
from tavolata_client.features.menu_context import MenuContext
from tavolata_client.features.replay import transfers
from tavolata_client.features.replay.match_list import MatchList
from tavolata_client.features.replay.progress_screen import run_transfer
from tavolata_client.features.replay.screen import watch
from tavolata_client.ui.window import Window


def open_dropped(menus: MenuContext, path: Path) -> None:
    window = menus.window
    if menus.visit:
        window.refuse(t("archive.leave_first"))
        return
    matches = next((screen for screen in window.screens if isinstance(screen, MatchList)), None)
    if matches:
        window.screens.show(*window.screens[: window.screens.index(matches) + 1])
    else:
        window.screens.push(matches := MatchList(menus))
    matches.open_file(path)


def watch_at_the_table(menus: MenuContext, match: int) -> None:
    if visit := menus.visit:
        seat = next(iter(visit.at.yours), None) if visit.at and visit.at.table.match == match else None
        run_transfer(menus.window, visit, transfers.fetch(match), lambda data: watch(menus, read_export(data), seat))


def close_all(window: Window) -> None:
    for screen in window.screens:
        if isinstance(screen, MatchList):
            screen.store.close()
