"""Galaxy's colours and marks."""

from tavolata.galaxy.actions import Action, Phase
from tavolata.galaxy.cards import Good, Row
from tavolata_client.platform.theme import Color

GOODS: dict[Good, Color] = {
    "novelty": (74, 171, 243),
    "rare": (218, 143, 72),
    "genes": (91, 225, 135),
    "alien": (255, 225, 45),
}
MILITARY = (232, 48, 76)
PLAIN_WORLD = (214, 220, 244)
DEVELOPMENT = (186, 160, 255)

NUMERALS: dict[Row, str] = {
    "explore": "I",
    "develop": "II",
    "settle": "III",
    "trade": "$",
    "consume": "IV",
    "produce": "V",
}
ROW_COLORS: dict[Row, Color] = {
    "explore": (112, 216, 255),
    "develop": DEVELOPMENT,
    "settle": (255, 150, 130),
    "trade": (255, 214, 102),
    "consume": (255, 160, 220),
    "produce": (130, 232, 150),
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
"""Tells apart the two cards of a phase."""
