"""The registry of games as the client shows them."""

from tavolata_client.galaxy.game import GALAXY
from tavolata_client.galaxy.television import GalaxyShow
from tavolata_client.medioevo.campaign.game import MEDIOEVO
from tavolata_client.medioevo.campaign.television import CampaignShow
from tavolata_client.medioevo.duel.game import DUEL
from tavolata_client.medioevo.duel.television import DuelShow
from tavolata_client.screens.scene import ClientGame
from tavolata_client.television.show import Show

CLIENT_GAMES: dict[str, ClientGame] = {game.id: game for game in (GALAXY, MEDIOEVO, DUEL)}
SHOWS: dict[str, type[Show]] = {GALAXY.id: GalaxyShow, MEDIOEVO.id: CampaignShow, DUEL.id: DuelShow}
"""How the television shows each."""
