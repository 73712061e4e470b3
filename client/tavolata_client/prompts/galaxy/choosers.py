"""Each kind of Decision in Galaxy has its chooser."""

from typing import Any

from tavolata.galaxy import decisions as ask
from tavolata_client.prompts.chooser import Asked
from tavolata_client.prompts.galaxy import cards, goods
from tavolata_client.prompts.galaxy.picking import GalaxyChooser

_CHOOSERS: dict[type, type[GalaxyChooser[Any]]] = {
    ask.ChooseActions: cards.ActionChooser,
    ask.Discard: cards.DiscardChooser,
    ask.Keep: cards.KeepChooser,
    ask.Place: cards.PlaceChooser,
    ask.Pay: cards.PayChooser,
    ask.Sell: goods.SellChooser,
    ask.Consume: goods.ConsumeChooser,
    ask.Refill: goods.RefillChooser,
}


def chooser_for(asked: Asked) -> GalaxyChooser[Any]:
    return _CHOOSERS[type(asked.decision)](asked)
