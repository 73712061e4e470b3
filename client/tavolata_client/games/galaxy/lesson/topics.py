"""The cards that explain the game. Each is true at any time, and comes when the table first has an example of it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from tavolata.galaxy import decisions as ask
from tavolata.galaxy.actions import Action
from tavolata.galaxy.cards import CARDS, SALE_PRICES, Card
from tavolata.galaxy.powers import general_strength
from tavolata.galaxy.state import FULL_TABLEAU
from tavolata.galaxy.view import View
from tavolata_client.base.translations import listed, t
from tavolata_client.features.lessons.lesson import LessonStep
from tavolata_client.games.galaxy import layout
from tavolata_client.games.galaxy.layout import TRACK, Layout
from tavolata_client.platform.canvas import SAFE
from tavolata_client.platform.input.commands import Command
from tavolata_client.prompts.galaxy.spots import Spot, spots
from tavolata_client.prompts.galaxy.wording import action_name, cards_text, good_name

_POOL = FRect(TRACK.right + 18, TRACK.top, SAFE.right - TRACK.right - 18, TRACK.height)
_PUPIL, _RIVAL = 0, 1


class LessonTopic(NamedTuple):
    step: LessonStep
    due: bool
    enlarged: Spot | None = None


@dataclass
class Topics:
    view: View
    decision: ask.GalaxyDecision
    layout: Layout
    next_action: Action | None
    """What the coach is about to suggest."""
    explored: bool
    """The pupil has played the larger Explore."""

    def all(self) -> list[LessonTopic]:
        return [*self._opening(), *self._placing(), *self._goods(), *self._closing()]

    def _opening(self) -> Iterable[LessonTopic]:
        view = self.view
        yield _topic("goal", True, [self._figure(seat, "score") for seat in (_PUPIL, _RIVAL)])
        yield _topic("tableau", True, self._placed()[:1], _legend("world", "development", "vp"))
        yield _topic("hand", True, _around(self._boxes(spots("hand", _PUPIL, view.hand))))
        yield _topic("actions", True, [TRACK])
        mine, theirs = (listed([action_name(action) for action in player.actions]) for player in view.players)
        phases = _topic("phases", bool(view.phases), [TRACK])
        if view.phases:
            text = f"{t('learn.galaxy.revealed', mine=mine, theirs=theirs)} {phases.step.text}"
            phases = phases._replace(step=phases.step._replace(text=text))
        yield phases

    def _placing(self) -> Iterable[LessonTopic]:
        view, decision = self.view, self.decision
        offers = decision.offers if isinstance(decision, ask.Place) else ()
        conquests = [offer.card for offer in offers if any(way.how == "conquer" for way in offer.ways)]
        lit: list[Spot | FRect] = [*spots("hand", _PUPIL, conquests[:1]), self._figure(_PUPIL, "strength")]
        yield _topic("military", bool(conquests), lit, strength=general_strength(view.me.tableau))
        developments = [offer.card for offer in offers if not CARDS[offer.card].is_world]
        yield _topic("developments", bool(developments), spots("hand", _PUPIL, developments[:1]))
        paid_for = [Spot("tableau", _PUPIL, decision.card)] if isinstance(decision, ask.Pay) else []
        yield _topic("paying", isinstance(decision, ask.Pay) and any(way.cost for way in decision.ways), paid_for)
        yield _topic("explore", isinstance(decision, ask.Keep), _around(self._boxes(self._tray())))
        icons = _topic("icons", bool(self.next_action) and len(view.me.tableau) > 2, [], _legend(*_POWER_ICONS))
        yield icons._replace(enlarged=next(iter(self._placed(lambda card: bool(card.powers))), None))

    def _goods(self) -> Iterable[LessonTopic]:
        view, decision = self.view, self.decision
        windfalls = self._placed(lambda card: bool(card.windfall) and card.id in view.me.goods)
        yield _topic("windfall", bool(windfalls and self.next_action), windfalls[:1])
        prices = [(good, f"{good_name(good)}: {cards_text(price)}") for good, price in SALE_PRICES.items()]
        stocked = self._placed(lambda card: card.id in view.me.goods)
        yield _topic("selling", self.next_action == "consume-trade" or isinstance(decision, ask.Sell), stocked, prices)
        producers = self._placed(lambda card: bool(card.production))
        yield _topic("production", bool(producers and self.next_action), producers)
        consumers = self._placed(lambda card: any(power.row == "consume" for power in card.powers))
        yield _topic("consuming", self.next_action == "consume-x2" or isinstance(decision, ask.Consume), consumers)
        yield _topic("chips", bool(view.me.chips and self.next_action), [self._figure(_PUPIL, "chips"), _POOL])

    def _closing(self) -> Iterable[LessonTopic]:
        in_sight = [*self._tray(), *spots("hand", _PUPIL, self.view.hand), *self._placed()]
        six = next((spot for spot in in_sight if CARDS[spot.card].scoring), None)
        yield _topic("six", self.explored and six is not None, [six] if six else [])._replace(enlarged=six)
        yield _topic("end", False, [layout.MINE, _POOL], full=FULL_TABLEAU)
        yield _topic("help", False, [Command.HINT, Command.HELP], hint=t("hint.name"), rules=t("match.rules"))

    def _placed(self, fits: Callable[[Card], bool] = lambda card: True) -> list[Spot]:
        return [Spot("tableau", _PUPIL, card) for card in self.view.me.tableau if fits(CARDS[card])]

    def _tray(self) -> list[Spot]:
        return spots("tray", _PUPIL, self.view.explored)

    def _boxes(self, cards: Iterable[Spot]) -> list[FRect]:
        poses = self.layout.poses(self.view)
        return [poses[spot].box for spot in cards]

    def _figure(self, seat: int, name: str) -> FRect:
        x, y = self.layout.figure(seat, name)
        return FRect(x - 18, y - 18, 72, 36)


SYLLABUS = (
    *("goal", "tableau", "hand", "actions", "phases"),
    *("military", "developments", "paying", "explore", "icons"),
    *("windfall", "selling", "production", "consuming", "chips"),
    *("six", "end", "help"),
)
_POWER_ICONS = "strength", "any-good", "right", "card"


def _topic(
    name: str, due: bool, at: Sequence[Hashable | FRect], legend: Sequence[tuple[str, str]] = (), **values: object
) -> LessonTopic:
    key = f"learn.galaxy.topic.{name}"
    return LessonTopic(LessonStep(name, t(f"{key}.title"), t(f"{key}.text", **values), at, legend=legend), due)


def _legend(*icons: str) -> list[tuple[str, str]]:
    return [(icon, t(f"learn.galaxy.icon.{icon}")) for icon in icons]


def _around(boxes: list[FRect]) -> list[FRect]:
    return [boxes[0].unionall(boxes)] if boxes else []
