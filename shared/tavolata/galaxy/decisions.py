"""What Galaxy asks, and the answers to it. Cards are named by design, and a good by the world that holds it."""

from typing import Literal

from msgspec import Struct

from tavolata.core.types import Answer, Decision
from tavolata.galaxy.actions import Action
from tavolata.galaxy.consumption import Usable
from tavolata.galaxy.prices import How, Way


class Offer(Struct, frozen=True):
    card: str
    ways: tuple[Way, ...]


class Sale(Struct, frozen=True):
    world: str
    price: int


class ChooseActions(Decision, tag="choose_actions"):
    actions: tuple[Action, ...]
    count: int


class Discard(Decision, tag="discard"):
    cards: tuple[str, ...]
    count: int
    why: Literal["setup", "hand-limit"]


class Keep(Decision, tag="keep"):
    cards: tuple[str, ...]
    count: int

    @property
    def forced(self) -> bool:
        return len(set(self.cards)) == 1


class Place(Decision, tag="place"):
    what: Literal["development", "world"]
    offers: tuple[Offer, ...]

    @property
    def forced(self) -> bool:
        return not self.offers


class Pay(Decision, tag="pay"):
    card: str
    ways: tuple[Way, ...]
    cards: tuple[str, ...]

    @property
    def forced(self) -> bool:
        return len(self.ways) == 1 and len(set(self.cards)) == 1


class Sell(Decision, tag="sell"):
    sales: tuple[Sale, ...]


class Consume(Decision, tag="consume"):
    powers: tuple[Usable, ...]
    may_stop: bool

    serial = True


class Refill(Decision, tag="refill"):
    by: str
    worlds: tuple[str, ...]


class Actions(Answer, frozen=True, tag="actions"):
    """Answers ChooseActions."""

    actions: tuple[Action, ...]


class Cards(Answer, frozen=True, tag="cards"):
    """Answers Discard and Keep."""

    cards: tuple[str, ...]


class Placement(Answer, frozen=True, tag="placement"):
    """Answers Place; None passes."""

    card: str | None


class Payment(Answer, frozen=True, tag="payment"):
    """Answers Pay."""

    how: How
    cards: tuple[str, ...] = ()


class World(Answer, frozen=True, tag="world"):
    """Answers Sell and Refill."""

    world: str


class Use(Answer, frozen=True, tag="use"):
    """Answers Consume."""

    card: str
    power: str
    """Whatever the player sent, so that an unknown name is refused as `power_not_usable`. Copy it from a Usable."""
    goods: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    guess: int | None = None


class Stop(Answer, frozen=True, tag="stop"):
    """Answers Consume when only optional powers are left."""


GalaxyDecision = ChooseActions | Discard | Keep | Place | Pay | Sell | Consume | Refill
GalaxyAnswer = Actions | Cards | Placement | Payment | World | Use | Stop
