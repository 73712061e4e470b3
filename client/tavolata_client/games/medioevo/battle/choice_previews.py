"""What each of a commander's choices would bring, in words, before it is made."""

from tavolata.medioevo.battle import Odds
from tavolata.medioevo.battle.clash import most_sacrificed
from tavolata.medioevo.battle.decisions import Offer
from tavolata.medioevo.battle.escape import Escape, escape
from tavolata.medioevo.battle.outcome import after_surrender
from tavolata.medioevo.battle.setup import ATTACKER, Position, with_side
from tavolata.medioevo.battle.transitions import BattlePlan
from tavolata.medioevo.numbers import NUMBERS, Flight
from tavolata_client.base.chances import percent
from tavolata_client.base.translations import signed, t
from tavolata_client.games.medioevo.battle.stage import BattleStage
from tavolata_client.prompts.medioevo.battle.live_odds import LiveOdds, live_odds
from tavolata_client.prompts.slow_work import FRAME_BUDGET


class ChoicePreviews:
    """A sacrifice of None means that there is none to choose. The enemy's is taken to be the sensible one."""

    def __init__(self, stage: BattleStage, side: int) -> None:
        self._stage, self._side = stage, side
        self._odds: dict[tuple[Position, int], LiveOdds] = {}
        self._escapes: dict[tuple[Position, int, BattlePlan], Escape] = {}

    def of_fighting(self, sacrifice: int | None) -> str:
        """The chance of winning; or, once a flight is declared, of the runners getting away."""
        if flight := self._stage.flights[self._side]:
            return self.of_flight(flight, sacrifice)
        if self._stage.flights[1 - self._side]:
            away = self._escape(1 - self._side, None, sacrifice)
            return t("command.stakes.enemy_escapes", chance=percent(away.chance))
        odds = self._stage.odds if sacrifice is None else self._odds_with(sacrifice)
        if odds is None:
            return t("builder.reckoning")
        chance = odds.attacker_wins if self._side == ATTACKER else odds.defender_wins
        return t("command.stakes.wins", chance=percent(chance))

    def of_refusing(self) -> str:
        """The orders already given for this roll then stand."""
        stage, position = self._stage, self._stage.hud.position
        orders = stage.orders.get((position, self._side))
        if orders is None:
            return self.of_fighting(None)
        chose = position.stage == "rounds" and most_sacrificed(stage.setup, self._side, position.armies[self._side])
        sacrifice = orders.sacrifice if chose else None
        return self.of_flight(orders.flight, sacrifice) if orders.flight else self.of_fighting(sacrifice)

    def of_flight(self, flight: Flight, sacrifice: int | None) -> str:
        away, po = self._escape(self._side, flight, sacrifice), signed(-NUMBERS.honour.defeat)
        if not away.chance:
            return t("command.stakes.no_escape", po=po)
        return t("command.stakes.escapes", po=po, chance=percent(away.chance), vf=away.vf)

    def flight_in_full(self, flight: Flight, sacrifice: int | None) -> str:
        away = self._escape(self._side, flight, sacrifice)
        penalty, po = -NUMBERS.retreat.flight[flight], signed(-NUMBERS.honour.defeat)
        return t(f"command.means.{flight}", penalty=penalty, po=po, chance=percent(away.chance), vf=away.vf)

    def of_terms(self, offer: Offer) -> str:
        """`offer` is as this side would make it: with `surrender` it is the one to yield."""
        return t(f"command.stakes.{offer}", **self._figures(offer))

    def terms_in_full(self, offer: Offer) -> str:
        figures = self._figures(offer)
        words = [t(f"command.terms.{offer}", **figures)]
        if offer == "surrender":
            lost = after_surrender(self._stage.setup, self._stage.hud.position, self._side).sides[self._side]
            words += [t("command.terms.level")] * (lost.captain_levels < 0)
            words += [t("command.terms.engines")] * bool(lost.engines_lost.size)
        return ", ".join(words)

    def _figures(self, offer: Offer) -> dict[str, object]:
        position = self._stage.hud.position
        if offer == "truce":
            return {"vf": position.strength(self._side)}
        beaten = self._side if offer == "surrender" else 1 - self._side
        sides = after_surrender(self._stage.setup, position, beaten).sides
        po = sides[self._side].po
        return {"po": signed(po) if po else "0", "vf": sides[beaten].in_hand, "prisoners": sides[beaten].prisoners}

    def _odds_with(self, sacrifice: int) -> Odds | None:
        key = self._stage.hud.position, sacrifice
        if key not in self._odds:
            self._odds[key] = live_odds(self._stage.setup, key[0], self._sacrifices(sacrifice))
        return self._odds[key].work(FRAME_BUDGET / 2)

    def _escape(self, runner: int, flight: Flight | None, sacrifice: int | None) -> Escape:
        plan = BattlePlan(self._sacrifices(sacrifice), with_side(self._stage.flights, self._side, flight))
        key = self._stage.hud.position, runner, plan
        if key not in self._escapes:
            self._escapes[key] = escape(self._stage.setup, *key)
        return self._escapes[key]

    def _sacrifices(self, own: int | None) -> tuple[int | None, int | None]:
        return with_side((None, None), self._side, own)
