"""This is the legend by which a commander gives secret orders while the enemy looks on."""

from tavolata.medioevo.battle.decisions import GiveOrders
from tavolata_client.base.translations import t
from tavolata_client.prompts.chooser import Asked
from tavolata_client.prompts.medioevo.battle.blind_orders import SACRIFICE_SLOT, WAY_OUT_SLOTS, blind_orders
from tavolata_client.prompts.medioevo.battle.choosers import picture_of
from tavolata_client.prompts.medioevo.battle.situation import battle_decision
from tavolata_client.prompts.medioevo.battle.stakes import DEFEAT_PO
from tavolata_client.table.hot_seat.blind_choice import BlindChoice
from tavolata_client.table.hot_seat.legend import worded
from tavolata_client.table.hot_seat.secrets import Manner


def manner_of(asked: Asked, battle: str, *, against_a_person: bool) -> Manner:
    decision = battle_decision(asked.decision)
    if not (isinstance(decision, GiveOrders) and against_a_person):
        return "open"
    tiles = {
        slot: worded(picture_of(way), t(f"command.{way}"), t(f"sharing.orders.{way}", po=DEFEAT_PO))
        for slot, way in WAY_OUT_SLOTS.items()
        if way in (*decision.flights, *decision.offers)
    }
    if decision.most_sacrificed:
        label, note = t("battle.modifier.sacrifice"), t("sharing.orders.sacrifice")
        tiles[SACRIFICE_SLOT] = worded(picture_of("light"), label, note)
    return BlindChoice(t("sharing.orders.ask"), t("sharing.orders.hint"), tiles, blind_orders(asked).answer, battle)
