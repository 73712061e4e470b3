"""A commander's secret orders, given by button while the enemy looks on."""

from collections.abc import Sequence
from functools import partial

from tavolata.medioevo.battle import decisions as ask
from tavolata.medioevo.numbers import NUMBERS, Flight
from tavolata_client.base.translations import signed, t
from tavolata_client.games.medioevo.battle import art
from tavolata_client.table.hot_seat.blind_choice import BlindChoice
from tavolata_client.table.hot_seat.legend import worded
from tavolata_client.table.hot_seat.secrets import Manner

SACRIFICE = 0
FLIGHTS: dict[int, Flight] = {1: "fighting", 2: "headlong"}
OFFERS: dict[int, ask.Offer] = {4: "truce", 5: "surrender", 6: "mercy"}
_ICONS = {"truce": "truce", "surrender": "white-flag", "mercy": "prisoners"}


def manner_of(decision: ask.BattleDecision, battle: str, *, against_a_person: bool) -> Manner:
    if not (isinstance(decision, ask.GiveOrders) and against_a_person):
        return "open"
    options, po = {}, signed(-NUMBERS.honour.defeat)
    if decision.most_sacrificed:
        options[SACRIFICE] = worded(art.icon("light"), t("battle.modifier.sacrifice"), t("sharing.orders.sacrifice"))
    for slot, flight in FLIGHTS.items():
        if flight in decision.flights:
            options[slot] = worded(art.icon("flee"), t(f"command.{flight}"), t(f"sharing.orders.{flight}", po=po))
    for slot, offer in OFFERS.items():
        if offer in decision.offers:
            options[slot] = worded(art.icon(_ICONS[offer]), t(f"command.{offer}"), t(f"sharing.orders.{offer}", po=po))
    return BlindChoice(t("sharing.orders.ask"), t("sharing.orders.hint"), options, partial(_read, decision), battle)


def _read(decision: ask.GiveOrders, presses: Sequence[int]) -> ask.Orders:
    way_out = next((slot for slot in reversed(presses) if slot != SACRIFICE), SACRIFICE)
    sacrifice = min(presses.count(SACRIFICE), decision.most_sacrificed)
    return ask.Orders(sacrifice, FLIGHTS.get(way_out), OFFERS.get(way_out))
