"""Drafts keeps a player's draft on this side of the wire, so that every change shows at once and can be taken back."""

from collections.abc import Callable

from msgspec.structs import replace

from tavolata.medioevo.campaign import decisions as ask
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import CouncilDraft, Draft, SetupDraft, TradeDraft
from tavolata.medioevo.campaign.apply_events import with_draft
from tavolata.medioevo.campaign.view import View
from tavolata_client.prompts.medioevo.wording import refusal_text
from tavolata_client.session.seat import SeatSession

_BLANK: dict[type, Draft] = {ask.Deploy: SetupDraft(), ask.PlanCouncil: CouncilDraft(), ask.PlanTrade: TradeDraft()}


class Drafts:
    def __init__(self, session: SeatSession, refuse: Callable[[str], None], changed: Callable[[], None]) -> None:
        self.versions: list[Draft] = []
        """There are no versions while the Decision takes no draft."""
        self._session, self._refuse, self._changed = session, refuse, changed
        self._preview: tuple[View, Draft | None, View] | None = None
        """The preview holds a view, a draft, and the one with the other."""

    @property
    def draft(self) -> Draft | None:
        return self.versions[-1] if self.versions else None

    def begin(self, decision: ask.CampaignDecision | None, view: View) -> None:
        """A draft that was left on the server, as before a rejoin, is picked up."""
        blank = _BLANK.get(type(decision))
        self.versions = [blank] if blank else []
        if blank and isinstance(view.me.draft, type(blank)) and view.me.draft != blank:
            self.versions.append(view.me.draft)

    def restore(self, view: View) -> None:
        """A change that was made during a pause, or while the link was down, never reached the server."""
        kept = self._session.recall(type(self.draft)) if self.draft else None
        if kept and not queries.why_not(view, kept):
            self.amend(view, kept)

    def preview(self, view: View, instead: Draft | None) -> View:
        draft = instead or self.draft or view.me.draft
        if self._preview is None or self._preview[0] is not view or self._preview[1] is not draft:
            self._preview = view, draft, with_draft(view, draft)
        return self._preview[2]

    def amend(self, view: View, draft: Draft) -> bool:
        if not self.versions:
            return False
        if refused := queries.why_not(view, draft):
            self._refuse(refusal_text(refused))
            return False
        if draft != self.draft:
            self.versions.append(draft)
            self._send()
        return True

    def confirm(self, draft: Draft) -> None:
        self.versions.append(replace(draft, confirm=False))
        self._session.answer(replace(draft, confirm=True))

    def undo(self) -> None:
        if len(self.versions) > 1:
            self.versions.pop()
            self._send()

    def _send(self) -> None:
        self._session.send_aside(self.versions[-1])
        self._session.keep(self.versions[-1])
        self._changed()
