"""Game controllers: buttons and the left stick give Commands; the right stick and the triggers steer."""

import pygame
from pygame._sdl2 import controller

from tavolata_client.input.commands import Command, Steering

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Command.SELECT,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_START: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.LOG,
    pygame.CONTROLLER_BUTTON_Y: Command.HELP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
}
_FLICKS = {
    pygame.CONTROLLER_AXIS_LEFTX: (Command.LEFT, Command.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Command.UP, Command.DOWN),
}
_DEAD_ZONE, _FLICK = 0.2, 0.6


class Gamepads:
    def __init__(self) -> None:
        controller.init()
        self._open: dict[int, controller.Controller] = {}
        self._axes: dict[int, float] = {}

    def read(self, event: pygame.event.Event) -> Command | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open.pop(event.instance_id, None)
                self._axes.clear()
            case pygame.CONTROLLERBUTTONDOWN:
                return _BUTTONS.get(event.button, Command.OTHER)
            case pygame.CONTROLLERAXISMOTION:
                before, now = self._axes.get(event.axis, 0), event.value / 32767
                self._axes[event.axis] = now if abs(now) > _DEAD_ZONE else 0
                if event.axis in _FLICKS and abs(before) < _FLICK <= abs(now):
                    return _FLICKS[event.axis][now > 0]
        return None

    def steering(self) -> Steering:
        axes = self._axes
        zoom = axes.get(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 0) - axes.get(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 0)
        return Steering(axes.get(pygame.CONTROLLER_AXIS_RIGHTX, 0), axes.get(pygame.CONTROLLER_AXIS_RIGHTY, 0), zoom)

    def _plug_in(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
            self._open.setdefault(pad.as_joystick().get_instance_id(), pad)
        except pygame.error:
            # It was unplugged again before we heard of it.
            pass
