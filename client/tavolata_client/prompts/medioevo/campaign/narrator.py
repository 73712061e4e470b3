"""CampaignNarrator gathers the wording of the campaign's log, hints and recaps."""

from collections.abc import Iterable, Sequence

from tavolata.medioevo.battle.decisions import BattleAnswer
from tavolata.medioevo.campaign.answers import CampaignAnswer
from tavolata.medioevo.campaign.decisions import CampaignDecision, CommandBattle
from tavolata.medioevo.campaign.events import CampaignEvent
from tavolata.medioevo.campaign.view import View
from tavolata_client.prompts.hint import Hint
from tavolata_client.prompts.log_line import LogLine
from tavolata_client.prompts.medioevo.battle.hints import battle_hint
from tavolata_client.prompts.medioevo.campaign.hints import HintWriter
from tavolata_client.prompts.medioevo.campaign.log.narration import describe
from tavolata_client.prompts.medioevo.campaign.log.recap import recap_lines, secret_recap_lines
from tavolata_client.prompts.narrator import Narrator


class CampaignNarrator(Narrator):
    def log_line(self, event: CampaignEvent, view: View) -> LogLine | None:
        return describe(event, view, self.name)

    def hint(self, view: View, decision: CampaignDecision, answer: CampaignAnswer) -> Hint:
        if isinstance(decision, CommandBattle) and isinstance(answer, BattleAnswer):
            return battle_hint(decision.question, answer)
        return HintWriter(view, self.name).hint(decision, answer)

    def recap(self, events: Sequence[CampaignEvent], view: View, seat: int) -> Iterable[str]:
        return recap_lines(events, view, seat, self.name)

    def secret_recap(self, view: View) -> Iterable[str]:
        return secret_recap_lines(view, self.name)
