"""The duel's entry in the client's registry."""

from tavolata_client.features.client_game import ClientGame
from tavolata_client.games.medioevo.duel.table import DuelTable
from tavolata_client.games.medioevo.duel.television import DuelShow
from tavolata_client.games.medioevo.explainer.duel import SCENES
from tavolata_client.games.medioevo.palette import HALL, SKIN
from tavolata_client.games.medioevo.reference.book import medioevo_book
from tavolata_client.prompts.lobbies import SWITCHES

DUEL = ClientGame(
    "duel",
    DuelTable,
    dict.fromkeys(SWITCHES["duel"], ()),
    HALL,
    face="medioevo",
    music="medioevo",
    skin=SKIN,
    show=DuelShow,
    book=medioevo_book,
    cover="medioevo/grounds/plains.jpg",
    explainer=SCENES,
)
