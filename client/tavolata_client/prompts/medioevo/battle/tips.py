"""These are the tips of a battle, and the moments that call for them."""

from collections.abc import Iterator
from functools import partial

from tavolata import Decision, Event
from tavolata.medioevo.battle import Setup
from tavolata.medioevo.battle import decisions as ask
from tavolata.medioevo.battle import events as ev
from tavolata.medioevo.battle.setup import TERRAIN
from tavolata.medioevo.numbers import NUMBERS
from tavolata_client.base.translations import t
from tavolata_client.prompts.tip import Tip

_ICONS = {
    "dice": "swords",
    "bigger_die": "strength",
    "scale": "attack",
    "walls": "wall",
    "sea": "galley",
    "uncontested": "knight",
    "ground": "forest",
    "sacrifice": "light",
    "wounds": "heavy",
    "leaving": "white-flag",
    "nightfall": "moon",
}
TIPS = {
    name: Tip(f"battle.{name}", f"medioevo/icons/{icon}", partial(t, numbers=NUMBERS)) for name, icon in _ICONS.items()
}
_LATE_ROUND = NUMBERS.battle.rounds // 2
_USUAL_DIE = 6


def tips_after(event: Event, setup: Setup) -> Iterator[Tip]:
    match event:
        case ev.Began() if setup.at_sea:
            yield TIPS["sea"]
        case ev.Began(uncontested=uncontested):
            news = {"dice": True, "walls": setup.assault, "uncontested": any(uncontested)}
            news["ground"] = TERRAIN in setup.modules
            yield from (TIPS[name] for name, applies in news.items() if applies)
        case ev.RoundBegan(round=number, scale=scale) if not setup.at_sea:
            news = {"scale": scale > 1, "nightfall": number >= _LATE_ROUND}
            yield from (TIPS[name] for name, applies in news.items() if applies)
        case ev.Rolled(rolls=rolls) if not setup.at_sea and any(roll.die > _USUAL_DIE for roll in rolls):
            yield TIPS["bigger_die"]


def tips_asked(question: Decision | None) -> Iterator[Tip]:
    if isinstance(question, ask.AssignDamage):
        yield TIPS["wounds"]
    elif isinstance(question, ask.GiveOrders):
        if question.most_sacrificed:
            yield TIPS["sacrifice"]
        if question.offers and question.flights:
            yield TIPS["leaving"]
