"""These symbols stand for phases and action cards, and are the same in every language."""

from tavolata.galaxy.actions import Action, Phase
from tavolata.galaxy.cards import Row

NUMERALS: dict[Row, str] = {
    "explore": "I",
    "develop": "II",
    "settle": "III",
    "trade": "$",
    "consume": "IV",
    "produce": "V",
}
ROW_OF_PHASE: dict[Phase, Row] = {
    "explore": "explore",
    "develop": "develop",
    "develop-2": "develop",
    "settle": "settle",
    "settle-2": "settle",
    "consume": "consume",
    "produce": "produce",
}
BONUS_MARKS: dict[Action, str] = {
    "explore-plus-5": "+5",
    "explore-plus-1-1": "+1+1",
    "consume-trade": "$",
    "consume-x2": "×2",
}
"""A bonus mark tells apart the two cards of a phase."""
