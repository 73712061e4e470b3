"""A user's own bot, named as `path/to/file.py:Class` or `module:Class`. It runs their code, so no server loads one."""

import importlib
import inspect
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from tavolata.core.errors import BadOptions, TavolataError
from tavolata.core.game import Bot
from tavolata.core.types import Answer
from tavolata.files import typed_path


def is_own(name: str) -> bool:
    return ":" in name or name.endswith(".py")


class OwnBot:
    """Whatever goes wrong in the user's code is told in one line."""

    def __init__(self, name: str, rng: random.Random) -> None:
        self._name = name
        made_by = _class_named(name)
        with _blaming(name):
            self._bot: Bot = made_by(rng) if inspect.signature(made_by).parameters else made_by()

    def choose(self, view: Any, decision: Any) -> Answer:
        with _blaming(self._name):
            return self._bot.choose(view, decision)


def _class_named(name: str) -> Any:
    source, _, class_name = name.rpartition(":")
    if not (source and class_name.isidentifier()):
        reason = f"{name!r} names no class. Write path/to/file.py:Class or module:Class."
        raise BadOptions("bot_needs_class", reason, typed=name)
    module = _run_file(typed_path(source).resolve(), name) if source.endswith(".py") else _import(source, name)
    found = getattr(module, class_name, None)
    if not (inspect.isclass(found) and hasattr(found, "choose")):
        reason = f"{source} has no class {class_name} with a choose(view, decision) method."
        raise BadOptions("no_bot_class", reason, source=source, name=class_name)
    return found


@cache
def _run_file(path: Path, name: str) -> ModuleType:
    spec = spec_from_file_location(f"own_bot_{len(sys.modules)}", path)
    if not (path.is_file() and spec and spec.loader):
        raise BadOptions("no_bot_file", f"There is no file {path} to load a bot from.", path=str(path))
    _look_also_in(path.parent)
    module = sys.modules[spec.name] = module_from_spec(spec)
    with _blaming(name):
        spec.loader.exec_module(module)
    return module


def _import(source: str, name: str) -> ModuleType:
    _look_also_in(Path.cwd())
    with _blaming(name):
        try:
            if all(part.isidentifier() for part in source.split(".")):
                return importlib.import_module(source)
        except ModuleNotFoundError as error:
            if not f"{source}.".startswith(f"{error.name}."):
                raise
    raise BadOptions("no_bot_module", f"There is no module {source} to load a bot from.", module=source)


def _look_also_in(folder: Path) -> None:
    """So that a bot finds its neighbours, as a script would. Last, so that none of them hides a library."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        cause, where = f"{type(error).__name__}: {error}", _line_at_fault(error)
        reason = f"The bot {name} crashed at {where}: {cause}"
        raise TavolataError("bot_crashed", reason, bot=name, where=where, cause=cause) from error


def _line_at_fault(error: BaseException) -> str:
    """The innermost line in the first file of the user's that was entered."""
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}"
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename != __file__ and "importlib" not in frame.filename]
    lines = [f"{frame.filename}:{frame.lineno}" for frame in theirs if frame.filename == theirs[0].filename]
    return lines[-1] if lines else "its call"
