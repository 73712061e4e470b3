"""Where every piece is, and choosing again what a seat cannot see."""

import random

from tavolata.core.chance import Chance
from tavolata.medioevo.battle.secrets import redeal_side
from tavolata.medioevo.duel.bouts import SEATS
from tavolata.medioevo.duel.decisions import Levy, Muster
from tavolata.medioevo.duel.recruiting import random_army
from tavolata.medioevo.duel.state import State
from tavolata.medioevo.numbers import PIECES


def census(state: State) -> dict[str, int]:
    counted: dict[str, int] = {}
    for seat, box in enumerate(state.boxes):
        owned = box + state.battle.position.armies[state.terms.side_of(seat)] if state.battle else box
        counted |= {f"{piece} of seat {seat}": owned.count(piece) for piece in PIECES}
    return counted


def redeal(state: State, seat: int | None, rng: random.Random) -> None:
    state.chance = Chance.seeded(rng.getrandbits(128))
    for rival in SEATS:
        if rival == seat:
            continue
        if rival in state.levies:
            muster = Muster(state.terms.budget, state.boxes[rival], state.terms.kings[rival])
            state.levies[rival] = random_levy(muster, rng)
        if state.battle:
            redeal_side(state.battle, state.terms.side_of(rival), rng)


def random_levy(muster: Muster, rng: random.Random) -> Levy:
    return Levy(random_army(muster.budget, muster.limits, rng), muster.king and rng.random() < 0.5)
