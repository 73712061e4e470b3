"""Choosing action cards, and cards to keep, discard, place and pay with."""

from functools import partial

from tavolata.galaxy import decisions as ask
from tavolata.galaxy.actions import phases_chosen
from tavolata.galaxy.prices import Way, why_not_placeable
from tavolata_client.base.translations import explain, t
from tavolata_client.games.galaxy.layout import Spot, spots
from tavolata_client.games.galaxy.pickers.picker import Button, CardHighlight, Picker
from tavolata_client.games.galaxy.pickers.ways import kind_of, plainest, way_text
from tavolata_client.prompts.galaxy.wording import card_name, cards_text


class ActionPicker(Picker[ask.ChooseActions]):
    def prompt(self) -> str:
        return t("galaxy.ask.actions", count=self.decision.count)

    def marks(self) -> dict[Spot, CardHighlight]:
        return self.pick_from(spots("action", self.seat, self.decision.actions), self.decision.count)

    def buttons(self) -> list[Button]:
        def answer() -> ask.Actions:
            offered = dict(zip(self.marks(), self.decision.actions, strict=True))
            return ask.Actions(tuple(offered[spot] for spot in self.chosen))

        return [self.confirm(t("galaxy.button.play_action"), self.decision.count, answer)]


class DiscardPicker(Picker[ask.Discard]):
    def prompt(self) -> str:
        return t(f"galaxy.ask.discard_{self.decision.why}", cards=cards_text(self.decision.count))

    def marks(self) -> dict[Spot, CardHighlight]:
        return self.pick_from(spots("hand", self.seat, self.decision.cards), self.decision.count)

    def buttons(self) -> list[Button]:
        return [self.confirm(t("galaxy.button.discard"), self.decision.count, lambda: ask.Cards(self.chosen_cards))]


class KeepPicker(Picker[ask.Keep]):
    def prompt(self) -> str:
        return t("galaxy.ask.keep", count=self.decision.count, seen=len(self.decision.cards))

    def marks(self) -> dict[Spot, CardHighlight]:
        return self.pick_from(spots("tray", self.seat, self.decision.cards), self.decision.count)

    def buttons(self) -> list[Button]:
        return [self.confirm(t("galaxy.button.keep"), self.decision.count, lambda: ask.Cards(self.chosen_cards))]


class PlacePicker(Picker[ask.Place]):
    def prompt(self) -> str:
        if self.chosen:
            card = self.chosen[0].card
            ways = t("galaxy.or").join(way_text(way) for way in self._ways(card))
            return t("galaxy.ask.place_this", card=card_name(card), ways=ways)
        return t(f"galaxy.ask.{'place' if self.decision.offers else 'cannot_place'}_{self.decision.what}")

    def marks(self) -> dict[Spot, CardHighlight]:
        return {spot: self._mark(spot) for spot in spots("hand", self.seat, self.view.hand)}

    def buttons(self) -> list[Button]:
        place = self.confirm(t("galaxy.button.place"), 1, lambda: ask.Placement(self.chosen[0].card))
        skip = Button("pass", t("galaxy.button.pass"), partial(self.send, ask.Placement(None)), self.decision.forced)
        return [skip] if self.decision.forced else [place, skip]

    def _ways(self, card: str) -> tuple[Way, ...]:
        return next((offer.ways for offer in self.decision.offers if offer.card == card), ())

    def _mark(self, spot: Spot) -> CardHighlight:
        view = self.view
        if ways := self._ways(spot.card):
            way = plainest(ways)
            return CardHighlight(
                partial(self.toggle, spot, 1),
                None,
                spot in self.chosen,
                t(f"galaxy.tag.{kind_of(way)}", count=way.cost),
            )
        bonus = view.phase in phases_chosen(view.actions)
        why = why_not_placeable(view.me.tableau, view.hand, spot.card, world=self.decision.what == "world", bonus=bonus)
        return CardHighlight(refusal=explain(why, card=card_name(spot.card)))


class PayPicker(Picker[ask.Pay]):
    @property
    def _cost(self) -> int:
        """At most one way takes cards."""
        return max(way.cost for way in self.decision.ways)

    def prompt(self) -> str:
        key = "pay" if len(self.decision.ways) == 1 else "pay_or" if self._cost else "pay_how"
        return t(f"galaxy.ask.{key}", card=card_name(self.decision.card), cards=cards_text(self._cost))

    def marks(self) -> dict[Spot, CardHighlight]:
        return self.pick_from(spots("hand", self.seat, self.decision.cards), self._cost) if self._cost else {}

    def buttons(self) -> list[Button]:
        return [self._button(way) for way in self.decision.ways]

    def _button(self, way: Way) -> Button:
        if way.cost:
            return self.confirm(t("galaxy.button.pay"), way.cost, lambda: ask.Payment(way.how, self.chosen_cards))
        label = way_text(way)
        return Button(
            way.how, label[0].upper() + label[1:], partial(self.send, ask.Payment(way.how)), not way.sacrifice
        )
