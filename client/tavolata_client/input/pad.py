"""One game controller: buttons and the left stick give Commands; the right stick and the triggers steer."""

import pygame
from pygame._sdl2.controller import Controller

from tavolata_client.input.commands import Command, Steering

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: ("a", Command.SELECT),
    pygame.CONTROLLER_BUTTON_B: ("b", Command.BACK),
    pygame.CONTROLLER_BUTTON_X: ("x", Command.LOG),
    pygame.CONTROLLER_BUTTON_Y: ("y", Command.HELP),
    pygame.CONTROLLER_BUTTON_START: ("start", Command.BACK),
    pygame.CONTROLLER_BUTTON_BACK: ("view", Command.CHAT),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: ("r3", Command.HINT),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("lb", Command.PREVIOUS),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("rb", Command.NEXT),
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("up", Command.UP),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("down", Command.DOWN),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("left", Command.LEFT),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("right", Command.RIGHT),
}
_FLICKS = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}
_DIRECTIONS = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)
_DEAD_ZONE = 0.2
# A stick lets go well short of where it catches, so that a trembling thumb makes one flick.
_FLICK, _LET_GO = 0.6, 0.4
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.11


class Pad:
    def __init__(self, controller: Controller) -> None:
        joystick = controller.as_joystick()
        self.controller = controller
        self.instance = joystick.get_instance_id()
        self.model = joystick.get_guid()
        self._axes: dict[int, float] = {}
        self._flicked: dict[int, Command] = {}
        self._held: Command | None = None
        self._until_repeat = 0.0

    def button(self, button: int, *, down: bool) -> Command | None:
        command = BUTTONS[button][1] if button in BUTTONS else Command.OTHER
        if down:
            return self._hold(command)
        if command is self._held:
            self.let_go()
        return None

    def axis(self, axis: int, amount: float) -> Command | None:
        self._axes[axis] = amount if abs(amount) > _DEAD_ZONE else 0
        if axis not in _FLICKS:
            return None
        way, before = _FLICKS[axis][amount > 0], self._flicked.get(axis)
        if before and (before is not way or abs(amount) < _LET_GO):
            del self._flicked[axis]
            if before is self._held:
                self.let_go()
        if axis not in self._flicked and abs(amount) >= _FLICK:
            self._flicked[axis] = way
            return self._hold(way)
        return None

    def repeat(self, seconds: float) -> Command | None:
        self._until_repeat -= seconds
        if self._held is None or self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return self._held

    def let_go(self) -> None:
        self._held = None

    def steering(self) -> Steering:
        axes = self._axes
        zoom = axes.get(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 0) - axes.get(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 0)
        return Steering(axes.get(pygame.CONTROLLER_AXIS_RIGHTX, 0), axes.get(pygame.CONTROLLER_AXIS_RIGHTY, 0), zoom)

    def _hold(self, command: Command) -> Command:
        self._held, self._until_repeat = command if command in _DIRECTIONS else None, _FIRST_REPEAT
        return command
