"""A Prompt is what one seat is asked and may press, as plain data that a window or a phone can draw."""

from collections.abc import Iterator

from msgspec import Struct

BUTTONS = "buttons"


class Caution(Struct, frozen=True):
    """A Caution is a question that is put before an option is pressed, since the press cannot be taken back."""

    heading: str
    text: str
    go_back: str
    go_on: str


class Option(Struct, frozen=True, omit_defaults=True):
    """An Option is one thing to press."""

    id: str
    label: str
    group: str = BUTTONS
    """The group says where it belongs: among the buttons, in the hand, on the map, or to the Counter so named."""
    subject: str = ""
    """The subject is the id of the card, place or piece that the option is about."""
    picture: str = ""
    """The picture is named as under `sprites/`."""
    picked: bool = False
    consequence: str = ""
    """The consequence is a few words that always show, such as the price."""
    explanation: str = ""
    """The explanation is a sentence for a player who looks closer."""
    refusal: str = ""
    """The refusal says why the option cannot be pressed. An enabled option has none."""
    main: bool = False
    """The main option is the one that the player is expected to press next, usually the one that confirms."""

    figure: int = 0
    """The figure is the number that the consequence quotes, for a window that draws it beside a coin."""
    caution: Caution | None = None
    hinted: bool = False
    """A phone sets this on the options that its hint points at."""


class Counter(Struct, frozen=True, omit_defaults=True):
    """A Counter is an amount. The options whose group is its id step it, and `step_id` names them."""

    id: str
    label: str
    value: int
    group: str = BUTTONS
    picture: str = ""
    explanation: str = ""
    consequence: str = ""
    """The consequence is a few words that always show, such as the price of this amount."""
    most: int | None = None
    """The most is the highest amount, where the player should see it."""
    worded: str = ""
    """These words are shown in place of the value, such as "2/4 VF" or the name of one choice among several."""


class Prompt(Struct, frozen=True, omit_defaults=True):
    question: str
    options: tuple[Option, ...] = ()
    counters: tuple[Counter, ...] = ()
    notes: tuple[str, ...] = ()
    """The notes sum up what has been picked so far, such as what is left in the purse."""
    can_take_back: bool = False

    def option(self, option_id: str) -> Option | None:
        return next((option for option in self.options if option.id == option_id), None)

    def counter(self, counter_id: str) -> Counter | None:
        return next((counter for counter in self.counters if counter.id == counter_id), None)

    def in_group(self, *groups: str) -> Iterator[Option]:
        return (option for option in self.options if option.group in groups)


def step_id(counter: str, step: int) -> str:
    return f"{counter}:{step:+}"
