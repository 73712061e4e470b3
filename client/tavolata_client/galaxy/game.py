"""Galaxy's entry in the client's registry."""

from tavolata_client.galaxy.lesson.first_game import FirstGame
from tavolata_client.galaxy.reference.book import galaxy_book
from tavolata_client.galaxy.table import BACKDROP, GalaxyTable
from tavolata_client.galaxy.television import GalaxyShow
from tavolata_client.screens.client_game import ClientGame

GALAXY = ClientGame(
    "galaxy",
    GalaxyTable,
    {"first_game": (), "advanced": ()},
    BACKDROP,
    face="galaxy",
    music="galaxy",
    lesson=FirstGame,
    show=GalaxyShow,
    book=galaxy_book,
)
