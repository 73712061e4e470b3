"""The tips of a battle stand in its sky."""

from collections.abc import Sequence

from tavolata_client.games.medioevo.battle.stage import BattleStage
from tavolata_client.platform.canvas import SAFE
from tavolata_client.table.tips.card import Corner

IN_THE_SKY = Corner("midtop", (SAFE.centerx, SAFE.top + 134), 680)


def tip_corners(stage: BattleStage | None) -> Sequence[Corner]:
    return [IN_THE_SKY] if stage and not stage.shows_result else ()
