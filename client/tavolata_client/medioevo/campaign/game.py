"""The campaign's entry in the client's registry."""

from tavolata.medioevo.campaign.presets import PRESETS
from tavolata_client.medioevo.campaign.lesson.first_campaign import FirstCampaign
from tavolata_client.medioevo.campaign.lobby.hall import LIMITS, draw_hall
from tavolata_client.medioevo.campaign.table import CampaignTable
from tavolata_client.medioevo.campaign.television.show import CampaignShow
from tavolata_client.medioevo.chart.chart import prepare_charts
from tavolata_client.medioevo.palette import HALL, SKIN
from tavolata_client.medioevo.reference.book import medioevo_book
from tavolata_client.screens.client_game import ClientGame

MEDIOEVO = ClientGame(
    "medioevo",
    CampaignTable,
    LIMITS,
    HALL,
    face="medioevo",
    music="medioevo",
    skin=SKIN,
    lobby=draw_hall,
    opening=PRESETS["first"].options(2),
    lesson=FirstCampaign,
    show=CampaignShow,
    book=medioevo_book,
    prepare=prepare_charts,
)
