"""DuelNarrator gathers the wording of the duel's log, hints and recaps."""

from collections.abc import Iterable, Sequence

from tavolata.medioevo.duel.bouts import Terms
from tavolata.medioevo.duel.decisions import DuelAnswer, DuelDecision
from tavolata.medioevo.duel.events import BoutBegan, DuelEvent
from tavolata.medioevo.duel.view import View
from tavolata_client.prompts.hint import Hint
from tavolata_client.prompts.log_line import LogLine
from tavolata_client.prompts.medioevo.duel.recap import recap_lines
from tavolata_client.prompts.medioevo.duel.wording import duel_hint, log_line
from tavolata_client.prompts.narrator import Narrator


class DuelNarrator(Narrator):
    _terms: Terms | None = None
    """The log has reached the bout that has these terms."""

    def log_line(self, event: DuelEvent, view: View) -> LogLine | None:
        self._terms = event.terms if isinstance(event, BoutBegan) else self._terms or view.terms
        return log_line(event, self._terms, [self.name(0), self.name(1)])

    def hint(self, view: View, decision: DuelDecision, answer: DuelAnswer) -> Hint:
        return duel_hint(decision, answer)

    def recap(self, events: Sequence[DuelEvent], view: View, seat: int) -> Iterable[str]:
        return recap_lines(events, view, seat, self.name)
