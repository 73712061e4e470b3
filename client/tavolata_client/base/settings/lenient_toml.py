"""Reads a file that is not quite TOML line by line, and mends it into one that is."""

import re
import tomllib
from typing import Any

import tomlkit

from tavolata_client.base.settings.bindings import LAYOUTS
from tavolata_client.base.settings.reading_bindings import plain_key
from tavolata_client.base.translations import t

_LINE = re.compile(r"([\w\s-]+)[=:](.*?)( +#.*|\t+#.*)?")
_QUOTES = "\"'“”‘’«»"
_NOT_IN_A_COMMENT = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")


def strict_toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def read_lines(text: str, faults: list[str]) -> tuple[list[tuple[str, Any]], str]:
    """The entries, and TOML that says the same with every comment kept. One slip does not cost the other lines."""
    entries: list[tuple[str, Any]] = []
    bindings: dict[str, Any] | None = None
    top: list[str] = []
    tables: list[str] = []
    for number, typed in enumerate(text.splitlines(), 1):
        line = _mended(typed)
        if (alone := strict_toml(line)) is None:
            faults.append(t("limits.settings.line", number=number))
            continue
        for key, value in alone.items():
            if value == {}:
                bindings = value if plain_key(key) in LAYOUTS else None
            if bindings is value:
                line = line if _is_heading(line) else f"[{tomlkit.key(key).as_string()}]  # {line}"
            elif _is_heading(line) or (bindings is None and key in dict(entries)):
                # TOML would put what follows under this heading, or refuse the key that comes twice.
                line = f"# {line}"
            if bindings is None or bindings is value:
                entries.append((key, value))
            elif key in bindings:
                faults.append(t("limits.settings.twice", key=key))
            else:
                bindings[key] = value
        (top if bindings is None else tables).append(line)
    return entries, "".join(f"{line}\n" for line in top + tables)


def _mended(line: str) -> str:
    """The line as TOML, if its meaning is plain."""
    for same in (line, line.strip()):
        if strict_toml(same) is not None:
            return same
    loose = _LINE.fullmatch(line)
    if not (loose and loose[2].strip()):
        return line
    entry = tomlkit.dumps({loose[1].strip(): loose[2].strip().strip(_QUOTES)})
    return entry.rstrip("\n") + _NOT_IN_A_COMMENT.sub("", loose[3] or "")


def _is_heading(line: str) -> bool:
    return line.lstrip().startswith("[")
