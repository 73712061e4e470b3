"""The modules by number, which is the order in which they act."""

from tavolata.medioevo.campaign.hooks import Module
from tavolata.medioevo.campaign.modules.alliances import Alliances
from tavolata.medioevo.campaign.modules.combat import Combat
from tavolata.medioevo.campaign.modules.comeback import Comeback
from tavolata.medioevo.campaign.modules.king import King
from tavolata.medioevo.campaign.modules.market import MovingMarket
from tavolata.medioevo.campaign.modules.pirates import Piracy
from tavolata.medioevo.campaign.modules.relics import RelicHunt
from tavolata.medioevo.campaign.modules.retreat import Retreat
from tavolata.medioevo.campaign.modules.solo import Solo

MODULES: dict[int, Module] = {
    1: Combat(),
    2: Retreat(),
    3: MovingMarket(),
    4: RelicHunt(),
    5: Alliances(),
    6: Comeback(),
    7: King(),
    8: Solo(),
    9: Module(),  # Terrain combat acts inside battles alone: see battle/terrain.py.
    10: Piracy(),
}
