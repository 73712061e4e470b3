"""Turns each kind of Decision into things to press."""

from tavolata.galaxy import decisions as ask
from tavolata.galaxy.view import View
from tavolata_client.games.galaxy.pickers.cards import ActionPicker, DiscardPicker, KeepPicker, PayPicker, PlacePicker
from tavolata_client.games.galaxy.pickers.goods import ConsumePicker, RefillPicker, SellPicker
from tavolata_client.games.galaxy.pickers.picker import AnyPicker, Send

_PICKERS: dict[type, type[AnyPicker]] = {
    ask.ChooseActions: ActionPicker,
    ask.Discard: DiscardPicker,
    ask.Keep: KeepPicker,
    ask.Place: PlacePicker,
    ask.Pay: PayPicker,
    ask.Sell: SellPicker,
    ask.Consume: ConsumePicker,
    ask.Refill: RefillPicker,
}


def picker_for(decision: ask.GalaxyDecision, view: View, send: Send) -> AnyPicker:
    return _PICKERS[type(decision)](decision, view, send)
