"""The registry of games as the client shows them."""

from collections.abc import Callable

from tavolata_client.galaxy.game import GALAXY
from tavolata_client.galaxy.reference.book import galaxy_book
from tavolata_client.galaxy.television import GalaxyShow
from tavolata_client.medioevo.campaign.game import MEDIOEVO
from tavolata_client.medioevo.campaign.television import CampaignShow
from tavolata_client.medioevo.duel.game import DUEL
from tavolata_client.medioevo.duel.television import DuelShow
from tavolata_client.medioevo.reference.book import medioevo_book
from tavolata_client.reference.book import Book
from tavolata_client.screens.client_game import ClientGame
from tavolata_client.television.show import Show

CLIENT_GAMES: dict[str, ClientGame] = {game.id: game for game in (GALAXY, MEDIOEVO, DUEL)}
SHOWS: dict[str, type[Show]] = {GALAXY.id: GalaxyShow, MEDIOEVO.id: CampaignShow, DUEL.id: DuelShow}
"""How the television shows each."""
BOOKS: dict[str, Callable[[], Book]] = {GALAXY.id: galaxy_book, MEDIOEVO.id: medioevo_book, DUEL.id: medioevo_book}
"""What the reference holds of each."""
