"""What players answer."""

from msgspec import Struct, field

from tavolata.core.words import Answer
from tavolata.medioevo.armies import Engines
from tavolata.medioevo.atlas import Good
from tavolata.medioevo.battle.decisions import BattleAnswer
from tavolata.medioevo.battle.setup import StandingOrders
from tavolata.medioevo.campaign.names import EmpireCard, Item, PactKind


class _Part(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Standing(_Part, frozen=True):
    command: bool = True
    """Be asked in battles with other players."""
    cards: bool = True
    """When not asked, defend with battle cards if the fight is close."""
    auto_trade: bool = False
    """Do not ask in Trade while every transport is on a route."""
    battle: StandingOrders = StandingOrders()
    skirmishes: bool = False
    """Treat one's own skirmishes like any other battle."""


class SetStanding(Answer, frozen=True, tag="set_standing"):
    """Answers any Decision, and leaves it open."""

    standing: Standing


class SetupDraft(Answer, frozen=True, tag="setup_draft"):
    recruits: dict[str, int] = field(default_factory=dict)
    """VF by territory, beyond the one that each starts with."""
    confirm: bool = False


class Bid(Answer, frozen=True, tag="bid"):
    florins: int = 0


class Discard(Answer, frozen=True, tag="discard"):
    card: EmpireCard


class Proposal(_Part, frozen=True):
    to: int
    pacts: tuple[PactKind, ...] = ()
    florins: int = 0
    """Set aside at once, and returned if the offer is declined."""


class Envoys(Answer, frozen=True, tag="envoys"):
    """`thief` and `spy` play that card on a seat."""

    proposals: tuple[Proposal, ...] = ()
    thief: int | None = None
    spy: int | None = None


class AcceptOffers(Answer, frozen=True, tag="accept_offers"):
    senders: tuple[int, ...] = ()
    """The offers of the others are declined."""


class Purchase(_Part, frozen=True):
    item: Item
    place: str | None = None
    """A territory; a sea zone for a ship; None for a technology."""
    architect: bool = False
    """Plays that card on this building."""


class CouncilDraft(Answer, frozen=True, tag="council_draft"):
    """The cards are played first. Purchases follow in order, so a technology serves those after it."""

    recruits: dict[str, int] = field(default_factory=dict)
    purchases: tuple[Purchase, ...] = ()
    cards: tuple[EmpireCard, ...] = ()
    """Mercenaries, Tax farmer and Scholar."""
    confirm: bool = False


class March(Answer, frozen=True, tag="march"):
    """Between two stations: to a galley it is a boarding, and from one a landing."""

    origin: str
    to: str
    vf: int = 0
    captains: tuple[str, ...] = ()
    engines: Engines = Engines()


class Sail(Answer, frozen=True, tag="sail"):
    galleys: tuple[str, ...]
    to: str


class PlayCard(Answer, frozen=True, tag="play_card"):
    card: EmpireCard = "forced-march"


class Attack(Answer, frozen=True, tag="attack"):
    captain: str
    target: str
    vf: int
    engines: Engines = Engines()
    cards: tuple[EmpireCard, ...] = ()
    betray: bool = False


class Besiege(Answer, frozen=True, tag="besiege"):
    captain: str
    target: str
    betray: bool = False


class SeaAttack(Answer, frozen=True, tag="sea_attack"):
    sea: str
    rival: int
    betray: bool = False


class Undo(Answer, frozen=True, tag="undo"):
    pass


class EndTurn(Answer, frozen=True, tag="end_turn"):
    pass


class Defend(Answer, frozen=True, tag="defend"):
    cards: tuple[EmpireCard, ...] = ()


class Route(_Part, frozen=True):
    """Back and forth between two centres."""

    heading: str
    then: str


class Trip(_Part, frozen=True):
    """A transport moves `to` a place, then sells and buys at a `centre`: its own territory, or one on its coast."""

    transport: str
    to: str | None = None
    centre: str | None = None
    sell: dict[Good, int] = {}
    buy: dict[Good, int] = {}
    merchant: Good | None = None
    """Plays that card on the sale of this good."""
    route: Route | None = None
    """The route on which it is left."""


class TradeDraft(Answer, frozen=True, tag="trade_draft"):
    """Trips are made in order. A transport without one stays where it is, on no route."""

    trips: tuple[Trip, ...] = ()
    confirm: bool = False


Draft = SetupDraft | CouncilDraft | TradeDraft
Move = March | Sail | PlayCard
"""The orders that stay private, and can be undone, until a Strike or the end of the turn."""
Strike = Attack | Besiege | SeaAttack
Order = Move | Strike | Undo | EndTurn
CampaignAnswer = Draft | Order | Bid | Discard | Envoys | AcceptOffers | Defend | SetStanding | BattleAnswer
