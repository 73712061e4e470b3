"""A quick estimate of what some goods bring in one Consume phase."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tavolata.galaxy.cards import CARDS
from tavolata.galaxy.consumption import Usable, power_key, reward, usable_powers
from tavolata.galaxy.powers import Tableau, good_on, sale_price


class Harvest(NamedTuple):
    vp: int
    cards: int


@lru_cache(maxsize=4096)
def harvest(
    tableau: Tableau, goods: tuple[str, ...], *, doubled: bool, trade: bool = False, used: tuple[str, ...] = ()
) -> Harvest:
    """Sell the dearest good if trading, then keep using the power that pays most for each good."""
    left, spent = list(goods), list(used)
    vp = cards = 0
    if trade and left:
        cards, sold = max((sale_price(tableau, world), world) for world in left)
        left.remove(sold)
    while uses := [(usable, _goods_for(tableau, usable)) for usable in goods_powers(tableau, left, spent)]:
        pays = [Harvest(*reward(tableau, use.card, use.power, given, 0, doubled=doubled)) for use, given in uses]
        pay, (usable, given) = max(zip(pays, uses, strict=True), key=lambda pair: _rank(pair[0], *pair[1]))
        vp, cards = vp + pay.vp, cards + pay.cards
        spent.append(power_key(usable.card, usable.power))
        left = [world for world in left if world not in given]
    return Harvest(vp, cards)


def goods_powers(tableau: Tableau, goods: Sequence[str], used: Sequence[str]) -> list[Usable]:
    return [usable for usable in usable_powers(tableau, goods, 0, used) if usable.count] if goods else []


def _rank(pay: Harvest, usable: Usable, goods: Sequence[str]) -> tuple[float, int]:
    # Between equals, the fussier power goes first, while its goods are still there.
    return (pay.vp + 0.5 * pay.cards) / len(goods), -len(usable.goods)


def _goods_for(tableau: Tableau, usable: Usable) -> list[str]:
    """The dearest good for a sale. Otherwise the cheapest, sparing kinds that other powers need."""
    if usable.power == "sell_a_good":
        return [max(usable.goods, key=lambda world: sale_price(tableau, world, bonuses=False))]
    if usable.count == len(usable.goods):
        return list(usable.goods)
    needed = {power.good for card in tableau for power in CARDS[card].powers if power.row == "consume"}
    goods = sorted(usable.goods, key=lambda world: (good_on(world) in needed, sale_price(tableau, world)))
    if usable.different:
        goods = list({good_on(world): world for world in goods}.values())
    return goods[: usable.count]
