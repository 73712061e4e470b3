"""A commander whose enemy shares the screen gives orders blind, by buttons that each press one option."""

from functools import partial

from tavolata.medioevo.battle.decisions import Offer
from tavolata.medioevo.numbers import Flight
from tavolata_client.prompts.blind import BlindPick, BlindSlot
from tavolata_client.prompts.chooser import Asked
from tavolata_client.prompts.medioevo.battle.choosers import SACRIFICE, OrdersChooser
from tavolata_client.prompts.prompt import step_id

SACRIFICE_SLOT = 0
WAY_OUT_SLOTS: dict[int, Flight | Offer] = {1: "fighting", 2: "headlong", 4: "truce", 5: "surrender", 6: "mercy"}


def blind_orders(asked: Asked) -> BlindPick:
    slots = {slot: BlindSlot((way,)) for slot, way in WAY_OUT_SLOTS.items()}
    slots[SACRIFICE_SLOT] = BlindSlot((step_id(SACRIFICE, 1),), adds_up=True)
    return BlindPick(partial(OrdersChooser, asked), slots)
