"""Choosing goods to sell and consume, and worlds to refill."""

from functools import partial

from tavolata.galaxy import decisions as ask
from tavolata.galaxy.bots.consuming import best_use
from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.consumption import Usable, consume_power, reward
from tavolata.galaxy.powers import good_on
from tavolata.galaxy.production import BONUS
from tavolata.galaxy.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.galaxy.layout import Spot, spots
from tavolata_client.games.galaxy.pickers.picker import Button, CardHighlight, Picked, Picker, Send
from tavolata_client.prompts.galaxy.wording import card_name, cards_text, gains_text, good_name, power_text


def _on_good_and_world(seat: int, world: str, mark: CardHighlight) -> dict[Spot, CardHighlight]:
    """A good is a small thing to hit, so its world stands for it too."""
    return {Spot("good", seat, world): mark._replace(tag=""), Spot("tableau", seat, world): mark}


class SellPicker(Picker[ask.Sell]):
    def prompt(self) -> str:
        return t("galaxy.ask.sell")

    def marks(self) -> dict[Spot, CardHighlight]:
        marks: dict[Spot, CardHighlight] = {}
        for sale in self.decision.sales:
            mark = CardHighlight(partial(self.send, ask.World(sale.world)), tag=cards_text(sale.price))
            marks |= _on_good_and_world(self.seat, sale.world, mark)
        return marks


class RefillPicker(Picker[ask.Refill]):
    def prompt(self) -> str:
        by = self.decision.by
        return t("galaxy.ask.refill", source=t("galaxy.produce_bonus") if by == BONUS else card_name(by))

    def marks(self) -> dict[Spot, CardHighlight]:
        return {
            Spot("tableau", self.seat, world): CardHighlight(
                partial(self.send, ask.World(world)), tag=good_name(good_on(world))
            )
            for world in self.decision.worlds
        }


class ConsumePicker(Picker[ask.Consume]):
    """First a power, by its card; then whatever that power takes."""

    def __init__(self, decision: ask.Consume, view: View, send: Send) -> None:
        super().__init__(decision, view, send)
        self._powers = decision.powers
        """Those still in the running: all, one card's, or the one picked."""

    @property
    def _power(self) -> Usable | None:
        return self._powers[0] if len(self._powers) == 1 else None

    def prompt(self) -> str:
        usable = self._power
        if usable is None:
            return t("galaxy.ask.consume")
        card = card_name(usable.card)
        if usable.goods:
            kind = "consume_different" if usable.different else "consume_goods"
            return t(f"galaxy.ask.{kind}", card=card, count=usable.count, gains=self._gains(usable))
        return f"{card}: {power_text(consume_power(usable.card, usable.power), CARDS[usable.card])}"

    def marks(self) -> dict[Spot, CardHighlight]:
        usable = self._power
        if usable is None:
            # Reversed, so that a card with two powers is tagged with its first.
            return {
                Spot("tableau", self.seat, one.card): CardHighlight(
                    partial(self._narrow_to_card, one.card), tag=self._gains(one)
                )
                for one in reversed(self._powers)
            }
        if usable.discards:
            return self.pick_from(spots("hand", self.seat, self.view.hand), usable.discards)
        marks: dict[Spot, CardHighlight] = {}
        for world in self.view.me.goods if usable.goods else ():
            marks |= _on_good_and_world(self.seat, world, self._mark_good(usable, world))
        return marks

    def buttons(self) -> list[Button]:
        usable, buttons = self._power, []
        if usable is None and len({one.card for one in self._powers}) == 1:
            buttons += [Button(one.power, self._gains(one), partial(self._narrow, one)) for one in self._powers]
        elif usable and usable.guesses:
            for guess in range(1, usable.guesses + 1):
                buttons.append(
                    Button(
                        f"guess-{guess}",
                        str(guess),
                        partial(self.send, ask.Use(usable.card, usable.power, guess=guess)),
                    )
                )
        elif usable and usable.discards and self.chosen:
            use = ask.Use(usable.card, usable.power, cards=self.chosen_cards)
            buttons.append(
                Button("confirm", t("galaxy.button.discard_for", count=len(self.chosen)), partial(self.send, use), True)
            )
        if self.decision.may_stop:
            buttons.append(Button("stop", t("galaxy.button.stop"), partial(self.send, ask.Stop())))
        if self._powers != self.decision.powers:
            buttons.append(Button("undo", t("galaxy.button.another_power"), self.undo))
        elif not self.decision.may_stop:
            buttons.append(
                Button("auto", t("galaxy.button.choose_for_me"), lambda: self.send(best_use(self.view, self.decision)))
            )
        return buttons

    def undo(self) -> bool:
        narrowed, self._powers = self._powers != self.decision.powers, self.decision.powers
        return super().undo() or narrowed

    @property
    def picked(self) -> Picked:
        return Picked(tuple(self.chosen), tuple((one.card, one.power) for one in self._powers))

    def restore(self, picked: Picked) -> None:
        self._powers = tuple(one for one in self._powers if (one.card, one.power) in picked.powers) or self._powers
        super().restore(picked)

    def _narrow_to_card(self, card: str) -> None:
        self._narrow(*(usable for usable in self._powers if usable.card == card))

    def _narrow(self, *powers: Usable) -> None:
        self._powers = powers
        if (usable := self._power) and usable.leaves_no_choice:
            self.send(ask.Use(usable.card, usable.power, usable.goods))

    def _mark_good(self, usable: Usable, world: str) -> CardHighlight:
        chosen = world in self.chosen_cards
        if world not in usable.goods:
            return CardHighlight(refusal=t("galaxy.wrong_kind", card=card_name(usable.card)))
        if usable.different and not chosen and good_on(world) in map(good_on, self.chosen_cards):
            return CardHighlight(refusal=t("error.goods_alike"))
        tag = self._gains(usable, (world,)) if usable.power == "sell_a_good" else ""
        return CardHighlight(partial(self._pick_good, usable, world), chosen=chosen, tag=tag)

    def _pick_good(self, usable: Usable, world: str) -> None:
        self.toggle(Spot("good", self.seat, world), usable.count)
        if len(self.chosen) == usable.count:
            self.send(ask.Use(usable.card, usable.power, self.chosen_cards))

    def _gains(self, usable: Usable, goods: tuple[str, ...] = ()) -> str:
        if usable.guesses:
            return t("galaxy.tag.gamble")
        if usable.power == "sell_a_good" and not goods:
            return t("galaxy.tag.sale")
        spent, doubled = goods or usable.goods[: usable.count], "consume-x2" in self.view.actions
        return gains_text(
            *reward(self.view.me.tableau, usable.card, usable.power, spent, usable.discards, doubled=doubled)
        )
