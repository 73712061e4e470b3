"""Reads the source for what it asks of the message catalogue."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
_ERRORS = {"TavolataError", "IllegalAnswer", "BadOptions", "BadSave", "BadMessage", "UnknownReply", "NotSaved"}
_ERRORS |= {"Refused", "Refusal", "require"}
_HOLE = r"([\w.+-]*)"


class Use(NamedTuple):
    """A key or a refusal's code, with the values that come with it; None if the source does not tell."""

    name: str
    values: frozenset[str] | None
    where: str


def fields(message: str) -> set[str]:
    return {re.split(r"[.\[]", name)[0] for _, name, _, _ in Formatter().parse(message) if name}


def stem(key: str) -> str:
    """Without the plural's form."""
    return key.removesuffix(".one").removesuffix(".other")


@cache
def nodes(package: str) -> list[tuple[str, ast.AST]]:
    kinds = ast.Call, ast.Constant, ast.JoinedStr, ast.Name, ast.ClassDef, ast.keyword
    return [
        (path.name, node)
        for path in sorted((ROOT / package).rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, kinds)
    ]


def calls(package: str, names: set[str]) -> Iterator[tuple[str, ast.Call]]:
    for file, node in nodes(package):
        if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) in names:
            yield f"{file}:{node.lineno}", node


def choices(node: ast.expr) -> list[ast.expr]:
    """What an expression such as `a if b else c` may come to."""
    if isinstance(node, ast.IfExp):
        return choices(node.body) + choices(node.orelse)
    return [each for value in node.values for each in choices(value)] if isinstance(node, ast.BoolOp) else [node]


def literals(node: ast.expr) -> list[str]:
    return [each.value for each in choices(node) if isinstance(each, ast.Constant) and isinstance(each.value, str)]


def named_keys() -> list[Use]:
    return [Use(key, _values(call), where) for where, call in calls("client", {"t"}) for key in literals(call.args[0])]


def computed_keys() -> list[Use]:
    """Each as a regular expression."""
    return [
        Use(_pattern(key), _values(call), where)
        for where, call in calls("client", {"t"})
        for key in choices(call.args[0])
        if isinstance(key, ast.JoinedStr)
    ]


def refusals(package: str) -> list[Use]:
    """All but those that the client words from the catalogue as it raises them."""
    found = []
    for where, call in calls(package, _ERRORS):
        codes = next((codes for argument in call.args[:2] if (codes := literals(argument))), [])
        worded = package == "client" and not any(_is_english(argument) for argument in call.args[1:])
        found += [Use(code, _values(call), where) for code in codes if re.fullmatch(r"[a-z_]+", code) and not worded]
    return found


def unused(keys: set[str]) -> set[str]:
    """Those that the source neither names nor could put together from the words that it has."""
    known = _vocabulary()
    patterns = {_pattern(node) for _, node in nodes("client") if isinstance(node, ast.JoinedStr)}
    builders = [re.compile(each) for each in patterns if re.search(r"[a-z]", each.replace(_HOLE, ""))]

    def is_known(hole: str) -> bool:
        return hole in known or all(part in known or set(part.split("_")) <= known for part in hole.split("."))

    def is_built(key: str) -> bool:
        matches = filter(None, (builder.fullmatch(key) for builder in builders))
        return any(all(map(is_known, match.groups())) for match in matches)

    return {key for key in map(stem, keys) if key not in known and not is_built(key)}


@cache
def _vocabulary() -> set[str]:
    words = set(map(str, range(100)))
    for package in ("shared", "server", "client"):
        for _, node in nodes(package):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                words.update((node.value, node.value.strip("_")))
            elif isinstance(node, ast.Name):
                words.add(node.id.lower())
            elif isinstance(node, ast.keyword) and node.arg:
                words.add(node.arg)
            elif isinstance(node, ast.ClassDef):
                words.add(re.sub(r"(?<=.)(?=[A-Z])", "_", node.name).lower())
        for path in (ROOT / package).rglob("*.*"):
            if path.suffix in (".toml", ".json", ".csv") and "locale" not in path.parts:
                words.update(re.findall(r"[\w+-]+", path.read_text(encoding="utf-8")))
    return words


def _is_english(node: ast.expr) -> bool:
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return any(re.search(r"[a-z]{2} [a-z]", words) for part in parts for words in literals(part))


def _pattern(node: ast.JoinedStr) -> str:
    return "".join(re.escape(str(part.value)) if isinstance(part, ast.Constant) else _HOLE for part in node.values)


def _values(call: ast.Call) -> frozenset[str] | None:
    names = [keyword.arg for keyword in call.keywords]
    return (
        None
        if None in names or any(isinstance(each, ast.Dict) for each in call.args)
        else frozenset(filter(None, names))
    )
