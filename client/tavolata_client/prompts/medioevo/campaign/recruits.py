"""Set-up and the Council both place new armies: by VF, or under module 1 piece by piece."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from tavolata import Decision
from tavolata.medioevo.armies import HITS, VF, Army
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import SetupDraft
from tavolata.medioevo.campaign.decisions import Deploy
from tavolata.medioevo.campaign.modules.combat import reserve
from tavolata.medioevo.campaign.suggestions import spread
from tavolata.medioevo.campaign.troops import RecruitingDraft
from tavolata.medioevo.numbers import PIECES
from tavolata_client.base.translations import signed, t
from tavolata_client.prompts.chooser import Pressable
from tavolata_client.prompts.medioevo.campaign.drafts import DraftChooser, DraftPicks
from tavolata_client.prompts.medioevo.wording import piece_name, place_name
from tavolata_client.prompts.prompt import Counter, Option, step_id

ARMIES, AMOUNTS = "armies", "amounts"
D = TypeVar("D", bound=Decision)
P = TypeVar("P", bound=DraftPicks)


class HelpLine(NamedTuple):
    words: str
    stressed: bool = False


def _step(counter: str, step: int) -> Option:
    return Option(step_id(counter, step), signed(step), counter)


class RecruitingChooser(DraftChooser[D, RecruitingDraft, P], Generic[D, RecruitingDraft, P]):
    @property
    def by_piece(self) -> bool:
        return queries.troops_of(self.view).by_piece

    @property
    def own_lands(self) -> list[str]:
        return queries.free_lands(self.view, self.view.mine)

    @property
    def selected_land(self) -> str | None:
        """This is the selected place, if armies can be placed there."""
        return self.picks.place if self.picks.place in self.own_lands else None

    @property
    def left(self) -> int:
        """So many VF are still to be placed."""
        return self.shown.me.reinforcements

    def help_lines(self) -> list[HelpLine]:
        """These lines stand in for the controls of a place, while none with controls is selected."""
        raise NotImplementedError

    def help_with(self, general: str, on_pieces: str) -> list[HelpLine]:
        place, lands = self.picks.place, self.view.lands
        foreign = place in lands and lands[place].owner != self.view.mine
        first = t("bearings.not_yours", place=place_name(str(place))) if foreign else general
        return [HelpLine(first, foreign), *[HelpLine(on_pieces)] * self.by_piece]

    def land_options(self) -> Iterator[Pressable[P]]:
        for land in self.own_lands:
            vf = self.shown.lands[land].army.vf
            added = vf - self.view.lands[land].army.vf
            yield self.select(land, f"+{added}" if added else "", t("table.vf", vf=vf))
        if self.picks.place:
            yield self.unselect()

    def recruit_counters(self, land: str) -> Iterator[Counter]:
        draft = self.draft()
        if not self.by_piece:
            vf = draft.recruits.get(land, 0)
            yield Counter("recruits", t("table.recruits"), vf, ARMIES, "medioevo/icons/strength", worded=f"+{vf}")
            return
        spare, raised = reserve(self.shown, self.view.mine), draft.pieces.get(land, Army())
        for piece in PIECES:
            count = raised.count(piece)
            yield Counter(
                piece,
                piece_name(piece),
                count,
                ARMIES,
                f"medioevo/icons/{piece}",
                explanation=t("council.reserve", left=spare.count(piece)),
                consequence=t("council.worth", vf=VF[piece], count=HITS[piece]),
                most=count + spare.count(piece),
                worded=f"+{count}",
            )

    def recruit_options(self, land: str) -> Iterator[Pressable[P]]:
        """Nothing depends on recruits, so fewer of them are always allowed."""
        draft = self.draft()
        raised = draft.pieces.get(land, Army())
        for piece in PIECES if self.by_piece else ():
            if raised.count(piece):
                yield Pressable(_step(piece, -1), self.changed(self._with_pieces(land, raised.plus(piece, -1))))
            yield self.change(_step(piece, 1), self._with_pieces(land, raised.plus(piece)))
        if not self.by_piece:
            if land in draft.recruits:
                yield Pressable(_step("recruits", -1), self.changed(self._with_recruits(land, -1)))
            yield self._recruit(_step("recruits", 1), land, 1)
        recruits = {place: vf for place, vf in draft.recruits.items() if place != land}
        dismissed = replace(self._with_pieces(land, Army()), recruits=recruits)
        yield Pressable(Option("none", t("table.amount.none"), AMOUNTS), self.changed(dismissed))
        yield self._recruit(Option("five", t("table.amount.five"), AMOUNTS), land, 5)
        yield self._recruit(Option("all", t("table.amount.all"), AMOUNTS), land, self.left)

    def place_for_me(self) -> Pressable[P]:
        option = Option("auto", t("table.place_for_me", vf=self.left), main=True)
        return self._mix(option, spread(self.shown, self.view.mine, self.left))

    def _recruit(self, option: Option, land: str, vf: int) -> Pressable[P]:
        """A wish for more than is left takes what is left. With nothing left, the rules give the refusal."""
        if self.left:
            return self._mix(option, {land: min(vf, self.left)})
        return self.change(option, self._with_recruits(land, vf))

    def _mix(self, option: Option, wanted: dict[str, int]) -> Pressable[P]:
        mixed = queries.troops_of(self.view).enlist(self.shown, self.view.mine, self.draft(), wanted)
        if mixed == self.draft():
            return Pressable(replace(option, refusal=t("error.cannot_raise", vf=self.left)))
        return Pressable(option, self.changed(mixed))

    def _with_recruits(self, land: str, more: int) -> RecruitingDraft:
        recruits = {**self.draft().recruits, land: self.draft().recruits.get(land, 0) + more}
        return replace(self.draft(), recruits={place: vf for place, vf in recruits.items() if vf})

    def _with_pieces(self, land: str, army: Army) -> RecruitingDraft:
        pieces = {**self.draft().pieces, land: army}
        return replace(self.draft(), pieces={place: army for place, army in pieces.items() if army.size})


class SetupChooser(RecruitingChooser[Deploy, SetupDraft, DraftPicks]):
    def no_picks(self) -> DraftPicks:
        return DraftPicks(self.first_versions(SetupDraft()))

    def question(self) -> str:
        return t("table.ask.setup", vf=self.left) if self.left else t("table.ask.setup_placed")

    def pressables(self) -> Iterator[Pressable[DraftPicks]]:
        yield self.place_for_me() if self.left else self.confirm()
        yield from self.land_options()
        if land := self.selected_land:
            yield from self.recruit_options(land)

    def counters(self) -> Iterator[Counter]:
        if land := self.selected_land:
            yield from self.recruit_counters(land)

    def help_lines(self) -> list[HelpLine]:
        return [] if self.selected_land else self.help_with(t("table.help.setup"), t("council.help_setup"))

    def notes(self) -> list[str]:
        return [line.words for line in self.help_lines()]
