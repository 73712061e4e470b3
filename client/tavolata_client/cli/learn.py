"""`tavolata learn`: the LessonMenu, or straight into one game's lesson."""

from argparse import Namespace

from tavolata import TavolataError
from tavolata_client.app.app import App
from tavolata_client.app.registry import CLIENT_GAMES
from tavolata_client.base.translations import t
from tavolata_client.cli.window import open_window
from tavolata_client.features.lessons.lesson_menu import LessonMenu
from tavolata_client.features.lessons.start import begin_lesson, lessons


def run(args: Namespace) -> None:
    prepare(args).run()


def prepare(args: Namespace) -> App:
    if args.game is not None and args.game not in lessons(CLIENT_GAMES):
        raise TavolataError("usage", t("cli.learn.no_lesson", game=args.game, games=", ".join(lessons(CLIENT_GAMES))))
    app = open_window(args)
    app.screens.push(LessonMenu(app.menus))
    if args.game:
        begin_lesson(app.menus, args.game)
    return app
