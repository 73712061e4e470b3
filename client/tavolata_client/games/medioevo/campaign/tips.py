"""The campaign's tips stand in a corner of the map, or in a battle's sky."""

from collections.abc import Sequence

from tavolata.medioevo.campaign.view import View
from tavolata_client.games.medioevo.battle import tips as battle
from tavolata_client.games.medioevo.battle.stage import BattleStage
from tavolata_client.games.medioevo.campaign.layout import ABOVE_STRIP, TOOLS, VIEWPORT
from tavolata_client.prompts.medioevo.battle.tips import TIPS as BATTLE_TIPS
from tavolata_client.prompts.tip import Tip
from tavolata_client.table.tips.card import Corner

_WIDTH = 520
_ON_THE_MAP = (
    Corner("bottomleft", (TOOLS.left, VIEWPORT.bottom), _WIDTH),
    Corner("bottomleft", (TOOLS.left, ABOVE_STRIP.bottom), _WIDTH),
    Corner("topright", (VIEWPORT.right, VIEWPORT.top + 50), _WIDTH),
    Corner("topleft", VIEWPORT.topleft, _WIDTH),
    Corner("bottomright", (VIEWPORT.right, ABOVE_STRIP.bottom - 56), _WIDTH),
)


def tip_corners(view: View, stage: BattleStage | None, *, above_strip: bool) -> Sequence[Corner]:
    if stage:
        return battle.tip_corners(stage)
    return () if view.result else _ON_THE_MAP[above_strip:]


def suits(tip: Tip, stage: BattleStage | None) -> bool:
    return (tip in BATTLE_TIPS.values()) == (stage is not None)
