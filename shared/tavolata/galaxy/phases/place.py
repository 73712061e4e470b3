"""Phases II and III, Develop and Settle: choose a card in secret, reveal together, then pay."""

from collections.abc import Sequence

from tavolata.core.errors import IllegalAnswer
from tavolata.galaxy import events
from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.dealer import Dealer
from tavolata.galaxy.decisions import Offer, Pay, Payment, Place, Placement
from tavolata.galaxy.powers import powers_of
from tavolata.galaxy.prices import Way, affordable_ways, why_not_placeable
from tavolata.galaxy.selections import check_selection, only_selection
from tavolata.galaxy.state import State

_WORLDS = frozenset(card.id for card in CARDS.values() if card.is_world)
_DEVELOPMENTS = CARDS.keys() - _WORLDS


def begin(dealer: Dealer) -> None:
    state = dealer.state
    developing = not _settling(state)
    for seat in state.seats():
        player = state.players[seat]
        if developing:
            for card, power in powers_of(player.tableau, "cards_when_develop_starts"):
                dealer.draw(seat, power.cards, "power", card)
        # Asked even with nothing to place: an instant pass would tell the others what the hand lacks.
        if player.hand:
            state.ask(seat, decision_for(state, seat))


def decision_for(state: State, seat: int) -> Place:
    player, settling, bonus = state.players[seat], _settling(state), state.has_bonus(seat)
    placeable, spare, offers = _WORLDS if settling else _DEVELOPMENTS, len(player.hand) - 1, []
    for card in dict.fromkeys(player.hand):
        if card in placeable and (ways := affordable_ways(player.tableau, card, spare, bonus=bonus)):
            offers.append(Offer(card, ways))
    return Place("world" if settling else "development", tuple(offers))


def answer(dealer: Dealer, seat: int, decision: Place, placement: Placement) -> None:
    state, player, card = dealer.state, dealer.state.players[seat], placement.card
    if card is not None and card not in [offer.card for offer in decision.offers]:
        raise why_not_placeable(player.tableau, player.hand, card, world=_settling(state), bonus=state.has_bonus(seat))
    player.placing = card


def answer_payment(dealer: Dealer, seat: int, decision: Pay, payment: Payment) -> None:
    way = next((way for way in decision.ways if way.how == payment.how), None)
    if way is None:
        open_ways = ", ".join(way.how for way in decision.ways)
        raise IllegalAnswer("no_such_way", f"{CARDS[decision.card].name} can only be placed by: {open_ways}.")
    check_selection(payment.cards, decision.cards, way.cost)
    _pay(dealer, seat, decision.card, way, payment.cards)


def finish(dealer: Dealer) -> None:
    state = dealer.state
    if not state.revealed:
        _reveal(dealer)
        _ask_for_payments(dealer)
    state.revealed = bool(state.pending)
    if not state.revealed:
        for player in state.players:
            player.fresh = None


def _settling(state: State) -> bool:
    return state.phase in ("settle", "settle-2")


def _reveal(dealer: Dealer) -> None:
    for seat in dealer.state.seats():
        player = dealer.state.players[seat]
        card, player.placing = player.placing, None
        if card is None:
            dealer.announce(events.Passed(seat))
            continue
        player.hand.remove(card)
        player.tableau += (card,)
        player.fresh = card
        dealer.announce(events.Placed(seat, card))
        if CARDS[card].windfall:
            dealer.make_good(seat, card)


def _ask_for_payments(dealer: Dealer) -> None:
    state = dealer.state
    for seat in state.seats():
        player = state.players[seat]
        if player.fresh is None:
            continue
        ways = affordable_ways(player.working, player.fresh, len(player.hand), bonus=state.has_bonus(seat))
        cards = only_selection(player.hand, ways[0].cost) if len(ways) == 1 else None
        if cards is None:
            state.ask(seat, Pay(player.fresh, ways, tuple(player.hand)))
        else:
            _pay(dealer, seat, player.fresh, ways[0], cards)


def _pay(dealer: Dealer, seat: int, card: str, way: Way, cards: Sequence[str]) -> None:
    state, player = dealer.state, dealer.state.players[seat]
    if way.sacrifice:
        player.tableau = tuple(kept for kept in player.tableau if kept != way.sacrifice)
        state.discard.append(way.sacrifice)
        dealer.announce(events.Sacrificed(seat, way.sacrifice))
    dealer.announce(events.Paid(seat, card, way.how, way.cost))
    dealer.discard(seat, cards, "payment")
    if _settling(state) and state.has_bonus(seat):
        dealer.draw(seat, 1, "bonus")
    rebates = powers_of(player.working, "cards_after_settling" if _settling(state) else "cards_after_developing")
    for source, power in rebates:
        dealer.draw(seat, power.cards, "power", source)
