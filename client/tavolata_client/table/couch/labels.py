"""A device, in words and as an icon."""

from tavolata_client.base.translations import t
from tavolata_client.platform.input.commands import KEYBOARD, Source
from tavolata_client.session.open_table import OpenTable
from tavolata_client.table.couch.couch import Couch


def device_name(source: Source | None) -> str:
    if source is None:
        return t("couch.any_device")
    return t("couch.keyboard") if source == KEYBOARD else t("couch.pad", number=source)


def device_icon(couch: Couch, seat: int) -> str:
    holder = couch.holder(seat)
    if seat in couch.unplugged():
        return "unplugged"
    return "person" if holder is None else "keyboard" if holder == KEYBOARD else "gamepad"


def seat_note(table: OpenTable, seat: int) -> str:
    """What a lobby says under a name."""
    holder = table.app.couch.holder(seat)
    return device_name(holder) if shows_device(table, seat) else table.roles(seat)


def shows_device(table: OpenTable, seat: int) -> bool:
    """Not for someone alone at a keyboard, who knows."""
    couch = table.app.couch
    return couch.device_of(seat) is not None or couch.holder(seat) not in (None, KEYBOARD)
