"""The campaign's entry in the client's registry."""

from tavolata_client.medioevo.campaign.table import CampaignTable
from tavolata_client.medioevo.palette import HALL
from tavolata_client.screens.scene import ClientGame

_LIMITS = {
    "rounds": (0, 2, 3, 4, 5, 6, 8, 10, 12, 16),
    "target": (0, 10, 15, 20, 25, 30, 40),
    "minutes": (0, 30, 45, 60, 90, 120, 180),
}

MEDIOEVO = ClientGame("medioevo", CampaignTable, _LIMITS, HALL, face="medioevo", music="medioevo")
