"""The campaign's entry in the client's registry."""

from tavolata_client.features.client_game import ClientGame
from tavolata_client.games.medioevo.campaign.lesson.first_campaign import FirstCampaign
from tavolata_client.games.medioevo.campaign.lobby.layout import draw_hall
from tavolata_client.games.medioevo.campaign.table import CampaignTable
from tavolata_client.games.medioevo.campaign.television.show import CampaignShow
from tavolata_client.games.medioevo.chart.chart import prepare_charts
from tavolata_client.games.medioevo.explainer.campaign import SCENES
from tavolata_client.games.medioevo.palette import HALL, SKIN
from tavolata_client.games.medioevo.reference.book import medioevo_book
from tavolata_client.prompts.lobbies import OPENINGS
from tavolata_client.prompts.medioevo.campaign.lobby import LIMITS

MEDIOEVO = ClientGame(
    "medioevo",
    CampaignTable,
    LIMITS,
    HALL,
    face="medioevo",
    music="medioevo",
    skin=SKIN,
    lobby=draw_hall,
    opening=OPENINGS["medioevo"],
    lesson=FirstCampaign,
    show=CampaignShow,
    book=medioevo_book,
    cover="title/chart.jpg",
    explainer=SCENES,
    prepare=prepare_charts,
)
