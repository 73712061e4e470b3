"""The campaign's bots."""

import random
from collections.abc import Callable
from functools import partial

from tavolata.medioevo.campaign.bots.normal import NormalBot
from tavolata.medioevo.campaign.bots.normal.temperament import Temperament

STYLES: dict[str, Callable[[random.Random], NormalBot]] = {
    "no-trade": partial(NormalBot, temperament=Temperament(trades=False)),
    "no-attack": partial(NormalBot, temperament=Temperament(attacks=False)),
    "light-first": partial(NormalBot, temperament=Temperament(light_first=True)),
    "martyr": partial(NormalBot, temperament=Temperament(martyr=True)),
}
"""One-sided players, for the balance report. The lobby does not offer them."""
