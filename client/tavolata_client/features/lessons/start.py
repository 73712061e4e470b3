"""Starting a lesson, and going back to one."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from tavolata import TavolataError
from tavolata_client.app.registry import CLIENT_GAMES
from tavolata_client.base.translations import explain
from tavolata_client.features.lessons.lesson import Lesson
from tavolata_client.features.lessons.progress import fresh_folder
from tavolata_client.features.lobby.name_entry import own_name
from tavolata_client.session.local_server import LocalServer
from tavolata_client.session.visit import Visit, VisitPlan

if TYPE_CHECKING:
    from tavolata_client.app.app import App

ONLY_TABLE = 1


def lessons() -> dict[str, type[Lesson[Any]]]:
    return {game.id: game.lesson for game in CLIENT_GAMES.values() if game.lesson}


def begin_lesson(app: "App", game: str) -> None:
    if app.visit is not None:
        return
    lesson = lessons()[game]
    try:
        folder = fresh_folder(game)
    except TavolataError as error:
        app.refuse(explain(error))
        return
    plan = VisitPlan([], game, dict(lesson.options), lesson.bots, start=True, level=lesson.level)
    _attend(app, game, folder, plan)


def resume_lesson(app: "App", game: str, folder: Path) -> None:
    if app.visit is None:
        _attend(app, game, folder, VisitPlan([], table=ONLY_TABLE))


def _attend(app: "App", game: str, folder: Path, plan: VisitPlan) -> None:
    plan.names, plan.lesson = [own_name(app)], folder
    # Nobody else is watching, so the bots need wait no longer than this screen takes.
    pace = min(1.0, 1 / app.settings.speed)
    server = LocalServer.start(lan=False, pace=pace, seed=lessons()[game].seed, folder=folder / "server")
    app.begin_visit(Visit(plan, server))
