"""Draws a blind pick: what each button means, and who has chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from pygame import FRect, Vector2

from tavolata_client.base.translations import t
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas, Point, box_at
from tavolata_client.platform.input.labels import Cap
from tavolata_client.table.hot_seat.blind_choice import KEYS, PAD_BUTTONS, BlindChoice, BlindOption, pad_controls
from tavolata_client.ui.focus import Target
from tavolata_client.ui.widgets import DrawBadge, Widgets, draw_dots

PickStatus = Literal["choosing", "next", "chosen"]

_BOARD = FRect(SAFE.left, 728, SAFE.width, SAFE.bottom - 728)
_INSIDE = _BOARD.inflate(-32, -24)
_TILES = FRect(_INSIDE.left, _INSIDE.top + 84, _INSIDE.width, 124)
_SEATS = FRect(_INSIDE.left, _INSIDE.bottom - 68, _INSIDE.width, 68)
_ARMS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
_CAP = 46


def worded(icon: str, label: str, note: str, size: float = 28) -> BlindOption:
    def paint(canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, (0, 0, 0, 110), theme.faded(theme.GOLD, 0.5), 14)
        canvas.icon(icon, (box.left + 38, box.top + 32), 50)
        canvas.text(label, (box.centerx, box.bottom - 34 - size / 2), size, face="bold", width=box.width - 14)
        canvas.text(note, (box.centerx, box.bottom - 19), 24, theme.GOLD, width=box.width - 14)

    return BlindOption(paint)


class Legend:
    def __init__(self, widgets: Widgets, skin: theme.Skin, *, pads: bool, keys: bool) -> None:
        self._widgets, self._canvas, self._skin = widgets, widgets.canvas, skin
        self._pads, self._keys = pads, keys

    def draw_blind_choices(self, blind_choices: Sequence[BlindChoice]) -> None:
        canvas, first = self._canvas, blind_choices[0]
        canvas.panel(_BOARD, theme.faded(self._skin.glass, 1), theme.GOLD, 20, 3)
        left, top = _INSIDE.left + 4, _INSIDE.top
        room = self._draw_controls() - left
        canvas.text(first.prompt, (left, top + 22), 32, theme.GOLD, "midleft", face="bold", width=room)
        canvas.text(first.hint, (left, top + 62), 24, self._skin.soft, "midleft", width=_INSIDE.width)
        options = {slot: option for blind_choice in blind_choices for slot, option in blind_choice.options.items()}
        for slot, box in zip(sorted(options), _row(_TILES, len(options), 340), strict=True):
            options[slot].paint(canvas, box)
            self._draw_caps(PAD_BUTTONS[slot], str(slot + 1), (box.right - 7, box.top + 7 + _CAP / 2))

    def draw_seats(
        self, seats: Sequence[tuple[int, str, PickStatus]], draw_badge: DrawBadge, look: Callable[[int], None]
    ) -> None:
        canvas, widgets = self._canvas, self._widgets
        for (seat, name, standing), box in zip(seats, _row(_SEATS, len(seats), 400), strict=True):
            target = Target(("look", seat), box, partial(look, seat))
            pointed = standing != "chosen" and widgets.focus.add(target) and widgets.device == "mouse"
            color = {"choosing": theme.GOLD, "next": self._skin.soft, "chosen": theme.GREEN}[standing]
            canvas.panel(box, self._skin.raised if standing == "choosing" else None, color, 14, 4 if pointed else 2)
            roomy = box.width > 260
            if roomy:
                draw_badge(canvas, seat, (box.left + 36, box.centery), 48, 1)
            left = box.left + (70 if roomy else 12)
            width = box.right - left - (56 if roomy else 8)
            canvas.text(name, (left, box.centery - 14), 26, anchor="midleft", face="bold", width=width)
            words = t("sharing.look" if pointed else f"sharing.{standing}")
            canvas.text(words, (left, box.centery + 16), 24, color, "midleft", width=width)
            if roomy and standing == "chosen":
                canvas.icon("check", (box.right - 32, box.centery), 36, color)
            elif roomy and standing == "choosing":
                draw_dots(canvas, (box.right - 34, box.centery), widgets.time, color)

    def _draw_controls(self) -> float:
        """From the right. Returns where the room for the prompt ends."""
        right, y = _INSIDE.right, _INSIDE.top + 22
        labels = self._widgets.labels
        controls = [(f"sharing.{name}", button, KEYS[name]) for name, button in pad_controls(labels.buttons).items()]
        # B starts the pick again here, so a pad has to be told its way out.
        for words, button, key in [("menu.name", "start", "escape"), *controls]:
            right = self._canvas.text(t(words), (right, y), 24, anchor="midright").left - 8
            right = self._draw_caps(button, labels.named(key, "keys").words, (right, y)) - 18
        return right

    def _draw_caps(self, button: str, key: str, right: Point) -> float:
        canvas, (x, y) = self._canvas, right
        if self._keys:
            size = 30 if key.isdigit() else 20
            cap = FRect(0, 0, max(38, canvas.text_width(key, size, "bold") + 14), 38).move_to(midright=(x, y))
            canvas.panel(cap, theme.SOFT, theme.INK, 7)
            canvas.text(key, cap.center, size, theme.INK, face="bold")
            x = cap.left - 4
        if self._pads:
            name = self._widgets.labels.named(button, "buttons")
            width = canvas.text_width(name.words, 28, "bold") + 20 if button == "start" else 0
            box = FRect(0, 0, max(_CAP, width), _CAP).move_to(midright=(x, y))
            _draw_pad_button(canvas, button, name, box)
            x = box.left - 4
        return x


def _draw_pad_button(canvas: Canvas, button: str, cap: Cap, box: FRect) -> None:
    if button not in _ARMS:
        canvas.panel(box, theme.TEXT, theme.INK, _CAP / 2 if len(button) == 1 else 10)
        if cap.icon:
            canvas.icon(cap.icon, box.center, 30, theme.INK)
        else:
            canvas.text(cap.words, box.center, 28, theme.INK, face="bold", width=box.width - 6)
        return
    canvas.panel(box, theme.INK, theme.SOFT, 10, 1)
    for arm, way in _ARMS.items():
        x, y = box.center + Vector2(way) * 13
        size = 16 if arm == button else 10
        canvas.panel(box_at((x, y), size, size), theme.GOLD if arm == button else (96, 98, 140), None, 3)


def _row(room: FRect, count: int, widest: float) -> list[FRect]:
    pitch = min(widest, (room.width + 10) / count)
    left = room.centerx - (pitch * count - 10) / 2
    return [FRect(left + pitch * index, room.top, pitch - 10, room.height) for index in range(count)]
