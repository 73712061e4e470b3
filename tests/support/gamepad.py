"""A gamepad with no hardware, made by the SDL that pygame itself has loaded."""

import ctypes
from pathlib import Path

import pygame

_PYGAME = Path(pygame.__file__).parent
_CONTROLLER = 1


def _sdl():
    folders = (_PYGAME.parent / "pygame_ce.libs", _PYGAME / ".dylibs", _PYGAME)
    found = (path for folder in folders for pattern in ("libSDL2-2*", "SDL2.dll") for path in folder.glob(pattern))
    return ctypes.CDLL(str(next(found)))


class VirtualPad:
    def __init__(self, hands):
        self._hands, self._sdl = hands, _sdl()
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self._index = self._sdl.SDL_JoystickAttachVirtual(_CONTROLLER, 6, 15, 0)
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self.push(trigger, -1)

    def press(self, button):
        for down in (1, 0):
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, down)
            self._hands.frames(1)

    def push(self, axis, amount):
        """A trigger rests at -1."""
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(32767 * amount)))
        self._hands.frames(2)

    def unplug(self):
        self._sdl.SDL_JoystickClose(self._joystick)
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._hands.frames(2)
