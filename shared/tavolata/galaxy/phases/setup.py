"""Start worlds and first hands."""

from tavolata.core.chance import Chance
from tavolata.galaxy import events
from tavolata.galaxy.cards import CARDS, DECK
from tavolata.galaxy.dealer import Dealer
from tavolata.galaxy.decisions import Discard
from tavolata.galaxy.state import CHIPS_PER_PLAYER, Options, Player, State

CARDS_DEALT = 6
CARDS_RETURNED = 2


def lay_out(players: int, options: Options, chance: Chance) -> State:
    numbers = {card.id: card.start for card in CARDS.values() if card.start is not None}
    worlds = [world for world in numbers if CARDS[world].first_hand or not options.first_game]
    chance.shuffle(worlds, "start worlds")
    seated = [
        Player((world,), list(CARDS[world].first_hand) if options.first_game else []) for world in worlds[:players]
    ]
    deck = list(DECK)
    for player in seated:
        for card in (*player.tableau, *player.hand):
            deck.remove(card)
    chance.shuffle_deck(deck, "deck")
    return State(
        chance=chance,
        asked=[0] * players,
        options=options,
        players=seated,
        deck=deck,
        pool=CHIPS_PER_PLAYER * players,
        first=min(range(players), key=lambda seat: numbers[worlds[seat]]),
    )


def begin(dealer: Dealer) -> None:
    state = dealer.state
    for seat in state.seats():
        world = state.players[seat].tableau[0]
        dealer.announce(events.StartWorld(seat, world))
        if CARDS[world].windfall:
            dealer.make_good(seat, world)
    for seat in state.seats():
        hand = state.players[seat].hand
        if state.options.first_game:
            dealer.confide(events.Drew(seat, len(hand), "deal"), hand)
        else:
            dealer.draw(seat, CARDS_DEALT, "deal")
            state.ask(seat, Discard(tuple(hand), CARDS_RETURNED, "setup"))
