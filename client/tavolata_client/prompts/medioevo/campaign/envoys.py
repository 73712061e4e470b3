"""This chooser instructs the envoys that go out before the Council, one realm or one pirate fleet at a time."""

from collections.abc import Iterator

from msgspec.structs import replace

from tavolata.medioevo.battle.setup import RETREAT
from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Envoys
from tavolata.medioevo.campaign.board import Board
from tavolata.medioevo.campaign.decisions import Negotiate
from tavolata.medioevo.campaign.modules.pirates import least_bribe
from tavolata.medioevo.campaign.modules.retreat import prisoners_held
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import listed, t
from tavolata_client.prompts.chooser import Chooser, Pressable
from tavolata_client.prompts.medioevo import wording
from tavolata_client.prompts.medioevo.campaign.bribes import FleetErrands, fleets_for_hire
from tavolata_client.prompts.medioevo.campaign.diplomacy_wording import about_realm, captives_text
from tavolata_client.prompts.medioevo.campaign.envoy_draft import EnvoyDraft, EnvoyPage, EnvoyPicks
from tavolata_client.prompts.medioevo.campaign.realm_errands import RealmErrands
from tavolata_client.prompts.prompt import Counter, Option

PAGE_TOPICS = {"pacts": "diplomacy", "prisoners": "prisoners", "pirates": "bribe"}
"""Each page's words are kept under its topic in the catalogue."""


def realm_pages(view: Board) -> list[EnvoyPage]:
    return ["pacts", "prisoners"] if RETREAT in view.options.modules else ["pacts"]


def page_option(page: str, picked: bool) -> Option:
    picture = f"medioevo/icons/{'diplomacy' if page == 'pacts' else page}"
    return Option(f"page:{page}", t(f"medioevo.{PAGE_TOPICS[page]}.tab"), "pages", page, picture, picked)


class EnvoysChooser(Chooser[View, Negotiate, EnvoyPicks]):
    @property
    def seats(self) -> tuple[int, ...]:
        return *self.decision.rivals, *self.decision.allies

    @property
    def envoy_draft(self) -> EnvoyDraft:
        return EnvoyDraft(self.view, self.names, self.picks)

    def no_picks(self) -> EnvoyPicks:
        """The first realm to be shown is one that holds the seat's armies prisoner, if any does."""
        keepers = [seat for seat in self.seats if prisoners_held(self.view, self.view.mine, seat)]
        seat, sea = next(iter(keepers or self.seats), None), next(iter(fleets_for_hire(self.view)), None)
        return EnvoyPicks(Envoys(), next(iter(self._pages()), "pacts"), seat, sea)

    def fits(self, picks: EnvoyPicks) -> bool:
        seat_fits = picks.seat in self.seats if self.seats else picks.seat is None
        sea_fits = picks.sea in fleets if (fleets := fleets_for_hire(self.view)) else picks.sea is None
        return seat_fits and sea_fits and picks.page in self._pages() and not queries.why_not(self.view, picks.envoys)

    def unasked_answer(self) -> Envoys | None:
        """A seat is not asked if it has nobody to send to, and no fleet whose price it can pay."""
        if self.seats or any(least_bribe(self.view, sea) <= self.view.me.florins for sea in fleets_for_hire(self.view)):
            return None
        return Envoys()

    def taken_back(self) -> EnvoyPicks:
        """Only the errands that are on show are taken back."""
        picks = self.picks
        if picks.page == "pirates" and picks.sea:
            return replace(picks, envoys=self.envoy_draft.with_bribe(picks.sea, None))
        return picks if picks.seat is None else replace(picks, envoys=self.envoy_draft.without_errands_to(picks.seat))

    def question(self) -> str:
        if self.picks.page == "pirates":
            return t("medioevo.bribe.ask")
        return t("medioevo.diplomacy.negotiate" if self.decision.rivals else "medioevo.diplomacy.among_allies")

    def notes(self) -> Iterator[str]:
        if errands := self._errands():
            yield from errands.notes()
        if self.picks.page == "prisoners":
            yield wording.rule("medioevo.prisoners.captive.note")
            yield from filter(None, (captives_text(self.view, self.names, seat) for seat in range(len(self.names))))
        if summary := self.envoy_draft.summary():
            yield summary

    def counters(self) -> Iterator[Counter]:
        if errands := self._errands():
            yield from errands.counters()

    def pressables(self) -> Iterator[Pressable[EnvoyPicks]]:
        picks, pages = self.picks, self._pages()
        for page in pages if pages[1:] else ():
            yield Pressable(page_option(page, page == picks.page), replace(picks, page=page))
        if picks.page != "pirates":
            yield from map(self._realm, self.seats)
        if errands := self._errands():
            yield from errands.pressables()
        label = t("medioevo.diplomacy.send_nobody" if picks.envoys == Envoys() else "medioevo.diplomacy.send")
        yield Pressable(Option("confirm", label, explanation=self.envoy_draft.summary(), main=True), picks.envoys)

    def _pages(self) -> list[EnvoyPage]:
        pages = realm_pages(self.view) if self.seats else []
        return [*pages, "pirates"] if fleets_for_hire(self.view) else pages

    def _errands(self) -> RealmErrands | FleetErrands | None:
        picks = self.picks
        if picks.page == "pirates" and picks.sea:
            return FleetErrands(self.envoy_draft, picks.sea)
        return None if picks.seat is None else RealmErrands(self.envoy_draft, picks.seat)

    def _realm(self, seat: int) -> Pressable[EnvoyPicks]:
        option = Option(
            f"seat:{seat}",
            self.names[seat],
            "realms",
            picture=wording.shield_of(self.view, seat),
            picked=seat == self.picks.seat,
            consequence=listed([terms for to, terms in self.envoy_draft.errands() if to == seat]),
            explanation=about_realm(self.view, self.names, seat),
        )
        return Pressable(option, replace(self.picks, seat=seat))
