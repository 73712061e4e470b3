"""This chooser picks the battle cards of a player who is attacked, and tells the odds that they make."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tavolata.medioevo.battle import ATTACKER, DEFENDER, Odds, Side, StandingOrders
from tavolata.medioevo.campaign.answers import Defend
from tavolata.medioevo.campaign.attacks import with_cards
from tavolata.medioevo.campaign.decisions import ChooseDefence
from tavolata.medioevo.campaign.names import FORTIFICATIONS, EmpireCard
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.chances import percent
from tavolata_client.base.translations import t
from tavolata_client.prompts.chooser import Asked, Chooser, Pressable
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.battle.live_odds import live_odds
from tavolata_client.prompts.medioevo.campaign.discard import card_option
from tavolata_client.prompts.medioevo.campaign.modifier_text import ModifierLine, edges_of
from tavolata_client.prompts.prompt import Option
from tavolata_client.prompts.slow_work import SlowWork
from tavolata_client.prompts.toggling import toggled


def as_ordered(view: View, side: Side) -> Side:
    """Return the player's own side under the one standing order that changes a fight to the end: that on sacrifices."""
    return replace(side, orders=StandingOrders(sacrifice=view.me.standing.battle.sacrifice))


def odds_text(odds: Odds) -> str:
    attacker, defender, night = map(percent, (odds.attacker_wins, odds.defender_wins, odds.nightfall))
    return t("medioevo.defence.odds", attacker=attacker, defender=defender, night=night)


class DefencePicks(Struct, frozen=True):
    cards: tuple[EmpireCard, ...] = ()


class DefenceChooser(Chooser[View, ChooseDefence, DefencePicks]):
    def __init__(self, asked: Asked) -> None:
        super().__init__(asked)
        self.clash = self.view.battles[self.decision.battle]

    @property
    def odds(self) -> SlowWork[Odds]:
        """The odds count the cards that are picked."""
        setup = self.clash.setup
        return live_odds(replace(setup, defender=with_cards(as_ordered(self.view, setup.defender), self.picks.cards)))

    def edges(self, side: int) -> list[ModifierLine]:
        """Return what the modules change for this side."""
        clash = self.clash
        station = clash.origin if side == ATTACKER else clash.place
        return [edge for edge in edges_of(self.view, clash.setup, side, clash.seats[side], station) if edge.counts]

    def force(self, side: int) -> tuple[str, str]:
        """Return the words for this side's strength, and for its engines, its walls or its ground."""
        setup = self.clash.setup
        if side == ATTACKER:
            engines = setup.attacker.engines.size
            detail = t("medioevo.log.engines", count=engines) if engines and setup.assault else ""
        elif walls := setup.fortification:
            detail = t("medioevo.defence.walls", walls=wording.item_name(FORTIFICATIONS[walls - 1]), bonus=walls)
        else:
            detail = t(f"battle.ground.{setup.ground}")
        key = "medioevo.defence.attacks" if side == ATTACKER else "medioevo.defence.defends"
        return t(key, vf=setup.sides[side].army.vf), detail

    def no_picks(self) -> DefencePicks:
        return DefencePicks()

    def fits(self, picks: DefencePicks) -> bool:
        return len(set(picks.cards) & set(self.decision.cards)) == len(picks.cards) <= self.decision.most

    def taken_back(self) -> DefencePicks:
        return DefencePicks(self.picks.cards[:-1])

    def question(self) -> str:
        return t("medioevo.defence.title", place=wording.place_name(self.decision.place))

    def notes(self) -> Iterator[str]:
        yield t("medioevo.defence.ask", count=self.decision.most)
        yield t("medioevo.defence.hint")
        odds = self.when_ready(self.odds)
        yield odds_text(odds) if odds else t("builder.reckoning")
        for side in (ATTACKER, DEFENDER):
            seat = self.clash.seats[side]
            leader = wording.realm_name(self.view, None) if seat is None else self.names[seat]
            yield "  ·  ".join(filter(None, (leader, *self.force(side))))
            yield from (f"{leader}: {edge.words}" for edge in self.edges(side))

    def pressables(self) -> Iterator[Pressable[DefencePicks]]:
        cards, most = self.picks.cards, self.decision.most
        for position, card in enumerate(self.decision.cards):
            picked = card in cards
            refusal = t("error.too_many_cards", most=most) if not picked and len(cards) == most else ""
            tag = t("medioevo.hand.take_back" if picked else "medioevo.hand.play")
            yield Pressable(card_option(position, card, tag, picked, refusal), DefencePicks(toggled(cards, card)))
        label = t("medioevo.defence.confirm", count=len(cards)) if cards else t("medioevo.defence.none")
        yield Pressable(Option("confirm", label, main=True), Defend(cards))
