"""A duel asks for an army, bought in secret within a budget, and then asks what any battle does."""

import random
from collections.abc import Iterator

from msgspec import Struct

from tavolata import IllegalAnswer
from tavolata.medioevo.armies import HITS, VF, Army
from tavolata.medioevo.battle import Setup, fighting_vf
from tavolata.medioevo.battle.setup import TERRAIN
from tavolata.medioevo.duel.decisions import Levy, Muster, check_levy
from tavolata.medioevo.duel.recruiting import sound_army
from tavolata.medioevo.duel.rules import setup_for
from tavolata.medioevo.duel.view import View
from tavolata.medioevo.numbers import PIECES
from tavolata_client.base.translations import explain, signed, t
from tavolata_client.prompts.chooser import AnyChooser, Asked, Chooser, Pressable
from tavolata_client.prompts.medioevo.battle.choosers import battle_chooser, picture_of
from tavolata_client.prompts.medioevo.battle.ground_words import rule_of
from tavolata_client.prompts.medioevo.duel.wording import bout_terms
from tavolata_client.prompts.medioevo.wording import piece_name
from tavolata_client.prompts.prompt import Counter, Option, step_id


class MusterPicks(Struct, frozen=True):
    army: Army = Army()
    king: bool = False

    @property
    def levy(self) -> Levy:
        return Levy(self.army, self.king)


class MusterChooser(Chooser[View, Muster, MusterPicks]):
    def no_picks(self) -> MusterPicks:
        return MusterPicks()

    def question(self) -> str:
        return t("duel.ask", budget=self.decision.budget)

    def counters(self) -> Iterator[Counter]:
        for piece in reversed(PIECES):
            label = t("duel.piece", piece=piece_name(piece), vf=VF[piece], count=HITS[piece])
            power = t(f"duel.uncontested.{piece}")
            yield Counter(piece, label, self.picks.army.count(piece), picture=picture_of(piece), explanation=power)

    def pressables(self) -> Iterator[Pressable[MusterPicks]]:
        army, king, muster = self.picks.army, self.picks.king, self.decision
        for piece in reversed(PIECES):
            for step in (-1, 1):
                picks = MusterPicks(army.plus(piece, step), king)
                refusal = self._fault(picks) if step > 0 else "" if army.count(piece) else t("duel.none_mustered")
                yield Pressable(Option(step_id(piece, step), signed(step), piece, piece, refusal=refusal), picks)
        if muster.king:
            option = Option("king", t("duel.king"), picked=king, consequence=t("duel.king_note"))
            yield Pressable(option, MusterPicks(army, not king))
        yield Pressable(
            Option("auto", t("duel.choose_for_me")),
            lambda: MusterPicks(sound_army(muster.budget, muster.limits, random.Random()), king),
        )
        confirm = Option("confirm", t("duel.to_battle"), refusal=self._fault(self.picks), main=True)
        yield Pressable(confirm, self.picks.levy)

    def notes(self) -> Iterator[str]:
        """The first note is what has been spent."""
        army, setup = self.picks.army, coming_battle(self.view, self.picks.levy)
        spent, fighting = t("duel.spent", spent=army.vf, budget=self.decision.budget), fighting_vf(setup, army)
        yield spent if fighting == army.vf else t("duel.spent_fighting", spent=spent, fighting=fighting)
        yield bout_terms(self.view.terms, setup, self.names)
        if TERRAIN in setup.modules:
            yield rule_of(setup.ground)

    def taken_back(self) -> MusterPicks:
        """Each pick has its own way back, so that Back is free to open the menu."""
        return self.picks

    def fits(self, picks: MusterPicks) -> bool:
        return not self._fault(picks) if picks.army != Army() else self.decision.king or not picks.king

    def _fault(self, picks: MusterPicks) -> str:
        try:
            check_levy(self.decision, picks.levy)
        except IllegalAnswer as error:
            return explain(error)
        return ""


def coming_battle(view: View, levy: Levy | None) -> Setup:
    """Return the coming bout's ground, with nobody on it but this seat's own army."""
    levies = [levy if levy and seat == view.seat else Levy(Army()) for seat in range(2)]
    return setup_for(view.options, view.terms, levies)


def chooser_for(asked: Asked) -> AnyChooser:
    return MusterChooser(asked) if isinstance(asked.decision, Muster) else battle_chooser(asked)
