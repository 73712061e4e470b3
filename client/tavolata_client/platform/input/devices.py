"""Turns pygame's events into Inputs. A new device is one more case here and its labels for the hints."""

from collections.abc import Callable, Iterator

import pygame

from tavolata_client.base.settings import Settings
from tavolata_client.base.settings.bindings import Bindings
from tavolata_client.platform.input.commands import (
    KEYBOARD,
    Click,
    Command,
    Device,
    Hover,
    Input,
    Press,
    Release,
    Scroll,
    Source,
    Steering,
    Typed,
)
from tavolata_client.platform.input.gamepads import Gamepads
from tavolata_client.platform.input.keyboard import Keyboard
from tavolata_client.platform.input.labels import Labels
from tavolata_client.platform.input.pad import Pad

WindowPoint = tuple[float, float]

_LINES_A_STEP = 3
_STEERING = (("pan_left", "pan_right"), ("pan_up", "pan_down"), ("zoom_out", "zoom_in"))


class Devices:
    def __init__(self, to_stage: Callable[[WindowPoint], WindowPoint], settings: Settings) -> None:
        self._to_stage = to_stage
        self.keys, self.buttons = Bindings("keys", settings.keys), Bindings("buttons", settings.buttons)
        self._keyboard = Keyboard(self.keys)
        self.pads = Gamepads(self.buttons, rumble=settings.rumble)
        self.source: Source = KEYBOARD
        """Who gave the input that is being handled, or else the latest."""
        self.last: Device = "mouse"
        self.heeded: Callable[[Source], bool] = lambda source: True
        self.rebinding: Callable[[], bool] = lambda: False
        """While this holds, keys, buttons and sticks mean nothing, and each makes a Press."""
        self._before: tuple[Source, Device] = self.source, self.last

    @property
    def labels(self) -> Labels:
        pad = self.pads.plugged.get(self.source) or next(iter(self.pads.plugged.values()), None)
        kind = self.buttons.kind if self.last == "gamepad" else self.keys.kind
        return Labels(
            self.keys, self.buttons, kind, pad.family if pad else "xbox", self._keyboard.layout.second_letters
        )

    def press(self, event: pygame.event.Event) -> Press | None:
        """Ask before `read`, which notes a key as held."""
        if event.type == pygame.KEYDOWN and not self._keyboard.holds(event.key):
            return Press(KEYBOARD, self._keyboard.name(event))
        return self.pads.press(event) or (self.pads.flick(event) if self.rebinding() else None)

    def takes_over(self, press: Press) -> bool:
        return press.button in (self.keys if press.source == KEYBOARD else self.buttons).inputs("take_over")

    def read(self, event: pygame.event.Event, *, typing: bool) -> Input | None:
        press = self.press(event) if self.rebinding() else None
        source, given = self.pads.read(event) or (KEYBOARD, self._read_context(event, typing))
        if press:
            source, given = press.source, Command.OTHER
        if given is not None:
            context: Device = "keyboard" if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) else "mouse"
            self._note(source, context if source == KEYBOARD else "gamepad")
        return given

    def repeats(self, seconds: float) -> Iterator[Input]:
        """The directions that have been held on a pad for long enough to count again."""
        for source, command in self.pads.repeats(seconds):
            self._note(source, "gamepad")
            yield command

    def steering(self) -> Steering:
        """Summed over the devices that are `heeded`."""
        devices: dict[Source, Keyboard | Pad] = {KEYBOARD: self._keyboard, **self.pads.plugged}
        heeded = [device for source, device in devices.items() if self.heeded(source)]
        return Steering(*(sum(one.push(more) - one.push(less) for one in heeded) for less, more in _STEERING))

    def disregard(self) -> None:
        """The latest input did not count, so the hints stay with the device before it."""
        self.source, self.last = self._before

    def _note(self, source: Source, device: Device) -> None:
        self._before, self.source, self.last = (self.source, self.last), source, device

    def _read_context(self, event: pygame.event.Event, typing: bool) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                return Click(self._to_stage(event.pos), getattr(event, "clicks", 1) > 1, shift)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Command.BACK
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(self._to_stage(event.pos))
            case pygame.MOUSEWHEEL if (up := getattr(event, "precise_y", event.y)) or event.y:
                return Scroll(-_LINES_A_STEP * event.y, -_LINES_A_STEP * up)
            case pygame.TEXTINPUT if typing and not self._keyboard.in_a_shortcut:
                return Typed(event.text)
            case pygame.KEYUP:
                self._keyboard.up(event.key)
            case pygame.KEYDOWN:
                return self._keyboard.down(event, typing=typing)
            case pygame.KEYMAPCHANGED:
                self._keyboard.read_layout()
        return None
