"""The `tavolata` command."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from tavolata import TavolataError
from tavolata_client.base import error_log
from tavolata_client.base.translations import explain, set_language, t
from tavolata_client.cli.parser import build_parser, language_asked_for

_MODULES = {None: "window", "play": "window", "join": "window", "party": "window"}
"""Any other command has a module of its own name. They load on demand, so that a server never imports pygame."""


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        set_language(language_asked_for(sys.argv[1:] if argv is None else argv))
        args = build_parser().parse_args(argv)
        importlib.import_module(f"{__name__}.{_MODULES.get(args.command, args.command)}").run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # Whoever was reading has stopped; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except TavolataError as error:
        print(f"tavolata: {explain(error)}", file=sys.stderr)
        return 2 if error.code == "usage" else 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        log = error_log.record(error, "the command")
        print(f"tavolata: {t('mishap.fatal', cause=repr(error))} {error_log.whereabouts(log)}", file=sys.stderr)
        return 1
    return 0
