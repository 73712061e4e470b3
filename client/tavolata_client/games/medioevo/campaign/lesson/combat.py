"""The pupil's turn: marching, the odds, and attacking."""

from collections.abc import Iterator
from functools import cached_property

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Attack, March
from tavolata_client.base.chances import percent
from tavolata_client.base.translations import t
from tavolata_client.features.lessons.lesson import LessonStep
from tavolata_client.games.medioevo.campaign.layout import PANEL
from tavolata_client.games.medioevo.campaign.lesson.chapter import Chapter
from tavolata_client.games.medioevo.campaign.map.map_view import MapSpot
from tavolata_client.games.medioevo.campaign.modes.attack_odds import AttackOdds, setup_of
from tavolata_client.games.medioevo.campaign.modes.combat import CombatMode
from tavolata_client.games.medioevo.campaign.modes.force import Force
from tavolata_client.games.medioevo.campaign.modes.suggested_order import SuggestedOrder, next_order
from tavolata_client.platform.canvas import box_at
from tavolata_client.prompts.medioevo.wording import card_name, card_text, place_name

_FAIR_CHANCE = 0.7


class CombatChapter(Chapter):
    """Made afresh for each view, so what it works out of one may be kept."""

    def steps(self) -> Iterator[LessonStep]:
        mode = self.table.mode
        assert isinstance(mode, CombatMode)
        yield from self.tell("captains", [("figure", "marches"), ("figure", "attacks")])
        self._prospects.work(())
        if not self._prospects.complete:
            return
        if mode.force:
            yield from self._weighing(mode.force)
        elif self._counsel is None:
            yield self.press_button("end_turn", "end")
        else:
            yield from self._by_hand(mode) if self.is_first_round else ()
            # The table reckons the same odds, and may be a few frames behind.
            if mode.advice and mode.advice.words == self._counsel.words:
                yield self.press("advice", "advice", mode.advice.words)

    def _by_hand(self, mode: CombatMode) -> Iterator[LessonStep]:
        """With another of the pupil's lands selected, a pick would plan a march from there: the advice is surer."""
        view, order = self.view, self._counsel and self._counsel.order
        if not isinstance(order, March | Attack):
            return
        origin = order.origin if isinstance(order, March) else view.captains[order.captain].at
        if mode.origin is None and origin in view.lands:
            yield self.pick("origin" if isinstance(order, March) else "camp", origin)
        elif mode.origin == origin and isinstance(order, March):
            yield self.pick("march" if order.captains else "gather", order.to)
        elif mode.origin == origin and isinstance(order, Attack):
            badge_and_odds = box_at(self.table.map.at(order.target), 220, 110)
            yield from self.tell("odds", [badge_and_odds])
            yield self.pick("target", order.target)

    def _weighing(self, force: Force) -> Iterator[LessonStep]:
        for step in self._attacking(force.order) if isinstance(force.order, Attack) else self._marching(force.order):
            yield step._replace(clear=[PANEL, MapSpot(force.to), MapSpot(force.origin)])

    def _marching(self, order: March) -> Iterator[LessonStep]:
        advised = self._counsel and self._counsel.order
        if isinstance(advised, March) and _who_and_where(advised) == _who_and_where(order):
            yield self.press_button("marching", "confirm", vf=order.vf, place=place_name(order.to))
        else:
            yield self.press_button("own_plan", "cancel")

    def _attacking(self, order: Attack) -> Iterator[LessonStep]:
        view = self.view
        if queries.why_not(view, order):
            yield self.press_button("no_attack", "cancel")
            return
        if (odds := self._prospects.odds_of(setup_of(view, order)).work()) is None:
            return
        chance = percent(odds.attacker_wins)
        if odds.attacker_wins < _FAIR_CHANCE:
            yield self.press_button("long_odds", "cancel", odds=chance)
        cards = queries.battle_cards(view.me.hand, attacking=True, fortified=view.lands[order.target].fortification > 0)
        if cards and not (order.cards or self.is_first_round):
            name = card_name(cards[0])
            yield self.press("battle_card", cards[0], name, name=name, note=card_text(cards[0]))
        facts = {"vf": order.vf, "enemy": view.lands[order.target].army.vf, "odds": chance}
        hurry = t("learn.medioevo.hurry", key=self.table.window.devices.labels.of("select"))
        yield self.press_button("attack_again" if "dice" in self.seen else "attack", "confirm", hurry=hurry, **facts)

    @cached_property
    def _prospects(self) -> AttackOdds:
        prospects = AttackOdds()
        prospects.survey(self.view)
        return prospects

    @cached_property
    def _counsel(self) -> SuggestedOrder | None:
        return next_order(self.view, self._prospects.chances, complete=True)


def _who_and_where(march: March) -> tuple[object, ...]:
    return march.origin, march.to, march.vf, march.captains
