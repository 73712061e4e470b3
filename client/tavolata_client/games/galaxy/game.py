"""Galaxy's entry in the client's registry."""

from tavolata_client.features.client_game import ClientGame
from tavolata_client.games.galaxy.boards import BACKDROP
from tavolata_client.games.galaxy.explainer import SCENES
from tavolata_client.games.galaxy.lesson.first_game import FirstGame
from tavolata_client.games.galaxy.reference.book import galaxy_book
from tavolata_client.games.galaxy.table import GalaxyTable
from tavolata_client.games.galaxy.television import GalaxyShow
from tavolata_client.prompts.lobbies import SWITCHES

GALAXY = ClientGame(
    "galaxy",
    GalaxyTable,
    dict.fromkeys(SWITCHES["galaxy"], ()),
    BACKDROP,
    face="galaxy",
    music="galaxy",
    lesson=FirstGame,
    show=GalaxyShow,
    book=galaxy_book,
    cover="galaxy/cover.jpg",
    explainer=SCENES,
)
