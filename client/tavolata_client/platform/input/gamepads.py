"""The pads that are plugged in. Each has a number, which a pad that holds a seat gets back when it returns."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import count

import pygame
from pygame._sdl2 import controller

from tavolata_client.base.settings.bindings import Bindings
from tavolata_client.platform.input.commands import Input, Press, Source
from tavolata_client.platform.input.pad import BUTTONS, Pad

_FULL_PUSH = 32767


class Gamepads:
    def __init__(self, bindings: Bindings, *, rumble: bool) -> None:
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        if rumble:
            # Over Bluetooth these pads rumble only in a mode that older games cannot read, until the pad restarts.
            os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1")
            os.environ.setdefault("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1")
        controller.init()
        self._bindings = bindings
        self.plugged: dict[Source, Pad] = {}
        self.reserved: Collection[Source] = ()
        """Numbers that wait for their own pad."""
        self.listening: Callable[[], bool] = lambda: True
        """While this is false the pads belong to another program, and count as let go."""
        self.on_unknown: Callable[[str], None] = lambda name: None
        """Hears the name of a pad that SDL has no mapping for, when it is plugged in and when it is pressed."""
        self._models: dict[Source, str] = {}
        self._unknown: dict[int, pygame.joystick.JoystickType] = {}
        for index in range(pygame.joystick.get_count()):
            self._plug_in(index)

    def press(self, event: pygame.event.Event) -> Press | None:
        if event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS and self.listening():
            number = self._number(event.instance_id)
            return Press(number, BUTTONS[event.button]) if number else None
        return None

    def flick(self, event: pygame.event.Event) -> Press | None:
        """A stick or a trigger, as if it were a button."""
        if event.type == pygame.CONTROLLERAXISMOTION and (number := self._number(event.instance_id)):
            name = self.plugged[number].flick(event.axis, self._amount(event))
            return Press(number, name) if name else None
        return None

    def read(self, event: pygame.event.Event) -> tuple[Source, Input] | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED | pygame.JOYDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._unknown.pop(event.instance_id, None)
            case pygame.JOYBUTTONDOWN if event.instance_id in self._unknown and self.listening():
                self.on_unknown(self._unknown[event.instance_id].get_name())
        number = self._number(getattr(event, "instance_id", None))
        if number is None:
            return None
        command = None
        match event.type:
            case pygame.CONTROLLERDEVICEREMOVED:
                del self.plugged[number]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                down = event.type == pygame.CONTROLLERBUTTONDOWN and self.listening()
                command = self.plugged[number].button(event.button, down=down)
            case pygame.CONTROLLERAXISMOTION:
                command = self.plugged[number].axis(event.axis, self._amount(event))
        return (number, command) if command else None

    def repeats(self, seconds: float) -> list[tuple[Source, Input]]:
        return [(number, command) for number, pad in self.plugged.items() if (command := pad.repeat(seconds))]

    def let_go(self, number: Source) -> None:
        """What it holds down repeats no more."""
        if number in self.plugged:
            self.plugged[number].let_go()

    def rumble(self, number: Source, low: float, high: float, milliseconds: int) -> None:
        if number in self.plugged:
            with suppress(pygame.error):
                self.plugged[number].controller.rumble(low, high, milliseconds)

    def _amount(self, motion: pygame.event.Event) -> float:
        return motion.value / _FULL_PUSH if self.listening() else 0.0

    def _number(self, instance: int | None) -> Source | None:
        return next((number for number, pad in self.plugged.items() if pad.instance == instance), None)

    def _plug_in(self, index: int) -> None:
        # The pad may have been unplugged again before we heard of it.
        with suppress(pygame.error):
            if controller.is_controller(index):
                self._give_a_number(Pad(controller.Controller(index), self._bindings))
            elif (joystick := pygame.Joystick(index)).get_instance_id() not in self._unknown:
                self._unknown[joystick.get_instance_id()] = joystick
                self.on_unknown(joystick.get_name())

    def _give_a_number(self, pad: Pad) -> None:
        if self._number(pad.instance):
            return
        missed = [number for number in self.reserved if number not in self.plugged]
        alike = [number for number in missed if self._models.get(number) == pad.model]
        # Of two missing pads of one model nothing tells which is back, so it comes as a new one and is asked.
        free = (number for number in count(1) if number not in self.plugged and number not in missed)
        number = alike[0] if len(alike) == 1 else next(free)
        self.plugged[number], self._models[number] = pad, pad.model
