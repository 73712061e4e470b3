"""Under module 6, an eliminated player chooses where to start again, or stays out."""

from collections.abc import Iterator

from msgspec import Struct

from tavolata import Answer
from tavolata.medioevo.atlas import TERRITORIES
from tavolata.medioevo.campaign.answers import Return
from tavolata.medioevo.campaign.decisions import ChooseReturn
from tavolata.medioevo.campaign.modules.comeback import check_return, new_start
from tavolata.medioevo.campaign.modules.numbers import ADVANCED
from tavolata.medioevo.campaign.refusals import refusal_of
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import listed, t
from tavolata_client.prompts.chooser import Chooser, OptionRefused, Pressable
from tavolata_client.prompts.medioevo.campaign.drafts import MAP, select_id
from tavolata_client.prompts.medioevo.wording import place_name, refusal_text, rule
from tavolata_client.prompts.prompt import Caution, Counter, Option, Prompt, step_id

CAPITAL, START = "capital", "start"


class ReturnPicks(Struct, frozen=True):
    territories: tuple[str, ...] = ()
    capital: str | None = None

    @property
    def answer(self) -> Return:
        return Return(self.territories, self.capital)


class ReturnChooser(Chooser[View, ChooseReturn, ReturnPicks]):
    def no_picks(self) -> ReturnPicks:
        return ReturnPicks()

    def fits(self, picks: ReturnPicks) -> bool:
        return not refusal_of(check_return, self.decision, picks.answer)

    def new_start(self) -> View | None:
        """Return the view as it would be after the return, once something is picked."""
        return new_start(self.view, self.picks.answer) if self.picks.territories else None

    def question(self) -> str:
        taken = self.picks.territories
        if self.decision.lands:
            return t("comeback.ask_lands", most=self.decision.most, taken=len(taken))
        return t("comeback.ask_capital" if taken else "comeback.ask_kingdom")

    def notes(self) -> list[str]:
        if taken := self.picks.territories:
            return [listed([place_name(place) for place in taken]), t("comeback.kept")]
        return [t(f"comeback.case_{self.decision.case}", most=self.decision.most), rule("comeback.terms")]

    def counters(self) -> Iterator[Counter]:
        if start := self.new_start():
            taken, capital = self.picks.territories, str(self.picks.capital)
            index, name = taken.index(capital), place_name(capital)
            yield Counter(CAPITAL, t("comeback.capital"), index, CAPITAL, "medioevo/icons/capital", worded=name)
            vf = sum(start.lands[place].army.vf for place in taken) + start.players[start.mine].in_hand
            florins = start.me.florins
            figures = (
                ("strength", vf, t("table.vf", vf=vf)),
                ("florin", florins, t("comeback.florins", florins=florins)),
            )
            for icon, amount, words in figures:
                yield Counter(icon, t("comeback.receive"), amount, START, f"medioevo/icons/{icon}", worded=words)

    def pressables(self) -> Iterator[Pressable[ReturnPicks]]:
        asked, taken = self.decision, self.picks.territories
        refusal = self._refusal(self.picks.answer) if taken else t("comeback.pick_first")
        confirm = Option(
            "confirm", t("comeback.confirm"), explanation=rule("comeback.terms"), refusal=refusal, main=True
        )
        yield Pressable(confirm, self.picks.answer)
        caution = Caution(t("comeback.sure"), t("comeback.for_good"), t("comeback.choose_on"), t("comeback.stay_out"))
        yield Pressable(Option("stay_out", t("comeback.stay_out"), caution=caution), Return())
        for step in (-1, 1) if taken else ():
            capital = taken[(taken.index(str(self.picks.capital)) + step) % len(taken)]
            yield Pressable(Option(step_id(CAPITAL, step), place_name(capital), CAPITAL), ReturnPicks(taken, capital))
        yield from map(self._place, (*asked.lands, *(place for kingdom in asked.kingdoms for place in kingdom)))

    def press(self, option_id: str) -> Prompt | Answer:
        """A place that is not on offer is left out of the prompt, but a player who picks one is told why."""
        place = next((place for place in (*self.view.lands, *self.view.seas) if select_id(place) == option_id), None)
        if place and not self.prompt.option(option_id):
            with self.translator.in_use():
                raise OptionRefused(self._refusal_to_add(place))
        return super().press(option_id)

    def _place(self, place: str) -> Pressable[ReturnPicks]:
        """A kingdom is taken whole, and picking it again names its Capital. A single land is taken or given up."""
        taken, capital, refusal = self.picks.territories, self.picks.capital, ""
        if kingdom := next((kingdom for kingdom in self.decision.kingdoms if place in kingdom), None):
            picks = _taking(kingdom, place if place in taken else None)
        elif place in taken:
            picks = _taking(tuple(other for other in taken if other != place), capital)
        else:
            picks, refusal = _taking((*taken, place), capital), self._refusal_to_add(place)
        tag = t("comeback.capital") if place == capital else "" if place in taken else f"+{ADVANCED.comeback.vf}"
        option = Option(select_id(place), place_name(place), MAP, place, "", place in taken, tag, refusal=refusal)
        return Pressable(option, picks)

    def _refusal_to_add(self, place: str) -> str:
        return self._refusal(Return((*self.picks.territories, place), place))

    def _refusal(self, answer: Return) -> str:
        refused = refusal_of(check_return, self.decision, answer)
        return refusal_text(refused) if refused else ""


def _taking(places: tuple[str, ...], capital: str | None) -> ReturnPicks:
    """Unless the Capital is among the places, the first with a centre becomes it."""
    if capital not in places:
        capital = max(places, key=lambda place: TERRITORIES[place].centre is not None, default=None)
    return ReturnPicks(places, capital)
