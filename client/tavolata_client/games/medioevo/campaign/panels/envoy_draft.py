"""The envoys that are being instructed: always an answer that the rules would take."""

from msgspec.structs import replace

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Envoys, Proposal
from tavolata.medioevo.campaign.names import EmpireCard
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.prompts.medioevo import wording

AGENTS: tuple[EmpireCard, ...] = ("thief", "spy")
"""Each is also a field of Envoys."""
_MOST_LISTED = 3


class EnvoyDraft:
    def __init__(self, table: TableContext, envoys: Envoys) -> None:
        self._table = table
        self.envoys = envoys

    @property
    def cost(self) -> int:
        return queries.cost_of(self._table.view, self._table.view.mine, self.envoys)

    @property
    def purse(self) -> int:
        """What is left once they have gone."""
        return self._table.view.me.florins - self.cost

    @property
    def addressed(self) -> set[int]:
        return {seat for seat, _ in self._errands()}

    def amend(self, envoys: Envoys) -> None:
        if refused := queries.why_not(self._table.view, envoys):
            self._table.window.refuse(wording.refusal_text(refused))
        else:
            self.envoys = envoys

    def proposal(self, seat: int) -> Proposal:
        return next((each for each in self.envoys.proposals if each.to == seat), Proposal(seat))

    def propose(self, proposal: Proposal) -> None:
        by_seat = {each.to: each for each in (*self.envoys.proposals, proposal)}
        self.amend(
            replace(self.envoys, proposals=tuple(each for each in by_seat.values() if each != Proposal(each.to)))
        )

    def summary(self) -> str:
        errands = [(self._table.name(seat), terms) for seat, terms in self._errands()]
        errands += [
            (t("medioevo.bribe.tab"), t("medioevo.bribe.errand", florins=each.florins, sea=wording.place_name(each.to)))
            for each in self.envoys.bribes
        ]
        if len(errands) > _MOST_LISTED:
            return t("medioevo.diplomacy.errands", count=len(errands), florins=self.cost)
        lines = [t("medioevo.diplomacy.sending", name=name, terms=terms) for name, terms in errands]
        if self.envoys.ransoms or self.envoys.bribes:
            lines.append(t("medioevo.diplomacy.in_all", florins=self.cost))
        return "  ·  ".join(lines)

    def _errands(self) -> list[tuple[int, str]]:
        envoys = self.envoys
        return [
            *((each.to, wording.terms_text(each.pacts, each.florins, each.prisoners)) for each in envoys.proposals),
            *((each.keeper, t("medioevo.prisoners.errand", vf=each.vf)) for each in envoys.ransoms),
            *((seat, wording.card_name(card)) for card in AGENTS if (seat := getattr(envoys, card)) is not None),
        ]
