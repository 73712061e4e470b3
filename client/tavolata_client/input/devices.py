"""Turns pygame's events into Inputs. A new device is one more case here and its labels for the hints."""

from collections.abc import Callable, Iterator

import pygame

from tavolata_client.input.commands import (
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
from tavolata_client.input.gamepads import Gamepads

_KEYS: dict[int, Input] = {
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_TAB: Command.NEXT,
    pygame.K_RETURN: Command.SELECT,
    pygame.K_KP_ENTER: Command.SELECT,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_F1: Command.HELP,
    pygame.K_F11: Command.FULLSCREEN,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_PAGEUP: Scroll(-10),
    pygame.K_PAGEDOWN: Scroll(10),
}
_KEYS_UNLESS_TYPING = {
    pygame.K_SPACE: Command.SELECT,
    pygame.K_l: Command.LOG,
    pygame.K_h: Command.HELP,
    pygame.K_i: Command.HINT,
    pygame.K_t: Command.CHAT,
}
_STEERING_KEYS = (
    ({pygame.K_a}, {pygame.K_d}),
    ({pygame.K_w}, {pygame.K_s}),
    ({pygame.K_q, pygame.K_MINUS, pygame.K_KP_MINUS}, {pygame.K_e, pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS}),
)
_ONCE_A_PRESS = (
    Command.SELECT,
    Command.BACK,
    Command.LOG,
    Command.HELP,
    Command.HINT,
    Command.CHAT,
    Command.FULLSCREEN,
)

Position = tuple[float, float]


class Devices:
    def __init__(self, to_stage: Callable[[Position], Position]) -> None:
        self._to_stage = to_stage
        self._held: set[int] = set()
        self.pads = Gamepads()
        self.source: Source = KEYBOARD
        """Who gave the input that is being handled, or else the latest."""
        self.last: Device = "mouse"
        self.heeded: Callable[[Source], bool] = lambda source: True
        self._before: tuple[Source, Device] = self.source, self.last
        pygame.key.set_repeat(350, 60)

    def press(self, event: pygame.event.Event) -> Press | None:
        """Ask before `read`, which notes a key as held."""
        if event.type == pygame.KEYDOWN and event.key not in self._held:
            return Press(KEYBOARD, pygame.key.name(event.key))
        return self.pads.press(event)

    def read(self, event: pygame.event.Event, *, typing: bool) -> Input | None:
        if from_pad := self.pads.read(event):
            self._note(from_pad[0], "gamepad")
            return from_pad[1]
        given = self._read_desk(event, typing)
        if given is not None:
            self._note(KEYBOARD, "keyboard" if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT) else "mouse")
        return given

    def repeats(self, seconds: float) -> Iterator[Command]:
        """The directions that have been held on a pad for long enough to count again."""
        for source, command in self.pads.repeats(seconds):
            self._note(source, "gamepad")
            yield command

    def steering(self) -> Steering:
        """Summed over the devices that are `heeded`."""
        pushes = [pad.steering() for number, pad in self.pads.plugged.items() if self.heeded(number)]
        if self.heeded(KEYBOARD):
            keys = (bool(self._held & more) - bool(self._held & less) for less, more in _STEERING_KEYS)
            pushes.append(Steering(*keys))
        return Steering(sum(p.x for p in pushes), sum(p.y for p in pushes), sum(p.zoom for p in pushes))

    def disregard(self) -> None:
        """The latest input did not count, so the hints stay with the device before it."""
        self.source, self.last = self._before

    def _note(self, source: Source, device: Device) -> None:
        self._before, self.source, self.last = (self.source, self.last), source, device

    def _read_desk(self, event: pygame.event.Event, typing: bool) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Hover(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Click(self._to_stage(event.pos), getattr(event, "clicks", 1) > 1)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Command.BACK
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Release(self._to_stage(event.pos))
            case pygame.MOUSEWHEEL:
                return Scroll(-3 * event.y)
            case pygame.TEXTINPUT if typing:
                return Typed(event.text)
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.KEYDOWN:
                return self._key(event.key, event.mod, typing) or Command.OTHER
        return None

    def _key(self, key: int, modifiers: int, typing: bool) -> Input | None:
        repeated = key in self._held
        self._held.add(key)
        meaning = _KEYS.get(key) or (None if typing else _KEYS_UNLESS_TYPING.get(key))
        if key == pygame.K_v and typing and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META):
            return Typed(pygame.scrap.get_text())
        if repeated and meaning in _ONCE_A_PRESS:
            return None
        if key == pygame.K_RETURN and modifiers & pygame.KMOD_ALT:
            return Command.FULLSCREEN
        return Command.PREVIOUS if meaning is Command.NEXT and modifiers & pygame.KMOD_SHIFT else meaning
