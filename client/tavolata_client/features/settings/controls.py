"""The page of keys and buttons: a row for each control, and a box for each of its inputs."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from tavolata_client.base.settings.bindings import GROUPS, SLOTS, Bindings
from tavolata_client.base.translations import t
from tavolata_client.features.settings.layout import BODY, FOOT
from tavolata_client.features.settings.rebinding import Rebinding, Slot
from tavolata_client.platform import theme
from tavolata_client.platform.input.commands import Command
from tavolata_client.ui.dialog import Choice, ask_first
from tavolata_client.ui.rows import across, down
from tavolata_client.ui.widgets import Widgets, draw_cap
from tavolata_client.ui.window import Window

_ICONS = {"menus": "settings", "table": "dice", "map": "globe"}
_HEADING = 48
_GROUPS = FRect(BODY.left, BODY.top + _HEADING, 250, 3 * 96)
_ROWS = FRect(_GROUPS.right + 36, _GROUPS.top, BODY.right - _GROUPS.right - 36, BODY.height - _HEADING)
_NAMES = 330
_DEVICES = across(FRect(_ROWS.left + _NAMES, BODY.top, _ROWS.width - _NAMES, _HEADING - 8), 2, 36)


class Controls:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._both = window.devices.keys, window.devices.buttons
        self._group = next(iter(GROUPS))

    def draw(self, widgets: Widgets) -> None:
        canvas = widgets.canvas
        for group, box in zip(GROUPS, down(_GROUPS, len(GROUPS)), strict=True):
            name, show = t(f"controls.group.{group}"), partial(setattr, self, "_group", group)
            widgets.button(("group", group), box, name, show, primary=group == self._group, icon=_ICONS[group])
        for bindings, column, icon in zip(self._both, _DEVICES, ("keyboard", "gamepad"), strict=True):
            at = column.centerx + 26, column.centery
            name_box = canvas.text(t(f"controls.column.{bindings.kind}"), at, 28, theme.SOFT, face="bold")
            canvas.icon(icon, (name_box.left - 32, column.centery), 40, theme.SOFT)
        controls = GROUPS[self._group]
        for control, row in zip(controls, down(_ROWS, len(controls), 8), strict=True):
            at = row.left, row.centery
            canvas.text(t(f"controls.name.{control}"), at, 28, anchor="midleft", face="bold", width=_NAMES - 20)
            for bindings, column in zip(self._both, _DEVICES, strict=True):
                self._draw_slots(widgets, bindings, control, FRect(column.left, row.top, column.width, row.height))
        self._draw_foot(widgets)

    def filled(self, target: Hashable) -> Slot | None:
        """The target, if it is a box that can be cleared."""
        return target if isinstance(target, Slot) and target.is_filled(self._window) else None

    def _draw_slots(self, widgets: Widgets, bindings: Bindings, control: str, room: FRect) -> None:
        canvas, labels, kind = widgets.canvas, widgets.labels, bindings.kind
        bound, fixed = bindings.bound(control), bindings.layout.fixed.get(control)
        for index, box in enumerate(across(room, SLOTS, 8)):
            slot, locked = Slot(kind, control, index), fixed and index == SLOTS - 1 and index >= len(bound)
            name = fixed if locked else next(iter(bound[index:]), None)
            cap = labels.named(name, kind) if name else None
            refusal = t("controls.fixed", name=cap.words) if cap and locked else None
            widgets.button(slot, box, "", partial(self._ask, slot), refusal=refusal)
            if cap:
                draw_cap(canvas, cap, box.center, "center", 24, theme.SOFT if locked else theme.TEXT)
            elif (kind, control, index) == ("keys", "previous", 0) and bindings.inputs("next"):
                canvas.text(labels.key(control), box.center, 24, theme.SOFT, face="bold", width=box.width - 16)
            else:
                canvas.icon("plus", box.center, 22, theme.SOFT, 0.6)
            if locked:
                canvas.icon("lock", (box.right - 26, box.centery), 28, theme.SOFT)

    def _draw_foot(self, widgets: Widgets) -> None:
        refusal = None if any(bindings.changed for bindings in self._both) else t("controls.unchanged")
        reset = FRect(FOOT.left, FOOT.top, 360, FOOT.height)
        widgets.button("reset", reset, t("controls.reset"), self._ask_to_reset, refusal=refusal, icon="step-back")
        if self.filled(widgets.focus.id) and widgets.device != "mouse":
            cap = widgets.key_cap(Command.LOG, (reset.right + 40, reset.centery))
            widgets.canvas.text(t("controls.clear"), (cap.right + 12, cap.centery), 26, theme.SOFT, "midleft")

    def _ask(self, slot: Slot) -> None:
        if slot.kind == "buttons" and not self._window.devices.pads.plugged:
            self._window.refuse(t("controls.no_pad"))
        else:
            self._window.screens.push(Rebinding(self._window, slot))

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            for bindings in self._both:
                bindings.reset()
            self._window.save_settings()

        confirm = Choice("reset", t("controls.reset"), reset)
        ask_first(self._window, t("controls.reset_question"), t("controls.reset_text"), confirm)
