"""Barbarians at sea are pirates, and sail under black whatever banner they are given."""

from collections.abc import Sequence

from tavolata.medioevo.battle import Setup
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.palette import Banner, Livery
from tavolata_client.prompts.medioevo.battle.pirates import BLACK, are_pirates

PIRATES = "pirates"


class _BlackFlag(Banner):
    @property
    def livery(self) -> Livery:
        return BLACK


def flown(setup: Setup, banners: Sequence[Banner]) -> list[Banner]:
    """The name is a singular, to fit the sentences that tell the battle."""
    return [
        _BlackFlag(t("battle.pirate_fleet"), PIRATES) if are_pirates(setup, side) else banner
        for side, banner in enumerate(banners)
    ]
