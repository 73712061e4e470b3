"""Reads settings as people type them: TOML, and the slips whose meaning is plain."""

import codecs
import difflib
import re
import tomllib
from typing import Any

import msgspec
from msgspec import Struct, inspect

from tavolata_client.input.bindings import LAYOUTS
from tavolata_client.locale import t
from tavolata_client.settings.reading_bindings import LONGEST_SHOWN, plain_key, read_bindings

_LINE = re.compile(r"([\w\s-]+)[=:](.*)")
_QUOTES = "\"'“”‘’«»"
_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "1", "vero", "sì", "si"), True),
    **dict.fromkeys(("false", "no", "off", "0", "falso"), False),
}
_CHOICES = {"english": "en", "inglese": "en", "italian": "it", "italiano": "it", "sistema": "system"}


class Reading(Struct):
    values: dict[str, Any] = {}
    unknown: dict[str, Any] = {}
    """Perhaps from a later version."""
    faults: list[str] = []
    spellings: dict[str, str] = {}
    """How each key was typed."""
    toml: str = ""
    """The text, if all of it is TOML."""


def read_settings(data: bytes, kind: type[Struct]) -> Reading:
    """Raises UnicodeError if it is not text."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    reading = Reading()
    fields = {field.name: field.type for field in msgspec.structs.fields(kind)}
    text = data.decode("utf-16" if utf16 else "utf-8-sig").replace("\r\n", "\n")
    if (whole := _toml(text)) is not None:
        reading.toml = text
    for typed, value in _loose_entries(text, reading.faults) if whole is None else whole.items():
        key = plain_key(typed)
        reading.spellings[key] = typed
        if key in reading.values:
            reading.faults.append(t("limits.settings.twice", key=key))
        elif key in LAYOUTS and isinstance(value, dict):
            reading.values[key] = read_bindings(key, value, reading.faults)
        elif key in LAYOUTS:
            reading.faults.append(t("controls.fault.table", key=key))
        elif key in fields:
            info = inspect.type_info(fields[key])
            try:
                reading.values[key] = msgspec.convert(_as_meant(value, info), fields[key], strict=False)
            except msgspec.ValidationError:
                shown = f"“{str(value)[:LONGEST_SHOWN]}”"
                reading.faults.append(t("limits.settings.value", key=key, wanted=_wanted(info), value=shown))
        elif meant := difflib.get_close_matches(key, fields, 1, 0.8):
            reading.faults.append(t("limits.settings.misspelt", key=typed, meant=meant[0]))
        elif isinstance(value, dict) and value.keys() & fields.keys():
            reading.faults.append(t("limits.settings.heading", key=typed[:LONGEST_SHOWN]))
        else:
            reading.unknown[typed] = value
    return reading


def _loose_entries(text: str, faults: list[str]) -> list[tuple[str, Any]]:
    """Each line is read alone, so that one slip does not cost the rest."""
    entries: list[tuple[str, Any]] = []
    bindings: dict[str, Any] | None = None
    for number, line in enumerate(text.splitlines(), 1):
        if (alone := _line(line)) is None:
            faults.append(t("limits.settings.line", number=number))
            continue
        for key, value in alone.items():
            if value == {}:
                bindings = value if plain_key(key) in LAYOUTS else None
            if bindings is None or bindings is value:
                entries.append((key, value))
            elif key in bindings:
                faults.append(t("limits.settings.twice", key=key))
            else:
                bindings[key] = value
    return entries


def _line(line: str) -> dict[str, Any] | None:
    if (strict := _toml(line.strip())) is not None:
        return strict
    loose = _LINE.fullmatch(line.partition(" #")[0])
    return {loose[1].strip(): loose[2].strip().strip(_QUOTES)} if loose and loose[2].strip() else None


def _toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _as_meant(value: Any, info: inspect.Type) -> Any:
    word = str(value).strip().lower()
    match info:
        case inspect.BoolType():
            return _FLAGS.get(word, value)
        case inspect.LiteralType():
            return next((choice for choice in info.values if str(choice).lower() == _CHOICES.get(word, word)), value)
        case inspect.IntType() if isinstance(value, str):
            return word.removesuffix("%").strip()
        case inspect.FloatType() if isinstance(value, str):
            return word.removesuffix("x").strip().replace(",", ".")
        case inspect.StrType() if type(value) in (int, str):
            return str(value).strip()
    return value


def _wanted(info: inspect.Type) -> str:
    match info:
        case inspect.BoolType():
            return t("limits.settings.flag")
        case inspect.LiteralType():
            return t("limits.settings.choice", choices=", ".join(map(str, info.values)))
        case inspect.IntType() if info.le is not None:
            return t("limits.settings.whole_range", least=info.ge, most=info.le)
        case inspect.FloatType() if info.le is not None:
            return t("limits.settings.range", least=info.ge, most=info.le)
        case inspect.IntType() | inspect.FloatType():
            return t("limits.settings.whole")
        case inspect.ListType():
            return t("controls.fault.list")
        case inspect.StrType() if info.max_length:
            return t("limits.settings.short_text", most=info.max_length)
    return t("limits.settings.text")
