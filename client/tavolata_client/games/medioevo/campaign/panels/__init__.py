"""Everything that opens over the map."""

from tavolata.medioevo.campaign import decisions
from tavolata.medioevo.campaign.answers import Envoys
from tavolata_client.games.medioevo.campaign.panels.bid import BidPanel
from tavolata_client.games.medioevo.campaign.panels.defence import DefencePanel
from tavolata_client.games.medioevo.campaign.panels.diplomacy import DiplomacyPanel, has_business
from tavolata_client.games.medioevo.campaign.panels.discard import DiscardPanel
from tavolata_client.games.medioevo.campaign.panels.hand import CardsPanel
from tavolata_client.games.medioevo.campaign.panels.market import MarketPanel
from tavolata_client.games.medioevo.campaign.panels.panel import Panel
from tavolata_client.games.medioevo.campaign.panels.rules import RulesPanel
from tavolata_client.games.medioevo.campaign.panels.standing_orders import StandingOrdersPanel
from tavolata_client.games.medioevo.campaign.panels.standings import StandingsPanel
from tavolata_client.games.medioevo.campaign.panels.technology import TechnologyPanel
from tavolata_client.games.medioevo.campaign.table_context import TableContext

__all__ = [
    "CardsPanel",
    "DiplomacyPanel",
    "MarketPanel",
    "Panel",
    "RulesPanel",
    "StandingOrdersPanel",
    "StandingsPanel",
    "TechnologyPanel",
    "question_panel",
]


def question_panel(table: TableContext) -> Panel | None:
    """The panel that answers the current Decision, unless it is answered on the map or, leaving no choice, here."""
    match decision := table.decision:
        case decisions.PlaceBid():
            return BidPanel(table, decision)
        case decisions.DiscardCard():
            return DiscardPanel(table, decision)
        case decisions.Negotiate() if not has_business(table.view, decision):
            table.session.answer(Envoys())
        case decisions.Negotiate() | decisions.ConsiderOffers():
            return DiplomacyPanel(table)
        case decisions.ChooseDefence():
            return DefencePanel(table, decision)
    return None
