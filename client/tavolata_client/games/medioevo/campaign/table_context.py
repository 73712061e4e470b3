"""What the table lends to its panels."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from tavolata import Answer
from tavolata.medioevo.campaign.answers import Draft, Standing
from tavolata.medioevo.campaign.decisions import CampaignDecision
from tavolata.medioevo.campaign.view import View
from tavolata_client.table.visit_context import VisitContext
from tavolata_client.ui.window import Window

R = TypeVar("R")


class TableContext(Protocol):
    window: Window
    context: VisitContext
    seat: int | None
    common: bool
    """Everyone at this screen is looking, and the view holds none of the seat's secrets."""
    look_privately: Callable[[], None] | None

    @property
    def view(self) -> View:
        """Without the draft: what the rules' queries take."""

    @property
    def shown(self) -> View:
        """With the draft carried out."""

    @property
    def decision(self) -> CampaignDecision | None:
        """What is being asked now."""

    @property
    def draft(self) -> Draft | None:
        """The orders being drafted, while they are open to change."""

    @property
    def busy(self) -> bool:
        """The player is being asked something, or is between two orders of a turn."""

    @property
    def may_hint(self) -> bool: ...

    def ask_for_hint(self) -> None: ...

    def name(self, seat: int) -> str: ...

    def answer(self, answer: Answer) -> None: ...

    def keep(self, record: object) -> None:
        """Note what has been picked so far for the Decision."""

    def recall(self, kind: type[R]) -> R | None: ...

    def amend(self, draft: Draft) -> bool:
        """Adopt a draft. If the rules forbid it, say why and return False."""

    def set_standing(self, standing: Standing) -> None:
        """Sent now, or as soon as the seat is next asked anything."""
