"""Everything on the table that anyone may see.

A *seat* of None is the barbarians. A *station* is where armies stand: the id of a territory or of a galley.
The records are frozen, and their dicts never changed, so a copy of the Board's containers is a copy of it all.
"""

from typing import Literal

from msgspec import Struct

from tavolata.medioevo.armies import Army, Engines
from tavolata.medioevo.atlas import Good
from tavolata.medioevo.battle.setup import Flights, Position, Setup
from tavolata.medioevo.campaign.names import Carrier, Deed, Difficulty, EventKind, PactKind, Phase, Technology
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.numbers import Piece

BARBARIAN_MARK = "-"


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """The game ends with the round in which the first of its limits is reached. A limit of 0 is none."""

    rounds: int = CAMPAIGN.table.rounds
    target: int = 0
    minutes: int = 0
    realms: tuple[str | None, ...] = ()
    """By seat. Seats without one are dealt a realm near the others."""
    modules: tuple[int, ...] = ()
    teams: tuple[int, ...] = ()
    """By seat, under module 5. With none, the first half of the seats plays the second."""
    difficulty: Difficulty = "normal"
    """The difficulty matters only under module 8."""


class Land(Struct, frozen=True, omit_defaults=True):
    owner: int | None = None
    army: Army = Army()
    engines: Engines = Engines()
    settlement: int = 0
    """1 to 3: village, town, city."""
    fortification: int = 0
    """1 to 3: tower, castle, fortress."""
    cathedral: bool = False
    held_by: tuple[int, ...] = ()
    """Everyone who has ever held it."""
    enshrined: bool = False
    """The land's cathedral holds a relic."""


class Captain(Struct, frozen=True):
    seat: int
    at: str
    """A station."""
    level: int = 1
    attacks: int = 1
    """Left this round."""
    king: bool = False
    relics: int = 0


class Absentee(Struct, frozen=True):
    """A captain in hand, or a King in captivity."""

    level: int = 1
    king: bool = False
    captured: int = 0
    """The round in which he was, if he was."""


class Galley(Struct, frozen=True, omit_defaults=True):
    seat: int
    at: str
    army: Army = Army()
    engines: Engines = Engines()
    sailed: int = 0
    """Zones used this round."""
    attacked: bool = False


class Transport(Struct, frozen=True, omit_defaults=True):
    seat: int
    kind: Carrier
    at: str
    cargo: dict[Good, int] = {}


class Player(Struct, frozen=True, omit_defaults=True):
    realm: str
    capital: str
    technologies: tuple[Technology, ...] = ()
    deeds: dict[Deed, int] = {}
    """PO won and lost so far."""
    goods_sold: tuple[Good, ...] = ()
    cards: int = 0
    """How many Empire cards are in hand."""
    fought: tuple[tuple[int, int], ...] = ()
    """Rivals, each with the last round in which they fought."""
    eliminated: bool = False
    team: int | None = None
    in_hand: int = 0
    """VF."""
    absentees: tuple[Absentee, ...] = ()
    returning: bool = False
    """Eliminated, and yet to be asked whether he comes back."""
    eliminator: int | None = None
    """Who put him out, or has taken his last territory."""
    returned: int = 0
    """The round in which he came back, if he has."""
    home: tuple[str, ...] = ()
    """The territories that he came back to."""


class Pact(Struct, frozen=True):
    kind: PactKind
    seats: tuple[int, int]
    """The lower first."""
    rounds: int
    """Left, this one included."""


class Siege(Struct, frozen=True):
    seat: int
    origin: str
    captain: str
    against: int | None
    ends: int = 0
    """How many Ends it has lasted."""


class Tie(Struct, frozen=True, omit_defaults=True):
    """Armies that have attacked this round, and may do so again only under the same captain."""

    at: str
    captain: str
    vf: int
    piece: Piece | None = None
    """Which type, under module 1."""


class Turn(Struct, frozen=True, omit_defaults=True):
    """One seat's Combat this round. A turn is `paused` when it would attack a player who is busy elsewhere."""

    status: Literal["waiting", "playing", "paused", "done"] = "waiting"
    marched: int = 0
    forced_marches: int = 0
    ties: tuple[Tie, ...] = ()
    awaits: int | None = None
    """Whom it was paused for, until its next attack."""
    royal_march: bool = False
    """The King has made his free move."""


class EventCard(Struct, frozen=True):
    kind: EventKind
    relic: bool
    territories: tuple[str, ...]
    """Those on its back."""
    seas: tuple[str, ...] = ()
    """Under a storm."""
    seats: tuple[int, ...] = ()
    """Favoured by a comet."""


class Clash(Struct, frozen=True):
    """A battle on the map. Its armies stay in their stations until it ends."""

    id: str
    place: str
    origin: str
    seats: tuple[int | None, int | None]
    """The attacker's and the defender's."""
    captain: str | None
    setup: Setup
    position: Position
    flights: Flights = (None, None)


class Annal(Struct, frozen=True):
    """How things stood after set-up, and after each round."""

    honour: tuple[int, ...]
    owners: str
    """A character for each of `Board.lands` in order: the seat's digit, or BARBARIAN_MARK."""


class Prisoners(Struct, frozen=True):
    seat: int
    keeper: int
    vf: int


class Exchange(Struct, frozen=True):
    """The moving market."""

    prices: dict[Good, int]
    markers: dict[Good, int] = {}
    history: tuple[tuple[int, ...], ...] = ()
    """The prices of each finished round, in the order of GOODS."""


class Relics(Struct, frozen=True):
    """Those that lie in one territory."""

    untouched: int = 0
    dropped: int = 0


class Pirates(Struct, frozen=True):
    galleys: int
    paid_by: int | None = None
    """Who has bribed them this round."""


class Board(Struct, kw_only=True):
    options: Options
    round: int = 0
    phase: Phase = "setup"
    seconds: float = 0.0
    """Played so far, where there is a time limit."""
    order: tuple[int, ...] = ()
    """This round's turn order."""
    event: EventCard | None = None
    players: list[Player] = []
    turns: list[Turn] = []
    lands: dict[str, Land] = {}
    """The territories in play."""
    seas: tuple[str, ...] = ()
    captains: dict[str, Captain] = {}
    galleys: dict[str, Galley] = {}
    transports: dict[str, Transport] = {}
    pacts: tuple[Pact, ...] = ()
    sieges: dict[str, Siege] = {}
    """By the besieged territory."""
    battles: dict[str, Clash] = {}
    history: tuple[Annal, ...] = ()
    prisoners: tuple[Prisoners, ...] = ()
    exchange: Exchange | None = None
    relics: dict[str, Relics] = {}
    khans: dict[str, str] = {}
    """Where each stands. His horde is that territory's army."""
    pirates: dict[str, Pirates] = {}
    """By zone: two fleets never share one."""
