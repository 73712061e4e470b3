"""Galaxy's entry in the client's registry."""

from tavolata_client.galaxy.table import BACKDROP, GalaxyTable
from tavolata_client.screens.scene import ClientGame

GALAXY = ClientGame("galaxy", GalaxyTable, {"first_game": (), "advanced": ()}, BACKDROP, face="galaxy", music="galaxy")
