"""A device, in words and as an icon."""

from tavolata_client.base.translations import t
from tavolata_client.platform.input.commands import KEYBOARD, Source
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
