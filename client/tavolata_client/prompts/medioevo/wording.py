"""The campaign's things, in the player's language."""

from collections.abc import Callable, Iterable, Mapping

from tavolata.core.errors import TavolataError
from tavolata.medioevo.atlas import SEAS, TERRITORIES, Good
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.cards import EMPIRE, EVENTS
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.names import FORTIFICATIONS, Line, PactKind
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.numbers import NUMBERS
from tavolata_client.base.translations import explain, has, listed, signed, t

_WALLS: dict[str, int] = {name: bonus for bonus, name in enumerate(FORTIFICATIONS, 1)}


def rule(key: str, /, **values: object) -> str:
    """A message that quotes the rules' own numbers."""
    return t(key, campaign=CAMPAIGN, empire=EMPIRE, events=EVENTS, numbers=NUMBERS, advanced=ADVANCED, **values)


def place_name(place: str) -> str:
    """Name a territory or a sea zone. Any other station is a galley."""
    if has(f"place.{place}"):
        return t(f"place.{place}")
    named = TERRITORIES.get(place) or SEAS.get(place)
    return named.name if named else t("medioevo.aboard")


def colors_of(view: Board, seat: int | None) -> str:
    return "barbarians" if seat is None else view.players[seat].realm


def realm_name(view: Board, seat: int | None) -> str:
    return t(f"realm.{colors_of(view, seat)}")


def shield_of(view: Board, seat: int | None) -> str:
    return f"medioevo/shields/{colors_of(view, seat)}"


def item_name(item: str) -> str:
    return t(f"medioevo.item.{item}.name")


def item_note(item: str) -> str:
    return rule(f"medioevo.item.{item}.note", walls=_WALLS.get(item))


def piece_name(piece: str) -> str:
    return t(f"battle.piece.{piece}")


def good_name(good: str) -> str:
    return t(f"medioevo.good.{good}")


def goods_text(goods: Mapping[Good, int]) -> str:
    return listed([t("medioevo.goods", count=count, good=good_name(good)) for good, count in goods.items() if count])


def card_name(card: str) -> str:
    return t(f"medioevo.card.{card}.name")


def card_text(card: str) -> str:
    return rule(f"medioevo.card.{card}.text")


def event_name(kind: str) -> str:
    return t(f"medioevo.event.{kind}.name")


def event_text(kind: str) -> str:
    return rule(f"medioevo.event.{kind}.text")


def pact_name(kind: str) -> str:
    return t(f"medioevo.pact.{kind}.name")


def pact_note(kind: str) -> str:
    return rule(f"medioevo.pact.{kind}.note")


def terms_text(pacts: Iterable[PactKind], florins: int, prisoners: int = 0) -> str:
    """What an offer holds."""
    gifts = {"medioevo.florins": florins, "medioevo.prisoners.term": prisoners}
    return listed([*map(pact_name, pacts), *(t(key, count=count) for key, count in gifts.items() if count)])


def line_text(line: Line) -> str:
    return t(f"medioevo.reason.{line.reason}")


def number(amount: int) -> str:
    return str(amount).replace("-", "−")


def breakdown(lines: Iterable[Line]) -> str:
    """All the lines of a figure, on one."""
    return "  ·  ".join(f"{line_text(line)} {signed(line.amount)}" for line in lines)


_NAMED_DETAILS: dict[str, Callable[[str], str]] = {
    "place": place_name,
    "card": card_name,
    "technology": item_name,
    "item": item_name,
    "good": good_name,
    "piece": piece_name,
}


def refusal_text(error: TavolataError) -> str:
    details = error.details
    return explain(error, **{key: name(str(details[key])) for key, name in _NAMED_DETAILS.items() if key in details})
