"""What keys and buttons are called on screen: after the bindings, the device last used and the make of the pad."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tavolata_client.base.settings.bindings import DIRECTIONS, PANS, Bindings, Kind
from tavolata_client.base.translations import has, t

PadFamily = Literal["xbox", "playstation", "nintendo"]

_PRINTED: dict[PadFamily, dict[str, str]] = {
    "xbox": {"view": "View", "start": "Start"},
    "playstation": {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "view": "Share", "start": "Options"},
    # SDL reports a Nintendo pad's A, B, X and Y by the letters printed on them.
    "nintendo": {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR", "view": "−", "start": "+"},
}
_SHAPES = {"a": "cross", "b": "circle", "x": "square", "y": "triangle"}
_AS_IN_LATIN = "αβεζηικμνοτυχ"
"""These Greek letters share the key of a Latin one with the same capital."""
_LAST_DRAWN = "ԯ"
"""Our own font ends with Cyrillic, and a hint must not depend on the system's."""


class Cap(NamedTuple):
    words: str
    icon: str | None = None
    """Drawn in place of the words."""


@dataclass(frozen=True)
class Labels:
    keys: Bindings
    buttons: Bindings
    kind: Kind
    """The kind is that of the device last used."""
    family: PadFamily
    second_letters: Mapping[str, str]
    """By Latin letter, the letter of another alphabet that shares its key."""

    def cap(self, control: str, kind: Kind | None = None) -> Cap:
        kind = kind or self.kind
        if inputs := self._bindings(kind).inputs(control):
            return self.named(inputs[0], kind)
        if (kind, control) == ("keys", "previous") and self.keys.inputs("next"):
            return Cap(t("controls.shifted", key=self.key("next")))
        return Cap("—")

    def of(self, control: str) -> str:
        return self.cap(control).words

    def key(self, control: str) -> str:
        return self.cap(control, "keys").words

    def button(self, control: str) -> str:
        return self.cap(control, "buttons").words

    def named(self, name: str, kind: Kind) -> Cap:
        """A key or a button itself, whatever it is bound to."""
        if kind == "buttons" and self.family == "playstation" and name in _SHAPES:
            return Cap(t(f"controls.shape.{_SHAPES[name]}"), f"pad-{_SHAPES[name]}")
        if kind == "buttons" and name in _PRINTED[self.family]:
            return Cap(_PRINTED[self.family][name])
        if name.startswith("keypad "):
            return Cap(t("controls.keypad", sign=name[-1]))
        message = f"controls.{kind}.{name.replace(' ', '_')}"
        if has(message):
            return Cap(t(message))
        second = self.second_letters.get(name, "") if kind == "keys" else ""
        if second not in _AS_IN_LATIN and second <= _LAST_DRAWN:
            return Cap(f"{_capital(name)}/{_capital(second)}")
        return Cap(_capital(name).replace("-", "−"))

    def for_the_map(self) -> dict[str, str]:
        """The values of a sentence on how to get about the map."""
        ways = {"move": self._four_ways(DIRECTIONS), "pan": self._four_ways(PANS)}
        return ways | {zoom: self.of(zoom) for zoom in ("zoom_in", "zoom_out")}

    def _four_ways(self, controls: tuple[str, ...]) -> str:
        bindings = self._bindings(self.kind)
        sticks = {"left_stick": "left stick ", "right_stick": "right stick ", "dpad": ""}
        for whole, prefix in (sticks if self.kind == "buttons" else {"arrows": ""}).items():
            if all(prefix + way in bindings.inputs(control) for way, control in zip(DIRECTIONS, controls, strict=True)):
                return t(f"controls.whole.{whole}")
        up, down, left, right = map(self.of, controls)
        return f"{up} {left} {down} {right}"

    def _bindings(self, kind: Kind) -> Bindings:
        return self.keys if kind == "keys" else self.buttons


def _capital(name: str) -> str:
    """Some letters, such as ß and ς, have no capital of their own, and their keys show them small."""
    return name.upper() if name.upper().lower() == name else name
