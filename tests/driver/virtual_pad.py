"""A gamepad with no hardware, made by the SDL that pygame itself has loaded."""

import ctypes
from pathlib import Path

import pygame

from tavolata_client.platform.input.commands import Source
from tavolata_client.platform.input.pad import _AXES, BUTTONS
from tests.driver.input_driver import InputDriver

_PYGAME = Path(pygame.__file__).parent
_JOYSTICK, _CONTROLLER, AXES, _BUTTON_COUNT = 0, 1, 6, 15
TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
_NAMED = {name: button for button, name in BUTTONS.items()}
_PUSHES = {name: (axis, way) for axis, ways in _AXES.items() for way, name in ways.items()}
_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "_")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player_index")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


def sdl() -> ctypes.CDLL:
    folders = (_PYGAME.parent / "pygame_ce.libs", _PYGAME / ".dylibs", _PYGAME)
    found = (path for folder in folders for pattern in ("libSDL2-2*", "SDL2.dll") for path in folder.glob(pattern))
    return ctypes.CDLL(str(next(found)))


class VirtualPad:
    """Buttons are pygame's constants, or their names in a Press. Pads of one `model` cannot be told apart."""

    def __init__(
        self, hands: InputDriver, model: int = 1, vendor: int = 1, name: str = "", *, mapped: bool = True
    ) -> None:
        """A pad that is not `mapped` is a bare joystick, whose buttons SDL cannot name."""
        self._hands, self._sdl = hands, sdl()
        self.rumbles: list[tuple[int, int]] = []
        """The strengths of the heavy and the light motor, each time that they were started."""
        self._description = _Description(
            1,
            _CONTROLLER if mapped else _JOYSTICK,
            AXES,
            _BUTTON_COUNT,
            vendor=vendor,
            product=model,
            rumble=_Rumble(self._rumble),
        )
        self._description.name = name.encode() or None
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.plug_in()

    @property
    def source(self) -> Source | None:
        """The number by which the client knows it."""
        plugged = self._hands.app.window.devices.pads.plugged
        return next((number for number, pad in plugged.items() if pad.instance == self._instance), None)

    def plug_in(self) -> None:
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._joystick)
        self.attached = True
        for trigger in TRIGGERS:
            self.push(trigger, -1)

    def press(self, button: str | int) -> None:
        self.hold(button, True)
        # The press goes into the queue, so that one frame hears it and the release.
        pygame.event.pump()
        self.hold(button, False)
        self._hands.frames(1)

    def work(self, name: str) -> None:
        """Presses a button or flicks a stick, by its name in the bindings."""
        if name in _NAMED:
            self.press(name)
            return
        axis, way = _PUSHES[name]
        self.push(axis, way)
        self.push(axis, -1 if axis in TRIGGERS else 0)

    def hold(self, button: str | int, down: bool) -> None:
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, _NAMED.get(button, button), down)

    def push(self, axis: int, amount: float) -> None:
        self.tilt(axis, amount)
        self._hands.frames(2)

    def tilt(self, axis: int, amount: float) -> None:
        """A trigger rests at -1."""
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(32767 * amount)))

    def unplug(self) -> None:
        self.detach()
        self._hands.frames(2)

    def detach(self) -> None:
        """Harmless if it is unplugged already, and needs no client."""
        self.attached = False
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                self._sdl.SDL_JoystickClose(self._joystick)
                self._sdl.SDL_JoystickDetachVirtual(index)
                return

    def _rumble(self, _userdata: int, heavy: int, light: int) -> int:
        if heavy or light:
            self.rumbles.append((heavy, light))
        return 0
