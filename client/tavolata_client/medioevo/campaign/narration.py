"""A campaign's events as lines of the log."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tavolata.medioevo.battle import ATTACKER
from tavolata.medioevo.campaign import events as ev
from tavolata.medioevo.campaign.board import Board, Clash
from tavolata.medioevo.campaign.names import WARES
from tavolata_client.locale import listed, signed, t
from tavolata_client.medioevo.campaign import wording
from tavolata_client.medioevo.campaign.wording import card_name, goods_text, item_name, pact_name, place_name
from tavolata_client.screens.log import Line


def describe(event: ev.CampaignEvent, view: Board, name: Callable[[int], str]) -> Line | None:
    """The view only says who plays which realm, so any view of the match serves for any of its events."""
    teller = _Teller(view, name)
    return teller.of_the_round(event) or teller.of_the_court(event) or teller.of_war(event) or teller.of_trade(event)


@dataclass
class _Teller:
    view: Board
    name: Callable[[int], str]

    def of_the_round(self, event: ev.CampaignEvent) -> Line | None:
        match event:
            case ev.RoundBegan():
                return Line(t("medioevo.log.round", round=event.round), heading=True)
            case ev.OrderSet():
                names = ", ".join(map(self.name, event.order))
                return _news("order_paid" if event.paid else "order", names=names, florins=event.paid)
            case ev.EventRevealed(card=card):
                return _news("event", name=wording.event_name(card.kind), text=wording.event_text(card.kind))
            case ev.LandChanged() if event.cause != "rally":
                return self._say(event.land.owner, f"land.{event.cause}", event.place, vf=abs(event.vf))
            case ev.Jousted(winners=winners) if winners:
                return self._say(winners[0], "jousted", names=self._names(winners), count=len(winners))
            case ev.Paid():
                return self._say(event.seat, f"paid.{event.cause}", florins=event.florins)
            case ev.HonourChanged() if event.po:
                deed = t(f"medioevo.reason.{event.deed}")
                return self._say(event.seat, "honour", po=signed(event.po), deed=deed)
            case ev.Eliminated():
                return self._say(event.seat, "eliminated")
            case ev.CampaignEnded(result=result):
                verdict = t("match.wins", names=self._names(result.winners), count=len(result.winners))
                return Line(
                    " ".join([t(f"medioevo.ended.{event.why}"), verdict][: 1 + bool(result.winners)]), heading=True
                )
        return None

    def of_the_court(self, event: ev.CampaignEvent) -> Line | None:
        match event:
            case ev.CardsDrawn() if event.cards:
                return self._say(event.seat, "drew", cards=listed([card_name(card) for card in event.cards]))
            case ev.CardDiscarded() if event.card:
                return self._say(event.seat, "discarded", card=card_name(event.card))
            case ev.CardPlayed():
                return self._say(event.seat, "played", card=card_name(event.card))
            case ev.Robbed():
                key = "robbed" if event.florins is None else "robbed_of"
                return self._say(event.seat, key, victim=self.name(event.victim), florins=event.florins)
            case ev.Spied():
                return self._say(event.seat, "spied", victim=self.name(event.victim))
            case ev.OfferAnswered(offer=offer):
                key, terms = (
                    "accepted" if event.accepted else "declined",
                    wording.terms_text(offer.pacts, offer.florins),
                )
                return self._say(offer.to, key, sender=self.name(offer.sender), terms=terms)
            case ev.PactEnded(pact=pact, traitor=int(traitor)):
                victim = self.name(sum(pact.seats) - traitor)
                return self._say(traitor, "pact_broken", victim=victim, pact=pact_name(pact.kind))
            case ev.PactMade(pact=pact) | ev.PactEnded(pact=pact):
                key = "pact_made" if isinstance(event, ev.PactMade) else "pact_ended"
                return self._say(pact.seats[0], key, names=self._names(pact.seats), pact=pact_name(pact.kind))
            case ev.Recruited():
                return self._say(event.seat, "recruited", vf=sum(event.recruits.values()))
            case ev.Bought(purchase=purchase):
                key = "bought" if purchase.place else "researched"
                return self._say(event.seat, key, purchase.place, item=item_name(purchase.item))
            case ev.CaptainAppointed():
                return self._say(event.seat, "appointed", event.place)
        return None

    def of_war(self, event: ev.CampaignEvent) -> Line | None:
        match event:
            case ev.TurnPaused():
                return self._say(event.seat, "paused", rival=self.name(event.awaits))
            case ev.Marched(path=path):
                return self._say(event.seat, "marched", path[-1], origin=place_name(path[0]), force=_force(event))
            case ev.Sailed():
                return self._say(event.seat, "sailed", event.path[-1], count=len(event.galleys))
            case ev.Undone():
                return self._say(event.move.seat, "undone")
            case ev.BattleOpened(clash=clash):
                vf, against = (side.army.vf for side in clash.setup.sides)
                key, rival = "attacks_at_sea" if clash.setup.at_sea else "attacks", self._who(clash.seats[1])
                return self._say(clash.seats[0], key, clash.place, rival=rival, vf=vf, against=against)
            case ev.BattleClosed():
                return self._verdict(event.clash, event.outcome.winner)
            case ev.Conquered():
                return self._say(event.land.owner, "conquered", event.place)
            case ev.SiegeLaid():
                return self._say(event.seat, "siege_laid", event.place)
            case ev.SiegeLifted():
                return _news("siege_lifted", place=place_name(event.place))
            case ev.PieceLost():
                ware = next(ware for ware in WARES if event.piece.startswith(ware))
                return self._say(event.seat, "lost", event.place, item=item_name(ware))
        return None

    def of_trade(self, event: ev.CampaignEvent) -> Line | None:
        if not isinstance(event, ev.Traded):
            return None
        sold, bought = goods_text(event.sold), goods_text(event.bought)
        key = "traded" if sold and bought else "sold" if sold else "stocked"
        line = self._say(event.seat, key, event.centre, sold=sold, bought=bought, goods=sold or bought)
        return line if sold or bought else None

    def _verdict(self, clash: Clash, winner: int | None) -> Line | None:
        if winner is None:
            return _news("undecided", place=place_name(clash.place))
        if clash.setup.at_sea:
            return self._say(clash.seats[winner], "won_at_sea", clash.place)
        # A conquest has an event of its own.
        return None if winner == ATTACKER else self._say(clash.seats[winner], "held", clash.place)

    def _say(self, seat: int | None, key: str, place: str | None = None, **values: object) -> Line:
        text = t(f"medioevo.log.{key}", name=self._who(seat), place=place and place_name(place), **values)
        return Line(text, seat, icon=wording.shield_of(self.view, seat))

    def _who(self, seat: int | None) -> str:
        return wording.realm_name(self.view, None) if seat is None else self.name(seat)

    def _names(self, seats: Iterable[int]) -> str:
        return listed([self.name(seat) for seat in seats])


def _news(key: str, **values: object) -> Line:
    return Line(t(f"medioevo.log.{key}", **values))


def _force(march: ev.Marched) -> str:
    counts = {"vf": march.vf, "log.captains": len(march.captains), "log.engines": march.engines.size}
    return listed([t(f"medioevo.{key}", count=count) for key, count in counts.items() if count])
