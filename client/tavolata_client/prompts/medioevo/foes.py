"""Who fights when no player does: barbarians, a khan's horde, or pirates."""

from typing import Literal

from tavolata.medioevo.battle import ATTACKER
from tavolata.medioevo.campaign.board import Board, Clash
from tavolata_client.base.translations import t
from tavolata_client.prompts.medioevo.wording import realm_name

Foe = Literal["barbarians", "khan", "pirates"]


def foe_in(view: Board, clash: Clash) -> Foe:
    """Return who fights on the side that has no seat. A khan is known by where he stands in this view."""
    if clash.setup.at_sea:
        return "pirates"
    camp = clash.origin if clash.seats[ATTACKER] is None else clash.place
    return "khan" if camp in view.khans.values() else "barbarians"


def foe_name(view: Board, clash: Clash) -> str:
    """For the banner of the side that has no seat."""
    foe = foe_in(view, clash)
    return realm_name(view, None) if foe == "barbarians" else t(f"medioevo.foe.{foe}")
