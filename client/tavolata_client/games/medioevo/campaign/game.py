"""The campaign's entry in the client's registry."""

from tavolata.medioevo.campaign.presets import PRESETS
from tavolata_client.features.client_game import ClientGame
from tavolata_client.games.medioevo.campaign.lesson.first_campaign import FirstCampaign
from tavolata_client.games.medioevo.campaign.lobby.layout import LIMITS, draw_hall
from tavolata_client.games.medioevo.campaign.table import CampaignTable
from tavolata_client.games.medioevo.campaign.television.show import CampaignShow
from tavolata_client.games.medioevo.chart.chart import prepare_charts
from tavolata_client.games.medioevo.explainer.campaign import SCENES
from tavolata_client.games.medioevo.palette import HALL, SKIN
from tavolata_client.games.medioevo.reference.book import medioevo_book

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
    cover="title/chart.jpg",
    explainer=SCENES,
    prepare=prepare_charts,
)
