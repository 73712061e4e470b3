"""Ways of departing from all-round play, by which the balance of the game is measured."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temperament:
    trades: bool = True
    attacks: bool = True
    light_first: bool = False
    """Under module 1, raises light infantry while it has any left."""
    martyr: bool = False
    """Under module 6, gets itself eliminated early for the sake of the new start."""


ALL_ROUND = Temperament()
