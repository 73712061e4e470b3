"""`tavolata export`: a stored match as one file."""

from argparse import Namespace

from tavolata import TavolataError
from tavolata.files import write_file
from tavolata.protocol.archive import Summary
from tavolata_client.base.folders import server_folder
from tavolata_client.base.translations import game_name, t
from tavolata_client.features.replay import wording
from tavolata_server.match_reader import mark_exported, open_shelf

_MOST_SHOWN = 30


def run(args: Namespace) -> None:
    folder = args.data or server_folder()
    with open_shelf(folder) as shelf:
        numbers = shelf.numbers() if shelf else []
        if not (shelf and numbers):
            raise TavolataError("nothing_stored", t("cli.export.none", folder=folder))
        typed = args.match.strip().lower().removeprefix("#")
        number = numbers[0] if typed == "last" else next((one for one in numbers if str(one) == typed), None)
        if number is None:
            lines = [
                t("cli.export.which", typed=args.match),
                *(_line(shelf.summary(one)) for one in numbers[:_MOST_SHOWN]),
            ]
            lines += [t("cli.export.older", count=len(numbers) - _MOST_SHOWN)] * (len(numbers) > _MOST_SHOWN)
            raise TavolataError("which_match", "\n".join(lines))
        match, data = shelf.summary(number), shelf.export(number)
    write_file(args.file, data, replace=args.force)
    if match.status == "playing":
        mark_exported(folder, number)
    print(t("cli.export.written", file=args.file), _line(match), sep="\n")
    if match.status == "playing":
        print(t("archive.holds_secrets"))


def _line(match: Summary) -> str:
    names = ", ".join(player.name for player in match.players)
    return f"{match.match:>5}  {game_name(match.game):<9} {wording.began(match)}  {wording.standing(match)}  ({names})"
