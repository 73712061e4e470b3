"""Leads the keys between the map and the side panel."""

from tavolata_client.input.commands import Command
from tavolata_client.medioevo.campaign.map_view import Spot
from tavolata_client.medioevo.campaign.modes.mode import Mode
from tavolata_client.ui.focus import Focus


def guide_focus(focus: Focus, mode: Mode, given: Command, before: object, selected: str | None) -> None:
    """To the side panel when a place is picked, and back again. `before` and `selected` are from before the press."""
    picked = given is Command.SELECT and (isinstance(before, Spot) or before == "advice")
    if picked and (entry := mode.entry()):
        focus.id = entry
    elif selected and (given is Command.BACK or (given is Command.SELECT and before == "cancel")):
        focus.id = Spot(selected)
    if isinstance(focus.id, Spot) and focus.id != before:
        mode.map.camera.reveal(focus.id.place)
