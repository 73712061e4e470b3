"""Reads the tables `[keys]` and `[buttons]` of the settings."""

import difflib
import re
import unicodedata
from typing import Any

from tavolata_client.base.settings.bindings import CONTROLS, LAYOUTS, SLOTS, Bindings, Changes, Kind
from tavolata_client.base.translations import t

_ALSO_CALLED = {
    "keys": {"return": "enter", "esc": "escape", "del": "delete", "pgup": "page up", "pgdn": "page down"},
    "buttons": {
        "cross": "a",
        "circle": "b",
        "square": "x",
        "triangle": "y",
        "options": "start",
        "share": "view",
        "l1": "lb",
        "r1": "rb",
        "l2": "lt",
        "r2": "rt",
        "zl": "lt",
        "zr": "rt",
        "select": "view",
    },
}
LONGEST_SHOWN = 30
"""A fault quotes at most this much of what was typed."""


def plain_key(typed: str) -> str:
    return re.sub(r"[\s-]+", "_", typed.strip().lower())


def read_bindings(kind: Kind, table: dict[str, Any], faults: list[str]) -> Changes:
    """A bad entry is named in `faults`, and its control keeps the default."""
    changes: Changes = {}
    for typed, value in table.items():
        control, entry = plain_key(typed), f"{kind}.{typed[:LONGEST_SHOWN]}"
        if control in changes:
            faults.append(t("limits.settings.twice", key=entry))
        elif control in CONTROLS:
            names = _names(kind, control, value)
            if fault := _fault(kind, names, changes):
                faults.append(f"{entry}: {fault}")
            else:
                changes[control] = names
        elif meant := difflib.get_close_matches(control, CONTROLS, 1, 0.8):
            faults.append(t("limits.settings.misspelt", key=entry, meant=meant[0]))
        else:
            faults.append(t("controls.fault.control", key=entry))
    if stranded := Bindings(kind, changes).stranded():
        faults.append(t("controls.fault.stranded", key=f"{kind}.{stranded[0]}", kind=kind))
        return {}
    return changes


def _names(kind: Kind, control: str, value: Any) -> list[str]:
    """Without repeats, nor the input that the control has in any case."""
    given = value if isinstance(value, list) else [value]
    typed = (unicodedata.normalize("NFC", str(name)).strip().lower() for name in given)
    spaced = (re.sub(r"(?<=[a-z])[\s_-]+(?=\w)", " ", name) for name in typed)
    names = dict.fromkeys(_ALSO_CALLED[kind].get(name, name) for name in spaced if name)
    return [name for name in names if name != LAYOUTS[kind].fixed.get(control)]


def _fault(kind: Kind, names: list[str], earlier: Changes) -> str | None:
    layout = LAYOUTS[kind]
    for name in names:
        if name in layout.fixed.values():
            return t("controls.fault.fixed", name=name)
        if not layout.knows(name):
            return t(f"controls.fault.{kind}", name=name[:LONGEST_SHOWN])
        if holder := next((control for control, theirs in earlier.items() if name in theirs), None):
            return t("controls.fault.taken", name=name, other=holder)
    return t("controls.fault.many", most=SLOTS) if len(names) > SLOTS else None
