"""Composing offers, and setting a Thief or a Spy on a rival."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.answers import Envoys, Proposal
from tavolata.medioevo.campaign.decisions import Negotiate
from tavolata.medioevo.campaign.modules.retreat import prisoners_held
from tavolata.medioevo.campaign.names import PACT_KINDS, EmpireCard, PactKind
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign.panels import parts
from tavolata_client.games.medioevo.campaign.panels.envoy_draft import AGENTS, EnvoyDraft
from tavolata_client.games.medioevo.campaign.panels.panel import WELL, Panel, toggled
from tavolata_client.games.medioevo.campaign.panels.prisoners import DrawRow, prisoner_rows
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.ui.widgets import Widgets

_HEADING, _SWITCH, _GIFT = 60, 92, 150


class OfferEditor:
    """The side of the diplomacy panel on which the offer to one `rival`, or the gift to one ally, is written."""

    def __init__(self, panel: Panel, decision: Negotiate, dispatch: EnvoyDraft) -> None:
        self._panel, self._table, self._dispatch, self._decision = panel, panel.table, dispatch, decision
        view = panel.table.view
        self.seats = (*decision.rivals, *decision.allies)
        self.rival = next((seat for seat in self.seats if prisoners_held(view, view.mine, seat)), self.seats[0])

    @property
    def height(self) -> float:
        """The same for every seat, so that the panel keeps still."""
        rows = max(len(PACT_KINDS), *(len(self._rows(seat)) for seat in self.seats))
        return _HEADING + _SWITCH * rows + _GIFT

    def pick(self, rival: int) -> None:
        self.rival = rival
        if self._panel.window.devices.last != "mouse":
            self._panel.focus.id = ("florins", parts.FLORIN_STEPS[-1]) if self._is_ally else PACT_KINDS[0]

    def draw(self, canvas: Canvas, widgets: Widgets, box: FRect) -> None:
        canvas.icon(wording.shield_of(self._table.view, self.rival), (box.left + 28, box.top + 22), 54)
        heading, at = t("medioevo.diplomacy.to", name=self._table.name(self.rival)), (box.left + 68, box.top + 22)
        canvas.text(heading, at, 32, palette.CREAM, "midleft", face="bold", width=box.width - 68)
        rows, top = self._rows(self.rival), box.top + _HEADING
        room = box.height - _HEADING - _GIFT
        pitch = min(room / max(1, len(rows)), (room + _SWITCH) / (len(rows) + 1))
        for index, draw in enumerate(rows):
            draw(widgets, FRect(box.left + 68, top + pitch * index, box.width - 68, pitch - 10))
        if self._is_ally:
            _draw_alliance(canvas, FRect(box.left, top, box.width, room - 40))
        top += room - 30 if self._is_ally else pitch * len(rows)
        self._draw_gift(widgets, FRect(box.left, top, box.width, box.bottom - top))

    @property
    def _is_ally(self) -> bool:
        return self.rival in self._decision.allies

    def _rows(self, seat: int) -> list[DrawRow]:
        if seat in self._decision.allies:
            return []
        return [
            *(partial(self._draw_pact, kind) for kind in PACT_KINDS),
            *(partial(self._draw_agent, card) for card in AGENTS if card in self._table.view.me.hand),
            *prisoner_rows(self._panel, self._dispatch, seat),
        ]

    def _draw_pact(self, kind: PactKind, widgets: Widgets, row: FRect) -> None:
        proposal = self._dispatch.proposal(self.rival)
        widgets.canvas.icon(art.icon(kind), (row.left - 40, row.centery), 54)
        press = partial(self._dispatch.propose, replace(proposal, pacts=toggled(proposal.pacts, kind)))
        widgets.switch(kind, row, wording.pact_name(kind), kind in proposal.pacts, press, self._term(kind))
        self._panel.notes[kind] = wording.pact_note(kind)

    def _draw_agent(self, card: EmpireCard, widgets: Widgets, row: FRect) -> None:
        envoys = self._dispatch.envoys
        on = getattr(envoys, card) == self.rival
        widgets.canvas.icon(art.icon("card"), (row.left - 40, row.centery), 54)
        press = partial(self._dispatch.amend, replace(envoys, **{card: None if on else self.rival}))
        widgets.switch(card, row, wording.card_name(card), on, press, wording.card_text(card))
        self._panel.notes[card] = wording.card_text(card)

    def _draw_gift(self, widgets: Widgets, box: FRect) -> None:
        refused = queries.why_not(self._table.view, Envoys((Proposal(self.rival, florins=1),)))
        if refused and refused.code == "no_gifts":
            parts.draw_notice(widgets.canvas, box, "return", wording.refusal_text(refused))
            return
        florins = self._dispatch.proposal(self.rival).florins
        most = self._dispatch.purse + florins
        parts.draw_florins(widgets, box, t("medioevo.diplomacy.gift"), florins, most, self._give)
        self._panel.notes |= {("florins", step): t("medioevo.diplomacy.gift_note") for step in parts.FLORIN_STEPS}

    def _term(self, kind: PactKind) -> str:
        view = self._table.view
        for pact in queries.pacts_between(view, view.mine, self.rival):
            if pact.kind == kind:
                return t("medioevo.diplomacy.renew", rounds=t("medioevo.rounds", count=pact.rounds))
        return t("medioevo.diplomacy.lasts", rounds=t("medioevo.rounds", count=CAMPAIGN.pacts.rounds))

    def _give(self, florins: int) -> None:
        self._dispatch.propose(replace(self._dispatch.proposal(self.rival), florins=florins))


def _draw_alliance(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, WELL, None, 14)
    size = min(200, box.height - 130)
    canvas.icon(art.icon("alliance"), (box.centerx, box.centery - 52), size)
    at = box.centerx, box.centery + size / 2 - 44
    canvas.paragraph(t("medioevo.diplomacy.ally"), at, box.width - 48, 26, palette.CREAM, "midtop")
