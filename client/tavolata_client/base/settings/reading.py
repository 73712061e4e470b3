"""Reads settings as people type them: TOML, and the slips whose meaning is plain."""

import difflib
import unicodedata
from typing import Any

import msgspec
import webencodings
from msgspec import Struct, inspect

from tavolata.protocol.names import fits
from tavolata_client.base.settings.bindings import LAYOUTS
from tavolata_client.base.settings.lenient_toml import read_lines, strict_toml
from tavolata_client.base.settings.reading_bindings import LONGEST_SHOWN, plain_key, read_bindings
from tavolata_client.base.translations import t

_FLAGS = {
    **dict.fromkeys(("true", "yes", "on", "1", "vero", "sì", "si"), True),
    **dict.fromkeys(("false", "no", "off", "0", "falso"), False),
}
_CHOICES = {"english": "en", "inglese": "en", "italian": "it", "italiano": "it", "sistema": "system"}


class ParsedSettings(Struct):
    values: dict[str, Any] = {}
    faults: list[str] = []
    spellings: dict[str, str] = {}
    """How each key was typed."""
    toml: str = ""
    """The text, with every line that was not TOML mended."""
    mended: bool = False


def read_settings(data: bytes, kind: type[Struct]) -> ParsedSettings:
    """Raises UnicodeError if it is not text. An unknown key is passed over, since a later version may have set it."""
    text, _ = webencodings.decode(data, "utf-8", errors="strict")
    reading = ParsedSettings(toml=text.replace("\r\n", "\n"))
    fields = {field.name: field.type for field in msgspec.structs.fields(kind)}
    if (whole := strict_toml(reading.toml)) is not None:
        entries = list(whole.items())
    else:
        entries, reading.toml = read_lines(text, reading.faults)
        reading.mended = True
    for typed, value in entries:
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
                reading.values[key] = _converted(_as_meant(value, info), info, fields[key])
            except msgspec.ValidationError:
                shown = f"“{str(value)[:LONGEST_SHOWN]}”"
                reading.faults.append(t("limits.settings.value", key=key, wanted=_wanted(info), value=shown))
        elif meant := difflib.get_close_matches(key, fields, 1, 0.8):
            reading.faults.append(t("limits.settings.misspelt", key=typed, meant=meant[0]))
        elif isinstance(value, dict) and value.keys() & fields.keys():
            reading.faults.append(t("limits.settings.heading", key=typed[:LONGEST_SHOWN]))
    return reading


def _converted(value: Any, info: inspect.Type, kind: Any) -> Any:
    """A text's limit is in letters, as it is on screen, where msgspec would count each separate accent."""
    if (
        isinstance(info, inspect.StrType)
        and isinstance(value, str)
        and info.max_length
        and fits(value, info.max_length)
    ):
        return value
    return msgspec.convert(value, kind, strict=False)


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
            return unicodedata.normalize("NFC", str(value).strip())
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
