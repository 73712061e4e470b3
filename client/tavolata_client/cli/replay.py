"""`tavolata replay`: watch an exported match."""

from argparse import Namespace

from tavolata.exports import read_export
from tavolata.files import read_file
from tavolata_client.app.app import App
from tavolata_client.cli.window import open_window
from tavolata_client.features.replay.entry_points import open_dropped
from tavolata_client.features.replay.screen import watch


def run(args: Namespace) -> None:
    prepare(args).run()


def prepare(args: Namespace) -> App:
    """A bad file is answered where its name was typed, before any window opens."""
    export = read_export(read_file(args.file))
    app = open_window(args)
    if export.match.over:
        watch(app.menus, export)
    else:
        open_dropped(app.menus, args.file)
    return app
