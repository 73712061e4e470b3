"""Each kind of Decision in a battle has its chooser, which serves both the duel and the campaign."""

from collections.abc import Iterator
from functools import reduce
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from tavolata import IllegalAnswer
from tavolata.medioevo.battle import Ranks
from tavolata.medioevo.battle import decisions as ask
from tavolata.medioevo.battle.parley import SAME_TERMS
from tavolata.medioevo.battle.standing import sensible_casualties, sensible_sacrifice
from tavolata.medioevo.numbers import PIECES, Flight, Piece
from tavolata_client.base.translations import explain, signed, t
from tavolata_client.prompts.chooser import Asked, Chooser, Pressable
from tavolata_client.prompts.medioevo.battle.situation import Situation, battle_decision, situation_in
from tavolata_client.prompts.medioevo.battle.stakes import Stakes
from tavolata_client.prompts.medioevo.wording import piece_name
from tavolata_client.prompts.prompt import Counter, Option, step_id

D = TypeVar("D", bound=ask.BattleDecision)

SACRIFICE = "sacrifice"
WAYS_OUT = "ways_out"
IF_REFUSED = "if_refused"
"""This group holds the flights that may be ordered together with an offer."""
TARGETS = "targets"
_ICONS = {"fighting": "flee", "headlong": "flee", "surrender": "white-flag", "mercy": "prisoners"}


class BattlePicks(Struct, frozen=True):
    sacrifice: int = 0
    if_refused: Flight | None = None
    hit: tuple[Piece, ...] = ()


BattlePressable = Pressable[BattlePicks]


class BattleChooser(Chooser[Any, Any, BattlePicks], Generic[D]):
    def no_picks(self) -> BattlePicks:
        return BattlePicks()

    @property
    def asked(self) -> D:
        return cast(D, battle_decision(self.decision))

    @property
    def situation(self) -> Situation:
        return situation_in(self.view, self.decision, self.names)

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.situation, self.when_ready)


class OrdersChooser(BattleChooser[ask.GiveOrders]):
    def question(self) -> str:
        return t("command.ask.opening" if self.asked.opening else "command.ask.orders")

    def counters(self) -> Iterator[Counter]:
        if self.asked.most_sacrificed:
            label, count, note = t("battle.modifier.sacrifice"), self.picks.sacrifice, t("duel.uncontested.light")
            yield Counter(SACRIFICE, label, count, picture=picture_of("light"), explanation=note, worded=f"+{count}")

    def pressables(self) -> Iterator[BattlePressable]:
        asked, stakes, count = self.asked, self.stakes, self.picks.sacrifice
        chosen = count if asked.most_sacrificed else None
        # Flights are reckoned before the odds of fighting on, which take much longer.
        ways_out = [*self._flights(chosen), *self._offers()]
        label = t("command.stand" if asked.opening else "command.roll")
        yield Pressable(Option("confirm", label, consequence=stakes.of_fighting(chosen), main=True), ask.Orders(count))
        if asked.most_sacrificed:
            yield from map(self._step, (-1, 1))
            advised = sensible_sacrifice(self.situation.setup, asked.side, self.situation.position.armies)
            option = Option("auto", t("command.advised", count=advised), consequence=stakes.of_fighting(advised))
            yield Pressable(option, ask.Orders(advised))
        yield from ways_out
        if asked.offers:
            yield from map(self._flight_if_refused, asked.flights)

    def taken_back(self) -> BattlePicks:
        """Each pick has its own way back, so that Back is free to open the menu."""
        return self.picks

    def fits(self, picks: BattlePicks) -> bool:
        return not self._fault(picks)

    def _fault(self, picks: BattlePicks) -> str:
        try:
            ask.check_answer(self.asked, ask.Orders(picks.sacrifice, picks.if_refused))
        except IllegalAnswer as error:
            return explain(error)
        return ""

    def _step(self, step: int) -> BattlePressable:
        picks = replace(self.picks, sacrifice=self.picks.sacrifice + step)
        return Pressable(Option(step_id(SACRIFICE, step), signed(step), SACRIFICE, refusal=self._fault(picks)), picks)

    def _flights(self, chosen: int | None) -> Iterator[BattlePressable]:
        for flight in self.asked.flights:
            option = _way_out(flight, self.stakes.of_flight(flight, chosen), self.stakes.flight_in_full(flight, chosen))
            yield Pressable(option, ask.Orders(self.picks.sacrifice, flight))

    def _offers(self) -> Iterator[BattlePressable]:
        for offer in self.asked.offers:
            means = t("command.means.offer", enemy=self.situation.enemy, terms=self.stakes.terms_in_full(offer))
            orders = ask.Orders(self.picks.sacrifice, self.picks.if_refused, offer)
            yield Pressable(_way_out(offer, self.stakes.of_terms(offer), means), orders)

    def _flight_if_refused(self, flight: Flight) -> BattlePressable:
        picked, label = self.picks.if_refused == flight, t("hint.battle.if_refused", orders=t(f"command.{flight}"))
        option = Option(f"{IF_REFUSED}:{flight}", label, IF_REFUSED, picture=picture_of(flight), picked=picked)
        return Pressable(option, replace(self.picks, if_refused=None if picked else flight))


class OfferChooser(BattleChooser[ask.ConsiderOffer]):
    def question(self) -> str:
        terms = self.stakes.terms_in_full(SAME_TERMS[self.asked.offer])
        return t(f"command.ask.{self.asked.offer}", enemy=self.situation.enemy, terms=terms)

    def pressables(self) -> Iterator[BattlePressable]:
        terms = self.stakes.of_terms(SAME_TERMS[self.asked.offer])
        yield Pressable(Option("refuse", t("command.refuse"), consequence=self.stakes.of_refusing()), ask.Reply(False))
        yield Pressable(Option("accept", t("command.accept"), consequence=terms), ask.Reply(True))


class DamageChooser(BattleChooser[ask.AssignDamage]):
    def question(self) -> str:
        return t("command.ask.damage", count=self.asked.points - len(self.picks.hit))

    def pressables(self) -> Iterator[BattlePressable]:
        asked, hit = self.asked, self.picks.hit
        ranks = reduce(Ranks.hit, hit, asked.ranks)
        rest = sensible_casualties(self.situation.setup, asked.side, ranks, asked.points - len(hit))
        yield Pressable(Option("auto", t("duel.choose_for_me"), main=True), ask.Casualties((*hit, *rest)))
        for piece in filter(ranks.army.count, reversed(PIECES)):
            label = f"{piece_name(piece)} ×{ranks.army.count(piece)}"
            fate = t(f"command.becomes.{ranks.becomes(piece) or 'nothing'}")
            refusal = "" if piece in ranks.targets() else t("error.archers_last")
            option = Option(piece, label, TARGETS, piece, picture_of(piece), consequence=fate, refusal=refusal)
            last = len(hit) + 1 == asked.points or not ranks.hit(piece).army.size
            yield Pressable(option, ask.Casualties((*hit, piece)) if last else BattlePicks(hit=(*hit, piece)))

    def taken_back(self) -> BattlePicks:
        return BattlePicks(hit=self.picks.hit[:-1])

    def fits(self, picks: BattlePicks) -> bool:
        ranks = self.asked.ranks
        for piece in picks.hit:
            if piece not in ranks.targets():
                return False
            ranks = ranks.hit(piece)
        return len(picks.hit) < self.asked.points


class ShipChooser(BattleChooser[ask.GiveUpShip]):
    def question(self) -> str:
        return t("command.ask.ship")

    def pressables(self) -> Iterator[BattlePressable]:
        for ship in self.asked.ships:
            yield Pressable(Option(ship, t(f"command.lose.{ship}"), subject=ship), ask.Scuttle(ship))


_CHOOSERS: dict[type, type[BattleChooser[Any]]] = {
    ask.GiveOrders: OrdersChooser,
    ask.ConsiderOffer: OfferChooser,
    ask.AssignDamage: DamageChooser,
    ask.GiveUpShip: ShipChooser,
}


def battle_chooser(asked: Asked) -> BattleChooser[Any]:
    return _CHOOSERS[type(battle_decision(asked.decision))](asked)


def picture_of(thing: str) -> str:
    """Return the icon of a piece, a flight or an offer."""
    return f"medioevo/icons/{_ICONS.get(thing, thing)}"


def _way_out(way: str, consequence: str, explanation: str) -> Option:
    label, picture = t(f"command.{way}"), picture_of(way)
    return Option(way, label, WAYS_OUT, picture=picture, consequence=consequence, explanation=explanation)
