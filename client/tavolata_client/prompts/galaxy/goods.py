"""These choosers pick goods to sell and consume, and worlds to refill."""

from collections.abc import Iterator, Sequence

from tavolata import Answer
from tavolata.galaxy import decisions as ask
from tavolata.galaxy.bots.consuming import best_use
from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.consumption import Usable, consume_power, reward
from tavolata.galaxy.powers import good_on
from tavolata.galaxy.production import BONUS
from tavolata_client.base.translations import t
from tavolata_client.prompts.chooser import Pressable
from tavolata_client.prompts.galaxy.picking import GalaxyChooser, GalaxyPicks, GalaxyPressable
from tavolata_client.prompts.galaxy.spots import Spot
from tavolata_client.prompts.galaxy.wording import card_name, cards_text, gains_text, good_name, power_text
from tavolata_client.prompts.prompt import Option


class SellChooser(GalaxyChooser[ask.Sell]):
    def question(self) -> str:
        return t("galaxy.ask.sell")

    def pressables(self) -> Iterator[GalaxyPressable]:
        prices = {sale.world: sale.price for sale in self.decision.sales}
        for spot in self.spots("good", prices):
            yield Pressable(self.option(spot, cards_text(prices[spot.card])), ask.World(spot.card))


class RefillChooser(GalaxyChooser[ask.Refill]):
    def question(self) -> str:
        by = self.decision.by
        return t("galaxy.ask.refill", source=t("galaxy.produce_bonus") if by == BONUS else card_name(by))

    def pressables(self) -> Iterator[GalaxyPressable]:
        for spot in self.spots("tableau", self.decision.worlds):
            yield Pressable(self.option(spot, good_name(good_on(spot.card))), ask.World(spot.card))


class ConsumeChooser(GalaxyChooser[ask.Consume]):
    """The player picks a power by its card, and then whatever that power takes."""

    @property
    def _powers(self) -> Sequence[Usable]:
        return [self.decision.powers[index] for index in self.picks.powers] or self.decision.powers

    def question(self) -> str:
        usable, *others = self._powers
        if others:
            return t("galaxy.ask.consume")
        card = card_name(usable.card)
        if usable.goods:
            kind = "consume_different" if usable.different else "consume_goods"
            return t(f"galaxy.ask.{kind}", card=card, count=usable.count, gains=self._gains(usable))
        return f"{card}: {_power_text(usable)}"

    def pressables(self) -> Iterator[GalaxyPressable]:
        yield from self._pick_a_power() if self._powers[1:] else self._use(self._powers[0])
        if self.decision.may_stop:
            yield Pressable(Option("stop", t("galaxy.button.stop")), ask.Stop())
        if self.picks.powers:
            yield Pressable(Option("undo", t("galaxy.button.another_power")), GalaxyPicks())
        elif not self.decision.may_stop:
            yield Pressable(
                Option("auto", t("galaxy.button.choose_for_me")), lambda: best_use(self.view, self.decision)
            )

    def _pick_a_power(self) -> Iterator[GalaxyPressable]:
        """The card that was placed last comes first, and a card with two powers is tagged with its first."""
        cards = dict.fromkeys(usable.card for usable in reversed(self._powers))
        for spot in self.spots("tableau", cards):
            own = [usable for usable in self._powers if usable.card == spot.card]
            yield Pressable(self.option(spot, self._gains(own[0])), self._narrowed_to(own))
        for usable in self._powers if len(cards) == 1 else ():
            option = Option(usable.power, self._gains(usable), explanation=_power_text(usable))
            yield Pressable(option, self._narrowed_to([usable]))

    def _narrowed_to(self, powers: Sequence[Usable]) -> GalaxyPicks | Answer:
        first, everything = powers[0], self.decision.powers
        if len(powers) == 1 and first.leaves_no_choice:
            return ask.Use(first.card, first.power, first.goods)
        return GalaxyPicks(powers=tuple(map(everything.index, powers)) if len(powers) < len(everything) else ())

    def _use(self, usable: Usable) -> Iterator[GalaxyPressable]:
        if usable.goods:
            yield from (self._good(usable, spot) for spot in self.spots("good", self.view.me.goods))
        for guess in range(1, usable.guesses + 1):
            yield Pressable(Option(f"guess-{guess}", str(guess)), ask.Use(usable.card, usable.power, guess=guess))
        if usable.discards:
            yield from self.pick_from("hand", self.view.hand, usable.discards)
        if usable.discards and self.picks.spots:
            label = t("galaxy.button.discard_for", count=len(self.picks.spots))
            yield Pressable(
                Option("confirm", label, main=True), ask.Use(usable.card, usable.power, cards=self.picked_cards)
            )

    def _good(self, usable: Usable, spot: Spot) -> GalaxyPressable:
        world, picked = spot.card, self.picked_cards
        if world not in usable.goods:
            return Pressable(self.option(spot, refusal=t("galaxy.wrong_kind", card=card_name(usable.card))))
        if usable.different and world not in picked and good_on(world) in map(good_on, picked):
            return Pressable(self.option(spot, refusal=t("error.goods_alike")))
        option = self.option(spot, self._gains(usable, (world,)) if usable.power == "sell_a_good" else "")
        if world not in picked and len(picked) + 1 == usable.count:
            return Pressable(option, ask.Use(usable.card, usable.power, (*picked, world)))
        return Pressable(option, self.toggled(spot, usable.count))

    def _gains(self, usable: Usable, goods: tuple[str, ...] = ()) -> str:
        if usable.guesses:
            return t("galaxy.tag.gamble")
        if usable.power == "sell_a_good" and not goods:
            return t("galaxy.tag.sale")
        spent, doubled = goods or usable.goods[: usable.count], "consume-x2" in self.view.actions
        return gains_text(
            *reward(self.view.me.tableau, usable.card, usable.power, spent, usable.discards, doubled=doubled)
        )


def _power_text(usable: Usable) -> str:
    return power_text(consume_power(usable.card, usable.power), CARDS[usable.card])
