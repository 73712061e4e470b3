"""The commands and their flags."""

import argparse
import difflib
import re
from collections.abc import Callable, Sequence
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import NoReturn

from tavolata import TavolataError
from tavolata.games import GAMES
from tavolata.medioevo.campaign.names import DIFFICULTIES
from tavolata.medioevo.campaign.presets import PRESETS
from tavolata.own_bots import is_own
from tavolata.protocol.limits import DEFAULT_PORT
from tavolata_client.cli.battle_flags import add_battle_flags
from tavolata_client.locale import LANGUAGES, t
from tavolata_client.settings import SettingsFile
from tavolata_client.settings.language import spoken

LEVELS = ("random", "easy", "normal", "hard")


class _Parser(argparse.ArgumentParser):
    """Complains in one line, and suggests the flag that was probably meant."""

    flags: set[str] = set()  # noqa: RUF012 - shared on purpose: the top parser reports for every command

    def __init__(self, **settings: object) -> None:
        super().__init__(allow_abbrev=False, **settings)  # type: ignore[arg-type]

    def error(self, message: str) -> NoReturn:
        typed = message.partition("unrecognized arguments: ")[2].split("=")[0].split()[:1]
        meant = difflib.get_close_matches(typed[0], self.flags - set(typed), 1) if typed else []
        hint = t("cli.did_you_mean", flag=meant[0]) if meant else t("cli.see_help", command=self.prog)
        raise TavolataError("usage", f"{message}. {hint}")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not typed.strip().isdecimal() or len(typed) > 20 or not least <= int(typed) <= most:
            raise argparse.ArgumentTypeError(t("cli.whole_number", typed=typed, least=least, most=most))
        return int(typed)

    return read


def word(typed: str) -> str:
    return typed.strip().lower()


def words(typed: str) -> list[str]:
    return typed.lower().replace(",", " ").split()


def bot_names(typed: str) -> list[str]:
    """The name of a user's own bot keeps its capitals and its spaces."""
    parts = (part.strip() for part in typed.split(","))
    return [name for part in parts for name in ([part] if is_own(part) else words(part))]


def module_numbers(typed: str) -> list[int]:
    """Which of them exist is for the game to say."""
    return sorted(set(map(whole_number(1, 99), words(typed))))


def preset_name(typed: str) -> str:
    """By its id or by its name on screen: `first`, `First game` and `first-game` are the same."""
    plain = " ".join(words(typed.replace("-", " ").replace("_", " ")))
    return next((name for name in PRESETS if t(f"medioevo.preset.{name}.name").lower() == plain), plain)


def language_asked_for(argv: Sequence[str]) -> str:
    """Read ahead of the other flags, so that help and complaints are in that language too."""
    found = re.search(rf"--lang[ =]({'|'.join(LANGUAGES)})\b", " ".join(argv).lower())
    return spoken(found[1] if found else SettingsFile().settings.language)


def build_parser() -> argparse.ArgumentParser:
    window = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    window.add_argument("--fullscreen", action="store_true", help=t("cli.fullscreen"))
    window.add_argument("--lang", type=word, choices=LANGUAGES, help=t("cli.lang"))
    parser = _Parser(prog="tavolata", description=t("cli.about"), epilog=t("title.credits"), parents=[window])
    parser.add_argument("--version", action="version", version=f"tavolata {_version()}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, *parents: _Parser) -> _Parser:
        return commands.add_parser(
            name, help=t(f"cli.{name}.about"), description=t(f"cli.{name}.about"), parents=parents
        )

    play = command("play", window)
    play.add_argument("game", type=word, choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    play.add_argument("--bots", type=whole_number(0, 99), metavar="N", help=t("cli.play.bots"))
    play.add_argument("--level", type=word, choices=LEVELS, default="normal", help=t("cli.play.level"))
    play.add_argument("--couch", type=whole_number(1, 99), default=1, metavar="N", help=t("cli.play.couch"))
    play.add_argument("--preset", type=preset_name, choices=PRESETS, help=t("cli.play.preset"))
    play.add_argument("--modules", type=module_numbers, default=[], metavar="1,2", help=t("cli.play.modules"))
    play.add_argument("--difficulty", type=word, choices=DIFFICULTIES, help=t("cli.play.difficulty"))

    learn = command("learn", window)
    learn.add_argument("game", nargs="?", type=word, metavar="GAME", help=t("cli.learn.game"))

    serve = command("serve")
    serve.add_argument("--bind", type=word, metavar="ADDR", help=t("cli.serve.bind"))
    serve.add_argument(
        "--port", type=whole_number(0, 65534), default=DEFAULT_PORT, metavar="N", help=t("cli.serve.port")
    )
    serve.add_argument("--data", type=Path, metavar="DIR", help=t("cli.serve.data"))
    serve.add_argument("--password", default="", metavar="P", help=t("cli.serve.password"))
    serve.add_argument("--no-discovery", action="store_true", help=t("cli.serve.no_discovery"))

    join = command("join", window)
    join.add_argument("address", nargs="?", metavar="HOST[:PORT]", help=t("cli.join.address"))
    join.add_argument("--name", help=t("cli.join.name"))
    join.add_argument("--watch", action="store_true", help=t("cli.join.watch"))
    join.add_argument("--tv", action="store_true", help=t("tv.flag"))

    export = command("export")
    export.add_argument("match", metavar="MATCH", help=t("cli.export.match"))
    export.add_argument("file", type=Path, metavar="FILE", help=t("cli.export.file"))
    export.add_argument("--data", type=Path, metavar="DIR", help=t("cli.serve.data"))
    export.add_argument("--force", action="store_true", help=t("cli.export.force"))
    export.add_argument("--lang", type=word, choices=LANGUAGES, default=argparse.SUPPRESS, help=t("cli.lang"))

    replay = command("replay", window)
    replay.add_argument("file", type=Path, metavar="FILE", help=t("cli.replay.file"))

    odds = command("odds")
    add_battle_flags(odds, required=True)
    odds.add_argument("--json", action="store_true", help=t("cli.json"))

    simulate = command("simulate")
    simulate.add_argument("game", type=word, choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    simulate.add_argument("--bots", type=bot_names, required=True, metavar="A,B,...", help=t("cli.simulate.bots"))
    simulate.add_argument(
        "--games", type=whole_number(1, 10**8), default=100, metavar="N", help=t("cli.simulate.games")
    )
    simulate.add_argument("--seed", type=int, metavar="S", help=t("cli.seed"))
    simulate.add_argument("--modules", type=module_numbers, metavar="1,2", help=t("cli.simulate.modules"))
    simulate.add_argument("--rounds", type=whole_number(1, 999), metavar="N", help=t("cli.simulate.rounds"))
    simulate.add_argument("--difficulty", type=word, choices=DIFFICULTIES, help=t("cli.simulate.difficulty"))
    simulate.add_argument("--balance", action="store_true", help=t("cli.simulate.balance"))
    simulate.add_argument("--json", action="store_true", help=t("cli.json"))

    showcase = command("showcase", window)
    add_battle_flags(showcase, required=False)
    showcase.add_argument("--seed", type=int, metavar="S", help=t("cli.seed"))
    showcase.add_argument("--piece", type=word, metavar="NAME", help=t("cli.showcase.piece"))
    showcase.add_argument("--list", action="store_true", help=t("cli.showcase.list"))
    showcase.add_argument("--export", type=Path, metavar="FILE", help=t("cli.showcase.export"))

    _Parser.flags = {flag for one in commands.choices.values() for flag in one._option_string_actions}
    return parser


def _version() -> str:
    try:
        return version("tavolata")
    except PackageNotFoundError:
        return t("cli.from_checkout")
