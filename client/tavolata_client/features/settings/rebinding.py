"""Waits for the key or button that is to work a control."""

from typing import NamedTuple

from tavolata_client.base.settings.bindings import Bindings, Kind, Needed
from tavolata_client.base.translations import t
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import STAGE, Canvas, box_at
from tavolata_client.platform.input.commands import KEYBOARD, Press
from tavolata_client.ui.motion import pulse
from tavolata_client.ui.screen import Screen
from tavolata_client.ui.widgets import Widgets
from tavolata_client.ui.window import Window

_BOX = box_at(STAGE.center, 1000, 560)


class Slot(NamedTuple):
    kind: Kind
    control: str
    number: int

    def bindings(self, window: Window) -> Bindings:
        return window.devices.keys if self.kind == "keys" else window.devices.buttons

    def is_filled(self, window: Window) -> bool:
        return self.number < len(self.bindings(window).bound(self.control))


def clear(window: Window, slot: Slot) -> None:
    try:
        slot.bindings(window).clear(slot.control, slot.number)
    except Needed as needed:
        window.refuse(_why(needed))
    else:
        window.save_settings()


def _why(needed: Needed) -> str:
    return t("controls.needed", control=t(f"controls.name.{needed.control}"))


class Rebinding(Screen):
    overlay = True

    def __init__(self, window: Window, slot: Slot) -> None:
        super().__init__(window)
        self._slot = slot
        self._objection = ""
        window.devices.rebinding = lambda: window.screens.top is self

    def take(self, press: Press) -> bool:
        devices = self.window.devices
        bindings = devices.keys if press.source == KEYBOARD else devices.buttons
        mine = bindings.kind == self._slot.kind
        if press.button in bindings.layout.fixed.values() or (not mine and press.button in bindings.inputs("back")):
            self.window.audio.play("back")
            self.back()
        elif mine and not bindings.layout.knows(press.button):
            self._object(t("controls.unusable"))
        elif mine:
            self._bind(bindings, press.button)
        return True

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        slot, x = self._slot, _BOX.centerx
        canvas.dim(0.6)
        canvas.panel(_BOX, theme.faded(theme.SOLID, 1), theme.GOLD, 28, 3)
        canvas.text(t(f"controls.name.{slot.control}"), (x, _BOX.top + 66), 52, face="galaxy", width=_BOX.width - 80)
        badge = box_at((x, _BOX.top + 190), 130, 130)
        canvas.glow(badge, theme.CYAN, 65, 26, 0.35 + 0.5 * pulse(self.time))
        canvas.panel(badge, theme.INK, theme.CYAN, 65, 3)
        canvas.icon("keyboard" if slot.kind == "keys" else "gamepad", badge.center, 84)
        canvas.text(t(f"controls.ask.{slot.kind}"), (x, _BOX.top + 312), 36, theme.GOLD, face="bold")
        labels = widgets.labels
        ways_out = {"key": labels.named("escape", "keys").words, "button": labels.named("start", "buttons").words}
        line, color = (
            (self._objection, theme.RED) if self._objection else (t("controls.cancel", **ways_out), theme.SOFT)
        )
        canvas.paragraph(line, (x, _BOX.top + 352), _BOX.width - 80, 26, color, "midtop")
        # Every key and button is taken at its word here, so these two are for the mouse.
        row, filled = _BOX.bottom - 72, slot.is_filled(self.window)
        widgets.button("cancel", box_at((x + 170 * filled, row), 320, 70), t("common.cancel"), self.back)
        if filled:
            widgets.button("clear", box_at((x - 170, row), 320, 70), t("controls.clear"), self._clear)

    def _clear(self) -> None:
        self.back()
        clear(self.window, self._slot)

    def _object(self, objection: str) -> None:
        self.window.audio.play("refuse")
        self._objection = objection

    def _bind(self, bindings: Bindings, name: str) -> None:
        window, slot = self.window, self._slot
        given_up = bindings.bound(slot.control)[slot.number :]
        try:
            holder = bindings.bind(slot.control, slot.number, name)
        except Needed as needed:
            self._object(_why(needed))
            return
        if holder:
            cap = window.devices.labels.named(given_up[0] if given_up else name, slot.kind)
            message = "controls.swapped" if given_up else "controls.taken"
            window.toast.show(t(message, control=t(f"controls.name.{holder}"), name=cap.words), trouble=False)
        window.audio.play("confirm")
        window.save_settings()
        self.back()
