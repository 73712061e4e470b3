"""The next press towards an answer: the coach's, or else the one that the pupil has begun."""

from dataclasses import dataclass
from typing import Literal

from tavolata.galaxy import decisions as ask
from tavolata.galaxy.actions import ACTIONS, PHASE_OF, Action
from tavolata_client.base.translations import t
from tavolata_client.features.lessons.lesson import LessonStep
from tavolata_client.games.galaxy.pickers.picker import AnyPicker
from tavolata_client.prompts.galaxy.spots import Spot, spots
from tavolata_client.prompts.galaxy.ways import kind_of, plainest
from tavolata_client.prompts.galaxy.wording import action_name, card_name, cards_text


@dataclass
class Presses:
    picker: AnyPicker
    advice: ask.GalaxyAnswer

    def next(self) -> LessonStep:
        decision = self.picker.decision
        match decision, self.advice:
            case _, ask.Actions(actions):
                return self._action(actions[0])
            case _, ask.Placement(card):
                return self._placement(decision, card)
            case _, ask.Payment(how, cards) if not (cards or self.picker.chosen):
                return self._button(say("no_cards"), how)
            case _, ask.Payment(_, cards):
                cost = max(way.cost for way in decision.ways)
                return self._cards(say("pay", card=card_name(decision.card), cards=cards_text(cost)), "hand", cards)
            case ask.Keep(), ask.Cards(cards):
                return self._cards(say("keep", cards=cards_text(decision.count)), "tray", cards)
            case _, ask.Cards(cards):
                return self._cards(say("discard"), "hand", cards)
            case _, ask.World(world):
                step = say("sell" if isinstance(decision, ask.Sell) else "refill")
                return _at_card(step, Spot("tableau", self.picker.seat, world))
        return self._consumption(decision)

    def _action(self, advised: Action) -> LessonStep:
        picked = next((action for action in ACTIONS if action in self.picker.chosen_cards), None)
        action = picked or advised
        name, bonus = action_name(action), t(f"galaxy.action.{action}.bonus")
        if action == advised:
            text = t(f"learn.galaxy.why.{action}")
        else:
            text = t("learn.galaxy.own_action", you=t(f"galaxy.action.{action}.you"))
        step = LessonStep(f"action-{action}", f"{name} · {bonus}", text)
        if picked:
            return self._button(step, "confirm")
        has_a_twin = list(PHASE_OF.values()).count(PHASE_OF[action]) > 1
        return step._replace(at=spots("action", self.picker.seat, [action]), press=bonus if has_a_twin else name)

    def _placement(self, decision: ask.Place, advised: str | None) -> LessonStep:
        card = next(iter(self.picker.chosen_cards), advised)
        if card is None:
            step = self._button(say("save_up" if decision.offers else "nothing_to_place"), "pass")
        else:
            way = plainest(next(offer.ways for offer in decision.offers if offer.card == card))
            step = say(
                "buy" if kind_of(way) == "pay" else kind_of(way), card=card_name(card), cards=cards_text(way.cost)
            )
            spot = Spot("hand", self.picker.seat, card)
            step = self._button(step, "confirm") if self.picker.chosen else _at_card(step, spot)
        return step

    def _cards(self, step: LessonStep, zone: Literal["hand", "tray"], advised: tuple[str, ...]) -> LessonStep:
        if any(button.key == "confirm" and not button.refusal for button in self.picker.buttons()):
            return self._button(step, "confirm")
        wanted = [*spots(zone, self.picker.seat, advised), *self.picker.marks()]
        return _at_card(step, next(spot for spot in wanted if spot not in self.picker.chosen))

    def _consumption(self, decision: ask.Consume) -> LessonStep:
        keys, marks = [button.key for button in self.picker.buttons()], self.picker.marks()
        if decision.may_stop:
            return self._button(say("optional"), "confirm" if "confirm" in keys else "stop")
        open_to = [spot for spot, mark in marks.items() if spot.zone == "tableau" and mark.press and not mark.chosen]
        if not open_to or keys[0] not in ("auto", "undo"):
            return self._button(say("power"), keys[0])
        takes_goods = any(spot.zone == "good" for spot in marks)
        use = self.advice
        advised = (use.goods if takes_goods else (use.card,)) if isinstance(use, ask.Use) else ()
        spot = next((spot for spot in open_to if spot.card in advised), open_to[0])
        return _at_card(say("good" if takes_goods else "power"), spot)

    def _button(self, step: LessonStep, key: str) -> LessonStep:
        label = next(button.label for button in self.picker.buttons() if button.key == key)
        return step._replace(at=[key], press=label)


def say(name: str, **values: object) -> LessonStep:
    key = f"learn.galaxy.do.{name}"
    return LessonStep(f"do-{name}", t(f"{key}.title"), t(f"{key}.text", **values))


def _at_card(step: LessonStep, spot: Spot) -> LessonStep:
    """A card's own name is small, or hidden by its neighbour, or left out."""
    return step._replace(at=[spot], press=card_name(spot.card), pin=True)
