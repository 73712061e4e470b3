"""Composing offers, and setting a Thief or a Spy on a rival."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Envoys, Proposal
from tavolata.medioevo.campaign.decisions import Negotiate
from tavolata.medioevo.campaign.names import PACT_KINDS, EmpireCard, PactKind
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata_client.locale import t
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.battle import art
from tavolata_client.medioevo.campaign import wording
from tavolata_client.medioevo.campaign.panels import parts
from tavolata_client.medioevo.campaign.panels.panel import Panel, toggled
from tavolata_client.ui.canvas import Canvas
from tavolata_client.ui.widgets import Widgets

_AGENTS: tuple[EmpireCard, ...] = ("thief", "spy")
"""Each is also a field of Envoys."""
_HEADING, _SWITCH, _GIFT = 60, 92, 150


class Embassy:
    """The side of the diplomacy panel on which the offer to one `rival` is written."""

    def __init__(self, panel: Panel, decision: Negotiate) -> None:
        self._panel, self._desk = panel, panel.desk
        self.envoys = panel.unsent(Envoys())
        self.rival = decision.rivals[0]
        self._agents = [card for card in _AGENTS if card in panel.desk.view.me.hand]

    @property
    def height(self) -> float:
        return _HEADING + _SWITCH * (len(PACT_KINDS) + len(self._agents)) + _GIFT

    @property
    def addressed(self) -> set[int]:
        victims = {self.envoys.thief, self.envoys.spy}
        return {proposal.to for proposal in self.envoys.proposals} | {seat for seat in victims if seat is not None}

    def summary(self) -> str:
        envoys = self.envoys
        errands = [(each.to, wording.terms_text(each.pacts, each.florins)) for each in envoys.proposals]
        errands += [(seat, wording.card_name(card)) for card in _AGENTS if (seat := getattr(envoys, card)) is not None]
        if len(errands) > 3:
            return t("medioevo.diplomacy.sending_many", count=len(self.addressed), florins=self._promised)
        lines = (t("medioevo.diplomacy.sending", name=self._desk.name(seat), terms=terms) for seat, terms in errands)
        return "  ·  ".join(lines)

    def pick(self, rival: int) -> None:
        self.rival = rival
        if self._panel.app.devices.last != "mouse":
            self._panel.focus.id = PACT_KINDS[0]

    def draw(self, canvas: Canvas, widgets: Widgets, box: FRect) -> None:
        view, proposal, notes = self._desk.view, self._proposal, self._panel.notes
        spare = (box.height - self.height) / (len(PACT_KINDS) + len(self._agents) + 1)
        canvas.icon(wording.shield_of(view, self.rival), (box.left + 28, box.top + 22), 54)
        heading, at = t("medioevo.diplomacy.to", name=self._desk.name(self.rival)), (box.left + 68, box.top + 22)
        canvas.text(heading, at, 32, palette.CREAM, "midleft", face="bold", width=box.width - 68)
        row = FRect(box.left + 68, box.top + _HEADING, box.width - 68, _SWITCH + spare - 10)
        for kind in PACT_KINDS:
            canvas.icon(art.icon(kind), (box.left + 28, row.centery), 54)
            press = partial(self._propose, replace(proposal, pacts=toggled(proposal.pacts, kind)))
            widgets.switch(kind, row, wording.pact_name(kind), kind in proposal.pacts, press, self._term(kind))
            notes[kind] = wording.pact_note(kind)
            row = row.move(0, row.height + 10)
        for card in self._agents:
            canvas.icon(art.icon("card"), (box.left + 28, row.centery), 54)
            on = getattr(self.envoys, card) == self.rival
            press = partial(self._set_agent, card, None if on else self.rival)
            widgets.switch(card, row, wording.card_name(card), on, press, wording.card_text(card))
            notes[card] = wording.card_text(card)
            row = row.move(0, row.height + 10)
        most = view.me.florins - self._promised + proposal.florins
        gift = FRect(box.left, row.top, box.width, box.bottom - row.top)
        parts.draw_florins(widgets, gift, t("medioevo.diplomacy.gift"), proposal.florins, most, self._give)
        notes |= {("florins", step): t("medioevo.diplomacy.gift_note") for step in parts.FLORIN_STEPS}

    @property
    def _proposal(self) -> Proposal:
        return next((each for each in self.envoys.proposals if each.to == self.rival), Proposal(self.rival))

    @property
    def _promised(self) -> int:
        return sum(proposal.florins for proposal in self.envoys.proposals)

    def _term(self, kind: PactKind) -> str:
        view = self._desk.view
        for pact in queries.pacts_between(view, view.mine, self.rival):
            if pact.kind == kind:
                return t("medioevo.diplomacy.renew", rounds=t("medioevo.rounds", count=pact.rounds))
        return t("medioevo.diplomacy.lasts", rounds=t("medioevo.rounds", count=CAMPAIGN.pacts.rounds))

    def _propose(self, proposal: Proposal) -> None:
        by_rival = {each.to: each for each in (*self.envoys.proposals, proposal)}
        self.envoys = replace(
            self.envoys, proposals=tuple(each for each in by_rival.values() if each.pacts or each.florins)
        )

    def _give(self, florins: int) -> None:
        self._propose(replace(self._proposal, florins=florins))

    def _set_agent(self, card: EmpireCard, victim: int | None) -> None:
        self.envoys = replace(self.envoys, **{card: victim})
