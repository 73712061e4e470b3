"""One game controller. Each way that a stick or a trigger can be pushed counts as one more button."""

import pygame
from pygame._sdl2.controller import Controller

from tavolata_client.base.settings.bindings import DIRECTIONS, Bindings
from tavolata_client.platform.input.commands import MEANINGS, Command, Input
from tavolata_client.platform.input.labels import PadFamily

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "view",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "l3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "r3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: {-1: "left stick left", 1: "left stick right"},
    pygame.CONTROLLER_AXIS_LEFTY: {-1: "left stick up", 1: "left stick down"},
    pygame.CONTROLLER_AXIS_RIGHTX: {-1: "right stick left", 1: "right stick right"},
    pygame.CONTROLLER_AXIS_RIGHTY: {-1: "right stick up", 1: "right stick down"},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {1: "lt"},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {1: "rt"},
}
_MAKES: dict[PadFamily, tuple[str, tuple[str, ...]]] = {
    "playstation": ("4c05", ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5")),
    "nintendo": ("7e05", ("nintendo", "switch", "joy-con")),
}
"""The USB vendor as a GUID spells it, and the words in the names of other makers' copies."""
_DEAD_ZONE = 0.2
# A stick lets go well short of where it catches, so that a trembling thumb makes one flick.
_FLICK, _LET_GO = 0.6, 0.4
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.11


def family_of(guid: str, name: str) -> PadFamily:
    for family, (vendor, words) in _MAKES.items():
        if guid[8:12] == vendor or any(word in name.lower() for word in words):
            return family
    return "xbox"


class Pad:
    def __init__(self, controller: Controller, bindings: Bindings) -> None:
        joystick = controller.as_joystick()
        self.controller = controller
        self.instance = joystick.get_instance_id()
        self.model = joystick.get_guid()
        self.family = family_of(self.model, joystick.get_name())
        self._bindings = bindings
        self._pushes: dict[str, float] = {}
        self._down: set[str] = set()
        self._repeating: str | None = None
        self._until_repeat = 0.0

    def button(self, button: int, *, down: bool) -> Input | None:
        if button not in BUTTONS:
            return Command.OTHER if down else None
        meaning = self._move(BUTTONS[button], float(down))
        return (meaning or Command.OTHER) if down else None

    def axis(self, axis: int, amount: float) -> Input | None:
        meanings = [self._move(name, sign * amount) for sign, name in _AXES.get(axis, {}).items()]
        return next(filter(None, meanings), None)

    def flick(self, axis: int, amount: float) -> str | None:
        """What this motion would press."""
        name = _AXES.get(axis, {}).get(1 if amount > 0 else -1)
        return name if abs(amount) >= _FLICK and name not in self._down else None

    def repeat(self, seconds: float) -> Input | None:
        self._until_repeat -= seconds
        if self._repeating is None or self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return MEANINGS.get(self._bindings.control_of(self._repeating))

    def let_go(self) -> None:
        self._repeating = None

    def push(self, control: str) -> float:
        return max((self._pushes.get(name, 0.0) for name in self._bindings.inputs(control)), default=0.0)

    def _move(self, name: str, amount: float) -> Input | None:
        self._pushes[name] = amount if amount > _DEAD_ZONE else 0.0
        if amount < _LET_GO:
            self._down.discard(name)
            if name == self._repeating:
                self.let_go()
        if amount < _FLICK or name in self._down:
            return None
        self._down.add(name)
        control = self._bindings.control_of(name)
        if control in MEANINGS:
            self._repeating, self._until_repeat = name if control in DIRECTIONS else None, _FIRST_REPEAT
        return MEANINGS.get(control)
