"""These choosers pick action cards, and cards to keep, discard, place and pay with."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from tavolata.galaxy import decisions as ask
from tavolata.galaxy.actions import ACTIONS, Action, phases_chosen
from tavolata.galaxy.prices import Way, why_not_placeable
from tavolata_client.base.translations import explain, t
from tavolata_client.prompts.blind import BlindPick, BlindSlot
from tavolata_client.prompts.chooser import Asked, Pressable
from tavolata_client.prompts.galaxy.picking import GalaxyChooser, GalaxyPressable
from tavolata_client.prompts.galaxy.spots import Spot, spot_ids
from tavolata_client.prompts.galaxy.ways import kind_of, plainest, way_text
from tavolata_client.prompts.galaxy.wording import card_name, cards_text
from tavolata_client.prompts.prompt import Option


class ActionChooser(GalaxyChooser[ask.ChooseActions]):
    def question(self) -> str:
        return t("galaxy.ask.actions", count=self.decision.count)

    def pressables(self) -> Iterator[GalaxyPressable]:
        yield from self.pick_from("action", self.decision.actions, self.decision.count)
        answer = ask.Actions(cast(tuple[Action, ...], self.picked_cards))
        yield self.confirm(t("galaxy.button.play_action"), self.decision.count, answer)


def blind_actions(asked: Asked) -> BlindPick:
    """Each kind of action card has a slot, in the order of the track."""
    held = asked.decision.actions
    slots = (BlindSlot(tuple(spot_ids("action", [action] * held.count(action)))) for action in ACTIONS)
    return BlindPick(partial(ActionChooser, asked), dict(enumerate(slots)))


class DiscardChooser(GalaxyChooser[ask.Discard]):
    def question(self) -> str:
        return t(f"galaxy.ask.discard_{self.decision.why}", cards=cards_text(self.decision.count))

    def pressables(self) -> Iterator[GalaxyPressable]:
        yield from self.pick_from("hand", self.decision.cards, self.decision.count)
        yield self.confirm(t("galaxy.button.discard"), self.decision.count, ask.Cards(self.picked_cards))


class KeepChooser(GalaxyChooser[ask.Keep]):
    def question(self) -> str:
        return t("galaxy.ask.keep", count=self.decision.count, seen=len(self.decision.cards))

    def pressables(self) -> Iterator[GalaxyPressable]:
        yield from self.pick_from("tray", self.decision.cards, self.decision.count)
        yield self.confirm(t("galaxy.button.keep"), self.decision.count, ask.Cards(self.picked_cards))


class PlaceChooser(GalaxyChooser[ask.Place]):
    def question(self) -> str:
        for card in self.picked_cards:
            ways = t("galaxy.or").join(way_text(way) for way in self._ways(card))
            return t("galaxy.ask.place_this", card=card_name(card), ways=ways)
        return t(f"galaxy.ask.{'place' if self.decision.offers else 'cannot_place'}_{self.decision.what}")

    def pressables(self) -> Iterator[GalaxyPressable]:
        yield from map(self._card, self.spots("hand", self.view.hand))
        if self.decision.offers:
            yield self.confirm(t("galaxy.button.place"), 1, ask.Placement(next(iter(self.picked_cards), None)))
        yield Pressable(Option("pass", t("galaxy.button.pass"), main=self.decision.forced), ask.Placement(None))

    def _ways(self, card: str) -> tuple[Way, ...]:
        return next((offer.ways for offer in self.decision.offers if offer.card == card), ())

    def _card(self, spot: Spot) -> GalaxyPressable:
        if ways := self._ways(spot.card):
            way = plainest(ways)
            return Pressable(self.option(spot, t(f"galaxy.tag.{kind_of(way)}", count=way.cost)), self.toggled(spot, 1))
        view = self.view
        bonus = view.phase in phases_chosen(view.actions)
        why = why_not_placeable(view.me.tableau, view.hand, spot.card, world=self.decision.what == "world", bonus=bonus)
        return Pressable(self.option(spot, refusal=explain(why, card=card_name(spot.card))))


class PayChooser(GalaxyChooser[ask.Pay]):
    @property
    def _cost(self) -> int:
        """At most one way takes cards."""
        return max(way.cost for way in self.decision.ways)

    def question(self) -> str:
        key = "pay" if len(self.decision.ways) == 1 else "pay_or" if self._cost else "pay_how"
        return t(f"galaxy.ask.{key}", card=card_name(self.decision.card), cards=cards_text(self._cost))

    def pressables(self) -> Iterator[GalaxyPressable]:
        if self._cost:
            yield from self.pick_from("hand", self.decision.cards, self._cost)
        for way in self.decision.ways:
            if way.cost:
                yield self.confirm(t("galaxy.button.pay"), way.cost, ask.Payment(way.how, self.picked_cards))
            else:
                label = way_text(way)
                yield Pressable(
                    Option(way.how, label[0].upper() + label[1:], main=not way.sacrifice), ask.Payment(way.how)
                )
