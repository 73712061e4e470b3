"""Train the value network of Galaxy's `hard` bot by self-play, from random weights, with TD(lambda) and Adam."""

import argparse
import time
from collections.abc import Sequence
from dataclasses import asdict
from itertools import cycle
from pathlib import Path

import numpy as np

from tavolata.galaxy.bots.hard import features, network
from tavolata.galaxy.bots.hard import tables as tab
from tavolata.galaxy.bots.hard.batch_state import BatchState, scores
from tavolata.galaxy.bots.hard.network import Network
from tavolata.galaxy.bots.hard.rollout import Imagination, TrainingSample
from tavolata.galaxy.bots.hard.tables import Floats
from tavolata.galaxy.phases.setup import CARDS_DEALT, CARDS_RETURNED
from tavolata.galaxy.state import CHIPS_PER_PLAYER

FIRST_LAYER, SECOND_LAYER = 128, 32
TABLES = ((2, False), (4, False), (2, False), (3, False), (2, False), (2, True))
"""Players, and whether it is the advanced game, for each batch in turn."""
SEATS = 600
"""In a batch."""
LAMBDA = 0.75
WHIMS = 0.06
MOST_ROUNDS = 24
DAWDLING = 0.004
"""The cost of a round, so that no seat is content with a stand-off."""
STEP, RATES = 512, (1e-3, 3e-5)
AVERAGING = 0.03
"""The saved weights follow the trained ones this fast, which smooths out the last batches."""

Samples = tuple[Floats, Floats, Floats]


def deal(players: int, advanced: bool, rng: np.random.Generator) -> BatchState:
    games = max(1, SEATS // players)
    rows, starts = games * players, [index for index, card in enumerate(tab.DESIGNS) if card.start is not None]
    worlds = rng.permuted(np.tile(starts, (games, 1)), axis=1)[:, :players].reshape(-1)
    tableau, zeros = np.eye(len(tab.DESIGNS), dtype=np.float32)[worlds], np.zeros(rows, dtype=np.float32)
    piles = rng.permuted(np.tile(tab.PILE, (rows, 1)), axis=1)
    piles = piles[piles != worlds[:, None]].reshape(rows, -1)
    unchosen, pool = zeros.astype(np.intp), zeros + CHIPS_PER_PLAYER * players
    goods = tableau @ tab.WINDFALL_SLOTS
    crowd = BatchState(players, advanced, 1, tableau, 0 * tableau, goods, zeros, unchosen, piles, unchosen.copy(), pool)
    crowd.draw(zeros + CARDS_DEALT)
    return crowd


def self_play(crowd: BatchState, net: Network, rng: np.random.Generator) -> tuple[Samples, float, float]:
    """What the games teach, their mean rounds and their mean score."""
    seats, lessons = np.arange(crowd.rows), []
    outcomes, rounds, points = np.zeros((3, crowd.rows), dtype=np.float32)
    imagined = Imagination(
        crowd, net, rng, WHIMS, lambda lesson: lessons.append(lesson._replace(rows=seats[lesson.rows]))
    )
    imagined.discard(np.full(crowd.rows, CARDS_RETURNED, dtype=np.float32))
    while len(seats):
        crowd = imagined.crowd
        imagined.prospects(np.arange(crowd.rows))
        imagined.choose_actions()
        imagined.play_round()
        outcomes[seats] = imagined.outcomes() - DAWDLING * crowd.round
        rounds[seats], points[seats] = crowd.round - 1, scores(crowd.tableau, crowd.chips)
        going = np.flatnonzero(~crowd.over() & (crowd.round <= MOST_ROUNDS))
        seats, imagined.crowd = seats[going], crowd.part(going)
    return targets(lessons, outcomes), float(rounds.mean()), float(points.mean())


def targets(lessons: Sequence[TrainingSample], outcomes: Floats) -> Samples:
    """Backwards from the end. A whim teaches what it was worth, but is not held against the moves before it."""
    returns, wanted = outcomes.copy(), []
    for lesson in reversed(lessons):
        wanted.append(returns[lesson.rows] - lesson.lead)
        returns[lesson.rows] = lesson.expected + LAMBDA * (returns[lesson.rows] - lesson.value)
    own, around = zip(*((lesson.own, lesson.around) for lesson in lessons), strict=True)
    return np.concatenate(own), np.concatenate(around), np.concatenate(wanted[::-1])


def untrained(rng: np.random.Generator) -> Network:
    crowd = deal(2, False, rng)
    around, rival = features.surroundings(crowd, 0, np.arange(crowd.rows))
    own = features.own(features.holdings_of(crowd), rival).inputs

    def weights(scale: float, *shape: int) -> Floats:
        return rng.normal(0, scale, shape).astype(np.float32)

    first = [weights(0.05, inputs.shape[1], FIRST_LAYER) for inputs in (own, around)]
    return Network(
        *first, weights(0.1, FIRST_LAYER, SECOND_LAYER), weights(0.01, SECOND_LAYER), weights(0.05, SECOND_LAYER)
    )


def gradients(net: Network, own: Floats, around: Floats, wanted: Floats) -> dict[str, Floats]:
    """Return the gradients of half the mean squared error."""
    first = np.maximum(own @ net.own + around @ net.around, 0)
    second = np.maximum(first @ net.second + net.second_bias, 0)
    error = (second @ net.last - wanted) / len(wanted)
    to_second = error[:, None] * net.last * (second > 0)
    to_first = (to_second @ net.second.T) * (first > 0)
    return {
        "own": own.T @ to_first,
        "around": around.T @ to_first,
        "second": first.T @ to_second,
        "second_bias": to_second.sum(axis=0),
        "last": error @ second,
    }


class Adam:
    def __init__(self, net: Network) -> None:
        self._net, self._steps = net, 0
        self._moments = {name: np.zeros((2, *weights.shape), dtype=np.float32) for name, weights in vars(net).items()}

    def step(self, slopes: dict[str, Floats], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for name, slope in slopes.items():
            mean, square = self._moments[name]
            # The small constants keep unused weights' moments from becoming denormal, which is very slow.
            mean += 0.1 * (slope + 1e-20 - mean)
            square += 0.001 * (slope * slope + 1e-20 - square)
            vars(self._net)[name] -= rate * mean / (np.sqrt(square) + 1e-7)


def train(batches: int, seed: int, output: Path) -> None:
    rng, games = np.random.default_rng(seed), 0
    net = untrained(rng)
    adam, average = Adam(net), asdict(net)
    for batch, (players, advanced) in zip(range(1, batches + 1), cycle(TABLES), strict=False):
        samples, rounds, score = self_play(deal(players, advanced, rng), net, rng)
        order, games = rng.permutation(len(samples[0])), games + SEATS // players
        for picked in np.array_split(order, max(1, len(order) // STEP)):
            adam.step(gradients(net, *(part[picked] for part in samples)), float(np.interp(batch, (0, batches), RATES)))
        for name, weights in vars(net).items():
            average[name] += max(AVERAGING, 1 / batch) * (weights - average[name])
        if batch % 25 == 0 or batch == batches:
            np.savez_compressed(output, **{name: weights.astype(np.float16) for name, weights in average.items()})
            table = f"{players} players{', advanced' * advanced}: {rounds:.1f} rounds, score {score:.1f}"
            print(f"{games} games in {time.process_time():.0f} CPU s; {table}", flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=900, help=f"of {SEATS} seats each (default %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=Path(network.__file__).with_name(network.WEIGHTS_FILE))
    options = parser.parse_args(arguments)
    train(options.batches, options.seed, options.output)


if __name__ == "__main__":
    main()
