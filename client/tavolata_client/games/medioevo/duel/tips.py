"""The duel's tips: those of the dice scene."""

from collections.abc import Iterable, Sequence

from tavolata.medioevo.duel.decisions import DuelDecision
from tavolata.medioevo.duel.events import DuelEvent
from tavolata.medioevo.duel.view import View
from tavolata_client.games.medioevo.battle import tips as battle
from tavolata_client.games.medioevo.battle.stage import BattleStage
from tavolata_client.table.tips.card import Corner
from tavolata_client.table.tips.tip import Tip
from tavolata_client.table.tips.tips import TippingScene


class DuelTips(TippingScene):
    stage: BattleStage | None = None

    def tips_after(self, event: DuelEvent) -> Iterable[Tip]:
        return battle.tips_after(event, self.stage.setup) if self.stage else ()

    def tips_now(self, view: View, decision: DuelDecision | None) -> Iterable[Tip]:
        return battle.tips_asked(decision)

    def tip_corners(self) -> Sequence[Corner]:
        return [battle.IN_THE_SKY] if self.stage and not self.stage.shows_result else ()
