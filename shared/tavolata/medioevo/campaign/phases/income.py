"""Taxes, and the round's Empire card. A player who must discard does so while the others negotiate."""

from tavolata.medioevo.campaign import changes, holdings
from tavolata.medioevo.campaign.answers import Discard
from tavolata.medioevo.campaign.breakdowns import income, total
from tavolata.medioevo.campaign.cards import EMPIRE
from tavolata.medioevo.campaign.decisions import DiscardCard, Negotiate
from tavolata.medioevo.campaign.events import CardDiscarded, CardsDrawn, Paid
from tavolata.medioevo.campaign.names import EmpireCard
from tavolata.medioevo.campaign.refusals import refusal
from tavolata.medioevo.campaign.state import Play, State


def collect(play: Play) -> None:
    state, board = play.state, play.board
    play.enter("diplomacy")
    for seat in board.order:
        screen = state.screens[seat]
        if taxes := total(income(board, seat)):
            play.pay(Paid(seat, "taxes", taxes))
        cards = _draw(state, 1 + holdings.knows(board, seat, "chancery"))
        changes.set_hand(board, seat, screen, screen.hand + cards)
        screen.drawn = cards if len(cards) > 1 else ()
        if cards:
            play.confide((seat,), CardsDrawn(seat, len(cards), cards), cards=())
        state.ask(seat, next_question(state, seat))


def next_question(state: State, seat: int) -> DiscardCard | Negotiate:
    screen = state.screens[seat]
    if screen.drawn or len(screen.hand) > EMPIRE.hand_limit:
        return DiscardCard(screen.drawn or screen.hand, bool(screen.drawn))
    return Negotiate(tuple(holdings.rivals(state.board, seat)), tuple(holdings.allies(state.board, seat)))


def hear_discard(play: Play, seat: int, answer: Discard) -> None:
    state, screen = play.state, play.state.screens[seat]
    if answer.card not in (screen.drawn or screen.hand):
        raise refusal("card_not_held", card=answer.card)
    changes.take_card(play.board, seat, screen, answer.card)
    state.discards.append(answer.card)
    screen.drawn = ()
    play.confide((seat,), CardDiscarded(seat, answer.card), card=None)
    state.ask(seat, next_question(state, seat))


def _draw(state: State, count: int) -> tuple[EmpireCard, ...]:
    cards = []
    for _ in range(count):
        if not state.deck:
            state.deck, state.discards = state.discards, []
            state.chance.shuffle(state.deck)
        if state.deck:
            cards.append(state.deck.pop())
    return tuple(cards)
