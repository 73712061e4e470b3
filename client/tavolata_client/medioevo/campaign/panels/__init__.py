"""Everything that opens over the map."""

from tavolata.medioevo.campaign import decisions
from tavolata.medioevo.campaign.answers import Envoys
from tavolata_client.medioevo.campaign.desk import Desk
from tavolata_client.medioevo.campaign.panels.bid import BidPanel
from tavolata_client.medioevo.campaign.panels.defence import DefencePanel
from tavolata_client.medioevo.campaign.panels.diplomacy import DiplomacyPanel, has_business
from tavolata_client.medioevo.campaign.panels.discard import DiscardPanel
from tavolata_client.medioevo.campaign.panels.hand import CardsPanel
from tavolata_client.medioevo.campaign.panels.market import MarketPanel
from tavolata_client.medioevo.campaign.panels.orders import OrdersPanel
from tavolata_client.medioevo.campaign.panels.panel import Panel
from tavolata_client.medioevo.campaign.panels.rules import RulesPanel
from tavolata_client.medioevo.campaign.panels.standings import StandingsPanel
from tavolata_client.medioevo.campaign.panels.technology import TechnologyPanel

__all__ = [
    "CardsPanel",
    "DiplomacyPanel",
    "MarketPanel",
    "OrdersPanel",
    "Panel",
    "RulesPanel",
    "StandingsPanel",
    "TechnologyPanel",
    "question_panel",
]


def question_panel(desk: Desk) -> Panel | None:
    """The panel that answers the current Decision, unless it is answered on the map or, leaving no choice, here."""
    match decision := desk.decision:
        case decisions.PlaceBid():
            return BidPanel(desk, decision)
        case decisions.DiscardCard():
            return DiscardPanel(desk, decision)
        case decisions.Negotiate() if not has_business(desk.view, decision):
            desk.answer(Envoys())
        case decisions.Negotiate() | decisions.ConsiderOffers():
            return DiplomacyPanel(desk)
        case decisions.ChooseDefence():
            return DefencePanel(desk, decision)
    return None
