"""How the campaign's table keeps a draft: shown on the map at once, and open to change until it is confirmed."""

from msgspec.structs import replace

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import CampaignAnswer, Draft
from tavolata.medioevo.campaign.apply_events import with_draft
from tavolata.medioevo.campaign.view import View
from tavolata_client.games.medioevo.campaign.animation.animator import CampaignAnimator
from tavolata_client.games.medioevo.campaign.drafting import Drafting
from tavolata_client.games.medioevo.campaign.hints.table import HintingTable
from tavolata_client.prompts.medioevo.wording import refusal_text


class DraftingTable(HintingTable):
    animator: CampaignAnimator
    _drafting: Drafting | None = None
    _preview: tuple[View, Draft | None, View]
    """A view, a draft, and the one with the other."""

    @property
    def view(self) -> View:
        return self.animator.view

    @property
    def draft(self) -> Draft | None:
        return self._drafting.draft if self._drafting else None

    @property
    def shown(self) -> View:
        view, draft = self.view, self._hinted_draft() or self.draft or self.view.me.draft
        if self._preview[0] is not view or self._preview[1] is not draft:
            self._preview = view, draft, with_draft(view, draft)
        return self._preview[2]

    def amend(self, draft: Draft) -> bool:
        if self._drafting is None:
            return False
        if refused := queries.why_not(self.view, draft):
            self.window.refuse(refusal_text(refused))
            return False
        if draft != self.draft:
            self._drafting.versions.append(draft)
            self._redrafted()
        return True

    def follow_hint(self, answer: CampaignAnswer) -> None:
        if self._drafting and isinstance(answer, Draft):
            self._drafting.versions.append(replace(answer, confirm=False))
            self.answer(replace(answer, confirm=True))
        else:
            super().follow_hint(answer)

    def _hinted_draft(self) -> Draft | None:
        """It is on the map in place of the player's own, for as long as the hint shows."""
        card = self.hint_card
        return card.answer if card and isinstance(card.answer, Draft) else None

    def _restore_draft(self) -> None:
        """A change that was made during a pause, or while the link was down, never reached the server."""
        kept = self.recall(type(self.draft)) if self.draft else None
        if kept and not queries.why_not(self.view, kept):
            self.amend(kept)

    def _redrafted(self) -> None:
        assert self.draft
        self.send_aside(self.draft)
        self.keep(self.draft)
        self.mode.refresh()
        if self.focus.id == "auto" and self.window.devices.last != "mouse":
            self.focus.id = "confirm"

    def _undo(self) -> None:
        if self._drafting and len(self._drafting.versions) > 1:
            self._drafting.versions.pop()
            self._redrafted()
