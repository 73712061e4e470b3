"""Set-up, the Council and Trade are answered with a draft, which grows press by press and can be taken back."""

from copy import copy
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from tavolata import Answer, Decision
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Draft
from tavolata.medioevo.campaign.apply_events import with_draft
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.prompts.chooser import Chooser, Pressable
from tavolata_client.prompts.medioevo.wording import place_name, refusal_text
from tavolata_client.prompts.prompt import Caution, Option, Prompt

MAP, ADVICE = "map", "advice"
UNSELECT = "unselect"
_SELECT = "place:"


class DraftPicks(Struct, frozen=True):
    versions: tuple[Draft, ...]
    """The blank draft comes first and the present one last. Taking back goes to the one before."""
    place: str | None = None
    """The place that is selected on the map."""


D = TypeVar("D", bound=Decision)
A = TypeVar("A", bound=Draft)
P = TypeVar("P", bound=DraftPicks)


def select_id(place: str) -> str:
    return _SELECT + place


class DraftChooser(Chooser[View, D, P], Generic[D, A, P]):
    """A subclass's `no_picks` starts from `first_versions`, and its options lead to `changed` picks."""

    _preview: tuple[View, Draft, View] | None = None
    _hinted: tuple[tuple[Draft, Prompt], Prompt] | None = None

    def first_versions(self, blank: A) -> tuple[Draft, ...]:
        """A draft that was left on the server, as before a rejoin, is picked up."""
        left = self.view.me.draft
        return (blank, replace(left, confirm=False)) if isinstance(left, type(blank)) and left != blank else (blank,)

    def draft(self) -> A:
        return cast(A, self.picks.versions[-1])

    @property
    def shown(self) -> View:
        """This is the view with the draft carried out."""
        view, draft = self.view, self.draft()
        if not (self._preview and self._preview[0] is view and self._preview[1] is draft):
            self._preview = view, draft, with_draft(view, draft)
        return self._preview[2]

    def refusal(self, draft: A) -> str:
        refused = None if draft == self.draft() else queries.why_not(self.view, draft)
        return refusal_text(refused) if refused else ""

    def changed(self, draft: A) -> P:
        """Return the picks with this draft as their latest version. The caller knows that the rules allow it."""
        return self.picks if draft == self.draft() else replace(self.picks, versions=(*self.picks.versions, draft))

    def change(self, option: Option, draft: A) -> Pressable[P]:
        """Offer a change to the draft, which is refused if the rules forbid it."""
        return Pressable(replace(option, refusal=option.refusal or self.refusal(draft)), self.changed(draft))

    def confirm(self, *, main: bool = True, caution: Caution | None = None) -> Pressable[P]:
        answer = replace(self.draft(), confirm=True)
        option = Option("confirm", t("table.confirm"), refusal=self.refusal(answer), main=main, caution=caution)
        return Pressable(option, answer)

    def prompt_for(self, hinted: A) -> Prompt:
        """Return the prompt as it would be with a hint's draft in place of the player's own."""
        key = hinted, self.prompt
        if self._hinted is None or self._hinted[0] != key:
            trial = copy(self)
            # The bot was given the server's latest view, which may allow more than the one that is shown.
            if not self.refusal(hinted):
                trial.adopt(hinted)
            self._hinted = key, trial.prompt
        return self._hinted[1]

    def adopt(self, draft: A) -> A:
        """Make a hint's draft the present one, and return it as the answer."""
        self.picks = self.changed(replace(draft, confirm=False))
        return replace(draft, confirm=True)

    def selected(self, place: str | None) -> P:
        return replace(self.picks, place=place)

    def select(self, place: str, consequence: str = "", explanation: str = "") -> Pressable[P]:
        picked = place == self.picks.place
        option = Option(select_id(place), place_name(place), MAP, place, "", picked, consequence, explanation)
        return Pressable(option, lambda: self.selected(place))

    def unselect(self) -> Pressable[P]:
        return Pressable(Option(UNSELECT, t("common.close"), UNSELECT), lambda: self.selected(None))

    def press(self, option_id: str) -> Prompt | Answer:
        """A prompt lists the places that are worth selecting, but a player may look at any."""
        place = option_id.removeprefix(_SELECT)
        if option_id == select_id(place) and self._is_on_the_map(place):
            self.picks = self.selected(place)
            return self.prompt
        return super().press(option_id)

    def taken_back(self) -> P:
        return replace(self.picks, versions=self.picks.versions[:-1] or self.picks.versions)

    def fits(self, picks: P) -> bool:
        kind = type(self.draft())
        legal = all(isinstance(draft, kind) and not queries.why_not(self.view, draft) for draft in picks.versions)
        return bool(picks.versions) and legal and (picks.place is None or self._is_on_the_map(picks.place))

    def resume(self, kept: P) -> None:
        """A change made during a pause never reached the server, and one made on another machine was not kept here."""
        if not self.fits(kept):
            return
        (*earlier, latest), on_the_server = kept.versions, self.draft()
        if on_the_server in kept.versions:
            self.picks = kept
        elif earlier:
            self.picks = replace(kept, versions=(*earlier, on_the_server, latest))

    def _is_on_the_map(self, place: str) -> bool:
        return place in self.view.lands or place in self.view.seas


AnyDraftChooser = DraftChooser[Any, Any, Any]
