"""Starting a lesson, and going back to one."""

from pathlib import Path
from typing import Any

from tavolata import TavolataError
from tavolata_client.base.translations import explain
from tavolata_client.features.client_game import Games
from tavolata_client.features.lessons.lesson import Lesson
from tavolata_client.features.lessons.progress import fresh_folder
from tavolata_client.features.lobby.name_entry import own_name
from tavolata_client.features.menu_context import MenuContext
from tavolata_client.session.local_server import LocalServer
from tavolata_client.session.visit import Visit, VisitPlan

ONLY_TABLE = 1


def lessons(games: Games) -> dict[str, type[Lesson[Any]]]:
    return {game.id: game.lesson for game in games.values() if game.lesson}


def begin_lesson(menus: MenuContext, game: str) -> None:
    if menus.visit is not None:
        return
    lesson = lessons(menus.games)[game]
    try:
        folder = fresh_folder(game)
    except TavolataError as error:
        menus.window.refuse(explain(error))
        return
    plan = VisitPlan([], game, dict(lesson.options), lesson.bots, start=True, level=lesson.level)
    _attend(menus, game, folder, plan)


def resume_lesson(menus: MenuContext, game: str, folder: Path) -> None:
    if menus.visit is None:
        _attend(menus, game, folder, VisitPlan([], table=ONLY_TABLE))


def _attend(menus: MenuContext, game: str, folder: Path, plan: VisitPlan) -> None:
    plan.names, plan.lesson = [own_name(menus.window)], folder
    # Nobody else is watching, so the bots need wait no longer than this screen takes.
    pace = min(1.0, 1 / menus.window.settings.speed)
    script = lessons(menus.games)[game].script()
    server = LocalServer.start(lan=False, pace=pace, folder=folder / "server", script=script)
    menus.begin_visit(Visit(plan, server))
