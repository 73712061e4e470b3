"""Turns pygame's events into Inputs. A new device is one more case here and its labels for the hints."""

from collections.abc import Callable

import pygame

from tavolata_client.input.commands import Click, Command, Device, Hover, Input, Release, Scroll, Steering, Typed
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
_KEYS_UNLESS_TYPING = {pygame.K_SPACE: Command.SELECT, pygame.K_l: Command.LOG, pygame.K_h: Command.HELP}
_STEERING_KEYS = (
    ({pygame.K_a}, {pygame.K_d}),
    ({pygame.K_w}, {pygame.K_s}),
    ({pygame.K_q, pygame.K_MINUS, pygame.K_KP_MINUS}, {pygame.K_e, pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS}),
)
_ONCE_A_PRESS = (Command.SELECT, Command.BACK, Command.LOG, Command.HELP, Command.FULLSCREEN)

Position = tuple[float, float]


class Devices:
    def __init__(self, to_stage: Callable[[Position], Position]) -> None:
        self._to_stage = to_stage
        self._held: set[int] = set()
        self._gamepads = Gamepads()
        self.last: Device = "mouse"
        pygame.key.set_repeat(350, 60)

    def read(self, event: pygame.event.Event, *, typing: bool) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                self.last = "mouse"
                return Hover(self._to_stage(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.last = "mouse"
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
                self.last = "keyboard"
                return self._key(event.key, event.mod, typing) or Command.OTHER
            case _ if command := self._gamepads.read(event):
                self.last = "gamepad"
                return command
        return None

    def steering(self) -> Steering:
        pad = self._gamepads.steering()
        x, y, zoom = (bool(self._held & more) - bool(self._held & less) for less, more in _STEERING_KEYS)
        return Steering(pad.x + x, pad.y + y, pad.zoom + zoom)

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
