"""Where every card is, and dealing again those that a seat cannot see."""

import random
from collections import Counter

from msgspec.structs import replace

from tavolata.core.chance import Chance
from tavolata.galaxy.actions import ACTIONS, ADVANCED_ACTIONS
from tavolata.galaxy.decisions import Discard, Keep, Pay, Place
from tavolata.galaxy.phases import place
from tavolata.galaxy.state import State


def census(state: State) -> Counter[str]:
    counted = Counter(state.deck + state.discard)
    counted["chips"] = state.pool
    for player in state.players:
        counted.update((*player.tableau, *player.hand, *player.explored, *player.goods.values()))
        counted["chips"] += player.chips
    return counted


def redeal(state: State, seat: int | None, rng: random.Random) -> None:
    rivals = [other for other in state.seats() if other != seat]
    piles = [state.deck, state.discard]
    for rival in rivals:
        piles += [state.players[rival].hand, state.players[rival].explored]
    unseen = [card for pile in piles for card in pile]
    unseen += [card for player in state.players for card in player.goods.values()]
    rng.shuffle(unseen)
    for pile in piles:
        pile[:] = [unseen.pop() for _ in pile]
    for player in state.players:
        player.goods = {world: unseen.pop() for world in player.goods}
    state.chance = Chance.seeded(rng.getrandbits(128))
    for rival in rivals:
        _choose_again(state, rival, rng)
        _ask_again(state, rival)


def _choose_again(state: State, seat: int, rng: random.Random) -> None:
    player = state.players[seat]
    if state.phase == "choose":
        actions = rng.sample(ADVANCED_ACTIONS if state.options.advanced else ACTIONS, len(player.actions))
        player.actions = tuple(sorted(actions, key=ACTIONS.index))
    elif seat not in state.pending and any(isinstance(decision, Place) for decision in state.pending.values()):
        player.placing = rng.choice([None, *(offer.card for offer in place.decision_for(state, seat).offers)])


def _ask_again(state: State, seat: int) -> None:
    player = state.players[seat]
    match state.pending.get(seat):
        case Discard() | Pay() as decision:
            state.pending[seat] = replace(decision, cards=tuple(player.hand))
        case Keep() as decision:
            state.pending[seat] = replace(decision, cards=tuple(player.explored))
        case Place() as decision:
            state.pending[seat] = replace(place.decision_for(state, seat), id=decision.id)
