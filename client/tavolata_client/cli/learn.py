"""`tavolata learn`: the School, or straight into one game's lesson."""

from argparse import Namespace

from tavolata import TavolataError
from tavolata_client.app import App
from tavolata_client.cli.window import open_window
from tavolata_client.learning.enrolment import begin_lesson, lessons
from tavolata_client.learning.school import School
from tavolata_client.locale import t


def run(args: Namespace) -> None:
    prepare(args).run()


def prepare(args: Namespace) -> App:
    if args.game is not None and args.game not in lessons():
        raise TavolataError("usage", t("cli.learn.no_lesson", game=args.game, games=", ".join(lessons())))
    app = open_window(args)
    app.push(School(app))
    if args.game:
        begin_lesson(app, args.game)
    return app
