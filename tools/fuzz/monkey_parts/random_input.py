"""Makes random input of every kind that a window can get."""

import random
from collections import Counter, deque
from collections.abc import Callable
from pathlib import Path

import pygame

from tavolata_client.base.folders import data_folder
from tests.driver.tour import Tour
from tests.driver.virtual_pad import AXES, TRIGGERS, VirtualPad

Point = tuple[int, int]

_MOST_PADS, _PAD_BUTTONS = 4, 15
_EVENTS_RECALLED = 15
_USEFUL_KEYS = ["up", "down", "left", "right", "tab"] * 5 + ["return"] * 10 + ["space", "escape", "backspace"] * 2
_OTHER_KEYS = [*"lhitwasdqev+-=/1234567890", *(f"f{number}" for number in range(1, 13)), "delete", "home", "end"]
_OTHER_KEYS += ["page up", "page down", "enter", "[5]", "left shift", "left ctrl", "caps lock", "è"]
_MODIFIERS = [0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LMETA, pygame.KMOD_CAPS]
_USEFUL_BUTTONS = ["up", "down", "left", "right", "rb"] * 2 + ["a"] * 7
_TEXTS = (
    *(
        "a",
        "Ugo",
        " ",
        "7",
        "-1",
        "W" * 31,
        "perché",
        "名前",
        "שלום",
        "🎲👩‍👩‍👧",
        "e\u0301\u0301",
        "\u202e",
        "\u200b",
        "\t\n",
    ),
    *("{name}", "%s", "'\"\\", "../..", "[", ".*(", ":", "1:99999", "ß", "İ", "\x7f", "\U0010ffff"),
)
_WINDOWS = ((640, 360), (640, 480), (800, 360), (640, 363))
_EVENTS_A_FRAME = (1, 1, 2, 3, 4, 6, 10)
_FRAME_SECONDS = (0.0, 1 / 60, 1 / 60, 1 / 30, 0.1, 0.1, 0.1)


class Paws:
    def __init__(self, tour: Tour, chance: random.Random) -> None:
        self.events: Counter[str] = Counter()
        """By the class of the screen that was on top."""
        self.latest: deque[str] = deque(maxlen=_EVENTS_RECALLED)
        self._tour, self._app, self._chance = tour, tour.app, chance
        self._held: set[int] = set()
        self._pointer: Point = (0, 0)
        self._minimised = False
        # Each burst favours some devices, since a pad that never gets two presses in a row gets nowhere.
        mouse, keys, pad = (chance.choice((0.2, 1, 3)) for _ in range(3))
        self._odds: dict[Callable[[], None], float] = {
            self._click_target: 20 * mouse,
            self._hover_target: 5 * mouse,
            self._click_anywhere: 4 * mouse,
            self._move: 4 * mouse,
            self._drag: 1.5 * mouse,
            self._wheel: 2 * mouse,
            self._tap_key: 30 * keys,
            self._hold_key: 2 * keys,
            self._type: 3 * keys,
            self._press_button: 25 * pad,
            self._hold_button: 1.5 * pad,
            self._push_stick: 4 * pad,
            self._plug: 0.6,
            self._work_window: 0.4,
            self._drop_file: 0.05,
        }

    def fidget(self) -> None:
        """One frame, with one event or several."""
        chance = self._chance
        for act in chance.choices(list(self._odds), list(self._odds.values()), k=chance.choice(_EVENTS_A_FRAME)):
            act()
        if self._minimised and chance.random() < 0.3:
            self.restore()
        if self._app.window.fullscreen and chance.random() < 0.3:
            self._app.window.set_fullscreen(False)
        self._tour.frames(1, chance.choice(_FRAME_SECONDS))
        if chance.random() < 0.02:
            with self._tour.unseen():
                self._tour.frames(15, 0.1)

    def restore(self) -> None:
        self._minimised = False
        self._tour.post(pygame.WINDOWRESTORED)

    def let_go(self) -> None:
        self.restore()
        for key in self._held:
            self._tour.post(pygame.KEYUP, key=key, mod=0)
        self._held.clear()
        self._tour.post(pygame.MOUSEBUTTONUP, pos=self._pointer, button=pygame.BUTTON_LEFT)
        for pad in self._plugged():
            for button in range(_PAD_BUTTONS):
                pad.hold(button, False)
            for axis in range(AXES):
                pad.tilt(axis, -1 if axis in TRIGGERS else 0)
        self._tour.frames(1)

    def _note(self, what: str) -> None:
        screen = type(self._app.screens.top).__name__
        self.events[screen] += 1
        self.latest.append(f"{screen}: {what}")

    def _anywhere(self) -> Point:
        width, height = self._app.window.display.window.size
        return self._chance.randint(-20, width + 20), self._chance.randint(-20, height + 20)

    def _aim(self) -> tuple[Point, object]:
        targets = list(self._app.screens.top.focus.targets.values())
        few = [target for target in targets if not target.minor]
        if not targets:
            return self._anywhere(), None
        target = self._chance.choice(few if few and self._chance.random() < 0.6 else targets)
        across, down = self._chance.uniform(0.05, 0.95), self._chance.uniform(0.2, 0.8)
        box = target.box
        x, y = self._tour.in_window((box.left + box.width * across, box.top + box.height * down))
        return (round(x), round(y)), target.id

    def _move_to(self, point: Point, buttons: tuple[int, ...] = (0, 0, 0)) -> None:
        moved, self._pointer = (point[0] - self._pointer[0], point[1] - self._pointer[1]), point
        self._tour.post(pygame.MOUSEMOTION, pos=point, rel=moved, buttons=buttons)

    def _click(self, point: Point, what: object, button: int = pygame.BUTTON_LEFT) -> None:
        self._move_to(point)
        for clicks in range(1, self._chance.choice((2,) * 9 + (3,))):
            self._note(f"mouse button {button} at {point} on {what}")
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._tour.post(kind, pos=point, button=button, clicks=clicks)

    def _click_target(self) -> None:
        self._click(*self._aim())

    def _click_anywhere(self) -> None:
        self._click(self._anywhere(), "whatever is there", self._chance.choice((1, 1, 1, 1, 2, 3, 6)))

    def _hover_target(self) -> None:
        point, target = self._aim()
        self._note(f"pointer to {point} on {target}")
        self._move_to(point)

    def _move(self) -> None:
        self._move_to(self._anywhere())
        self._note(f"pointer to {self._pointer}")

    def _drag(self) -> None:
        start = self._aim()[0] if self._chance.random() < 0.5 else self._anywhere()
        self._tour.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self._move_to(self._anywhere(), (1, 0, 0))
        self._note(f"drag from {start} to {self._pointer}")
        # The release is lost when another window takes the focus.
        if self._chance.random() < 0.7:
            self._tour.post(pygame.MOUSEBUTTONUP, pos=self._pointer, button=pygame.BUTTON_LEFT)

    def _wheel(self) -> None:
        lines = self._chance.choice((-1, 1, -1, 1, 0, -30, 30))
        self._note(f"wheel {lines}")
        self._tour.post(pygame.MOUSEWHEEL, x=0, y=lines)

    def _key_down(self, verb: str) -> int:
        name = self._chance.choice(_USEFUL_KEYS if self._chance.random() < 0.75 else _OTHER_KEYS)
        key, modifiers = pygame.key.key_code(name), self._chance.choice(_MODIFIERS)
        # Each change of size has every picture made again, so the full screen is a rare treat.
        if (name == "f11" or modifiers == pygame.KMOD_LALT) and self._chance.random() < 0.9:
            key, name, modifiers = pygame.K_RETURN, "return", 0
        self._note(f"{verb} {name} with modifiers {modifiers}")
        self._tour.post(pygame.KEYDOWN, key=key, mod=modifiers)
        if len(name) == 1:
            self._tour.post(pygame.TEXTINPUT, text=name)
        return key

    def _tap_key(self) -> None:
        self._tour.post(pygame.KEYUP, key=self._key_down("tap"), mod=0)

    def _hold_key(self) -> None:
        if not self._held:
            self._held.add(self._key_down("hold"))
            return
        key, repeats = min(self._held), self._chance.random() < 0.5
        self._note(f"{'repeat' if repeats else 'release'} {pygame.key.name(key)}")
        self._tour.post(pygame.KEYDOWN if repeats else pygame.KEYUP, key=key, mod=0)
        if not repeats:
            self._held.remove(key)

    def _type(self) -> None:
        text = self._chance.choice(_TEXTS)
        self._note(f"type {text!a}")
        self._tour.post(pygame.TEXTINPUT, text=text)

    def _plugged(self) -> list[VirtualPad]:
        return [pad for pad in self._tour.pads if pad.attached]

    def _pad(self) -> VirtualPad:
        if not self._plugged():
            self._plug_in()
        plugged = self._plugged()
        return plugged[0] if self._chance.random() < 0.7 else self._chance.choice(plugged)

    def _plug_in(self) -> None:
        self._note("plug a pad in")
        missing = [pad for pad in self._tour.pads if not pad.attached]
        if missing and (len(self._tour.pads) >= _MOST_PADS or self._chance.random() < 0.5):
            self._chance.choice(missing).plug_in()
        else:
            self._tour.plug_in(self._chance.choice((1, 0x054C, 0x057E)))

    def _plug(self) -> None:
        plugged = self._plugged()
        if len(plugged) >= _MOST_PADS or (plugged and self._chance.random() < 0.5):
            self._note("unplug a pad")
            self._chance.choice(plugged).detach()
        else:
            self._plug_in()

    def _press_button(self) -> None:
        pad, chance = self._pad(), self._chance
        button = chance.choice(_USEFUL_BUTTONS) if chance.random() < 0.75 else chance.randrange(_PAD_BUTTONS)
        self._note(f"pad {pad.source} presses {button}")
        for down in (True, False):
            pad.hold(button, down)
            pygame.event.pump()

    def _hold_button(self) -> None:
        pad, button = self._pad(), self._chance.choice(_USEFUL_BUTTONS)
        self._note(f"pad {pad.source} holds {button}")
        pad.hold(button, True)

    def _push_stick(self) -> None:
        pad, pushed = self._pad(), self._chance.randrange(AXES)
        amount = self._chance.choice((-1, 1, 0, self._chance.uniform(-1, 1)))
        self._note(f"pad {pad.source} pushes axis {pushed} to {amount:.2f}")
        for axis in range(AXES):
            pad.tilt(axis, amount if axis == pushed else -1 if axis in TRIGGERS else 0)

    def _work_window(self) -> None:
        what = self._chance.choice(("resize", "resize", "minimise", "minimise", "blur", "blur", "close"))
        self._note(f"{what} the window")
        if what == "resize":
            self._app.window.display.window.size = self._chance.choice(_WINDOWS)
        else:
            self._minimised |= what == "minimise"
            kinds = {"minimise": pygame.WINDOWMINIMIZED, "blur": pygame.WINDOWFOCUSLOST, "close": pygame.QUIT}
            self._tour.post(kinds[what])

    def _drop_file(self) -> None:
        home = data_folder()
        path: Path = self._chance.choice([home, home / "settings.toml", *sorted(home.glob("exports/*"))])
        self._note(f"drop {path.name}")
        self._tour.post(pygame.DROPFILE, file=str(path))
