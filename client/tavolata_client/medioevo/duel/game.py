"""The duel's entry in the client's registry."""

from tavolata_client.medioevo.duel.table import DuelTable
from tavolata_client.medioevo.duel.television import DuelShow
from tavolata_client.medioevo.palette import HALL, SKIN
from tavolata_client.medioevo.reference.book import medioevo_book
from tavolata_client.screens.client_game import ClientGame

DUEL = ClientGame(
    "duel",
    DuelTable,
    dict.fromkeys(("grand", "sieges", "kings", "no_quarter", "terrain"), ()),
    HALL,
    face="medioevo",
    music="medioevo",
    skin=SKIN,
    show=DuelShow,
    book=medioevo_book,
)
