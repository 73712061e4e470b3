"""Pacts and enmities, beside whatever business the seat has: offers to write, offers to answer, a Spy's report."""

from functools import partial

from pygame import FRect

from tavolata.medioevo.battle.setup import RETREAT
from tavolata.medioevo.campaign.answers import AcceptOffers, Envoys
from tavolata.medioevo.campaign.decisions import ConsiderOffers, Negotiate, Offer
from tavolata.medioevo.campaign.modules.pirates import least_bribe
from tavolata.medioevo.campaign.queries import why_not
from tavolata.medioevo.campaign.view import View
from tavolata_client.base.translations import t
from tavolata_client.games.medioevo import palette
from tavolata_client.games.medioevo.battle import art
from tavolata_client.games.medioevo.campaign import cards
from tavolata_client.games.medioevo.campaign.panels.bribes import Bribery, fleets_for_hire
from tavolata_client.games.medioevo.campaign.panels.envoy_draft import EnvoyDraft
from tavolata_client.games.medioevo.campaign.panels.envoys import OfferEditor
from tavolata_client.games.medioevo.campaign.panels.pacts import draw_pacts
from tavolata_client.games.medioevo.campaign.panels.panel import TALLEST, WELL, WIDEST, Panel, toggled
from tavolata_client.games.medioevo.campaign.panels.prisoners import draw_prisoners
from tavolata_client.games.medioevo.campaign.panels.realm_rows import RealmRows, roll_height, spy_report
from tavolata_client.games.medioevo.campaign.table_context import TableContext
from tavolata_client.platform.canvas import Canvas
from tavolata_client.prompts.medioevo import wording
from tavolata_client.ui.widgets import Widgets

_SIDE, _GUTTER = 620, 36
_OFFER, _TERM = 96, 84


def has_business(view: View, decision: Negotiate) -> bool:
    """Whether there is anyone to send to, or a fleet whose price can be paid."""
    affordable = any(least_bribe(view, sea) <= view.me.florins for sea in fleets_for_hire(view))
    return bool(decision.rivals or decision.allies or affordable)


class DiplomacyPanel(Panel):
    def __init__(self, table: TableContext) -> None:
        asked = table.decision
        super().__init__(table, asked if isinstance(asked, Negotiate | ConsiderOffers) else None)
        self.dispatch = EnvoyDraft(table, self.unsent(Envoys(), lambda envoys: not why_not(table.view, envoys)))
        self.embassy: OfferEditor | None = None
        self.bribery: Bribery | None = None
        if isinstance(asked, Negotiate):
            self.embassy = OfferEditor(self, asked, self.dispatch) if asked.rivals or asked.allies else None
            self.bribery = Bribery(self, self.dispatch) if fleets_for_hire(table.view) else None
        self._offers = asked.offers if isinstance(asked, ConsiderOffers) else ()
        senders = {offer.sender for offer in self._offers}
        self.accepted = self.unsent(AcceptOffers(), lambda accept: set(accept.senders) <= senders).senders
        self.page = next(iter(self._pages()))

    def draw_body(self, canvas: Canvas, widgets: Widgets) -> None:
        if self.bribery and self.page == "pirates":
            roster_box, side = self._open(canvas, t("medioevo.bribe.ask"), TALLEST)
            self._offer_to_send(widgets)
            self.bribery.draw(canvas, widgets, roster_box, side)
        elif self.embassy:
            self._draw_negotiation(canvas, widgets, self.embassy)
        elif self._offers:
            self._draw_audience(canvas, widgets)
        else:
            self._draw_news(canvas)
        self.tabs(widgets, self._pages())

    def _pages(self) -> dict[str, tuple[str, str]]:
        pages = {}
        if self.embassy or not self.bribery:
            pages["pacts"] = "diplomacy", t("medioevo.diplomacy.tab")
            if RETREAT in self.table.view.options.modules:
                pages["prisoners"] = "prisoners", t("medioevo.prisoners.tab")
        if self.bribery:
            pages["pirates"] = "pirates", t("medioevo.bribe.tab")
        return pages

    def _open(self, canvas: Canvas, ask: str, side_height: float) -> tuple[FRect, FRect]:
        """The places of the table and of the side."""
        height = TALLEST if self.bribery else min(TALLEST, max(side_height, roll_height(self.table.view)))
        hints = {"pacts": "diplomacy", "prisoners": "prisoners", "pirates": "bribe"}
        title, hint = t("medioevo.diplomacy.title"), t(f"medioevo.{hints[self.page]}.hint")
        body = self.frame(canvas, (WIDEST if side_height else 1400, height), "diplomacy", title, ask, hint)
        side = FRect(body.right - _SIDE, body.top, _SIDE, body.height)
        if side_height:
            body.width -= _SIDE + _GUTTER
            canvas.fill(FRect(side.left - _GUTTER / 2 - 1, side.top, 2, side.height), palette.GILT)
        return body, side

    def _draw_table(self, canvas: Canvas, box: FRect, roll: RealmRows) -> None:
        (draw_prisoners if self.page == "prisoners" else draw_pacts)(self, canvas, box, roll)

    def _offer_to_send(self, widgets: Widgets) -> None:
        envoys = self.dispatch.envoys
        label = t("medioevo.diplomacy.send_nobody" if envoys == Envoys() else "medioevo.diplomacy.send")
        self.ask_to_confirm(widgets, label, envoys)
        self.notes["confirm"] = self.dispatch.summary()

    def _draw_negotiation(self, canvas: Canvas, widgets: Widgets, embassy: OfferEditor) -> None:
        assert isinstance(self.question, Negotiate)
        ask = t("medioevo.diplomacy.negotiate" if self.question.rivals else "medioevo.diplomacy.among_allies")
        roster_box, side = self._open(canvas, ask, embassy.height)
        self._offer_to_send(widgets)
        picks = {seat: partial(embassy.pick, seat) for seat in embassy.seats}
        self._draw_table(canvas, roster_box, RealmRows(picks, embassy.rival, self.dispatch.addressed))
        embassy.draw(canvas, widgets, side)

    def _draw_audience(self, canvas: Canvas, widgets: Widgets) -> None:
        count, senders = len(self._offers), tuple(offer.sender for offer in self._offers)
        heights: list[float] = [_OFFER + _TERM * len(_terms(offer)) + 32 for offer in self._offers]
        in_full = sum(heights) <= TALLEST
        if not in_full:
            heights = [min(_OFFER, TALLEST / count)] * count
        roster_box, side = self._open(canvas, t("medioevo.diplomacy.consider", count=count), sum(heights))
        label = t("medioevo.diplomacy.decline_all", count=count)
        accept_all = t("medioevo.diplomacy.accept_all", count=count), AcceptOffers(senders)
        if self.accepted:
            label = t("medioevo.diplomacy.accept", count=len(self.accepted), all=count)
        self.ask_to_confirm(widgets, label, AcceptOffers(self.accepted), 230, None if self.accepted else accept_all)
        top = side.top
        for offer, height in zip(self._offers, heights, strict=True):
            self._draw_offer(canvas, widgets, FRect(side.left, top, side.width, min(height, _OFFER) - 6), offer)
            if in_full:
                _draw_letter(canvas, FRect(side.left, top + _OFFER, side.width, height - _OFFER - 16), offer)
            top += height
        self._draw_table(canvas, roster_box, RealmRows({}, None, set(senders)))

    def _draw_offer(self, canvas: Canvas, widgets: Widgets, box: FRect, offer: Offer) -> None:
        name, terms = self.table.name(offer.sender), wording.terms_text(offer.pacts, offer.florins, offer.prisoners)
        key, place = ("offer", offer.sender), FRect(box.left + 60, box.top, box.width - 60, box.height)
        canvas.icon(wording.shield_of(self.table.view, offer.sender), (box.left + 26, box.centery), 54)
        label, press = t("medioevo.diplomacy.from", name=name), partial(self._weigh, offer.sender)
        widgets.switch(key, place, label, offer.sender in self.accepted, press, terms)
        self.notes[key] = t("medioevo.diplomacy.offer", name=name, terms=terms)

    def _weigh(self, sender: int) -> None:
        self.accepted = toggled(self.accepted, sender)

    def _draw_news(self, canvas: Canvas) -> None:
        view = self.table.view
        report = view.me.report
        height = 0 if report is None else TALLEST if len(report.hand) > 3 else 470
        roster_box, side = self._open(canvas, wording.rule("medioevo.diplomacy.look"), height)
        awaited = {offer.to for offer in view.offers if offer.sender == self.table.seat}
        self._draw_table(canvas, roster_box, RealmRows({}, None, awaited))
        self.notes |= {("seat", seat): t("medioevo.diplomacy.awaited", name=self.table.name(seat)) for seat in awaited}
        self._draw_report(canvas, side)

    def _draw_report(self, canvas: Canvas, box: FRect) -> None:
        if not (report := self.table.view.me.report):
            return
        canvas.panel(box, WELL, None, 12)
        inside = box.inflate(-40, -32)
        canvas.text(t("medioevo.diplomacy.report"), inside.topleft, 32, palette.GILT, "topleft", face="medioevo")
        top = canvas.paragraph(spy_report(self), (inside.left, inside.top + 50), inside.width, 26, palette.CREAM) + 12
        rows = (len(report.hand) + 2) // 3
        width = min(186, (inside.bottom - top) / max(1, rows) / cards.ASPECT - 8)
        for index, card in enumerate(report.hand):
            at = inside.left + (width + 10) * (index % 3), top + (width * cards.ASPECT + 10) * (index // 3)
            face = canvas.image(cards.empire_face(card, width, canvas.scale), at, "topleft")
            self.spot(
                canvas, ("seen", index), face.inflate(8, 8), f"{wording.card_name(card)}: {wording.card_text(card)}"
            )


def _terms(offer: Offer) -> list[tuple[str, str, str]]:
    """The icon, name and meaning of each thing offered."""
    terms: list[tuple[str, str, str]] = [
        (kind, wording.pact_name(kind), wording.pact_note(kind)) for kind in offer.pacts
    ]
    if offer.florins:
        terms.append(("florin", t("medioevo.florins", count=offer.florins), t("medioevo.diplomacy.paid")))
    if offer.prisoners:
        terms.append(("prisoners", t("medioevo.prisoners.term", count=offer.prisoners), t("medioevo.prisoners.freed")))
    return terms


def _draw_letter(canvas: Canvas, box: FRect, offer: Offer) -> None:
    canvas.panel(box, palette.PARCHMENT, palette.GILT, 10, 3)
    for row, (icon, name, note) in enumerate(_terms(offer)):
        left, y = box.left + 88, box.top + 8 + _TERM * (row + 0.5)
        canvas.icon(art.icon(icon), (box.left + 46, y), 60)
        canvas.text(name, (left, y - 17), 30, palette.SEPIA, "midleft", face="bold")
        canvas.text(note, (left, y + 18), 24, palette.SEPIA, "midleft", width=box.width - 100)
