"""The ledger says where the Council's VF come from, and what becomes of those that are not placed."""

from typing import NamedTuple

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.modules.combat import savings, token_cap
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.prompts.prompt import Counter

SOURCES, USES = "vf_sources", "vf_uses"


class Leftover(NamedTuple):
    in_hand: int
    saved: int
    lost: int


def leftover(shown: View) -> Leftover:
    """Say what would become of the unplaced VF if the Council were confirmed as it is shown."""
    spare = savings(shown, shown.mine, shown.me)
    saved = min(spare, token_cap(shown, shown.mine)) if queries.troops_of(shown).by_piece else 0
    return Leftover(shown.players[shown.mine].in_hand, saved, spare - saved)


def ledger(view: View, shown: View) -> list[Counter]:
    """The figures are only read. There are none while all VF are new ones and none can be saved."""
    tokens, in_hand, by_piece = view.me.tokens, view.players[view.mine].in_hand, queries.troops_of(view).by_piece
    if not (by_piece or in_hand):
        return []
    left = leftover(shown)
    placed = sum(shown.lands[place].army.vf - land.army.vf for place, land in view.lands.items())
    # Mercenaries count among the new ones.
    new = placed + shown.me.reinforcements - tokens - in_hand
    return [
        _figure(SOURCES, "new", "strength", new),
        *[_figure(SOURCES, "tokens", "token", tokens, f"+{tokens}")] * by_piece,
        *[_figure(SOURCES, "in_hand", "in-hand", in_hand, f"+{in_hand}")] * bool(in_hand),
        _figure(USES, "placed", "march", placed),
        *[_figure(USES, "saved", "token", left.saved, f"{left.saved}/{token_cap(shown, view.mine)}")] * by_piece,
        *[_figure(USES, "stay", "in-hand", left.in_hand)] * bool(left.in_hand),
        *[_figure(USES, "lost", "hourglass", left.lost)] * bool(left.lost),
    ]


def _figure(group: str, key: str, icon: str, vf: int, worded: str = "") -> Counter:
    return Counter(key, t(f"council.ledger.{key}"), vf, group, f"medioevo/icons/{icon}", worded=worded or str(vf))
