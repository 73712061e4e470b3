"""A phone is asked these without having opened the menu: who gets a seat, and what to do about a lost one."""

from functools import partial

from tavolata.protocol.messages import AtTable
from tavolata.protocol.party import Removed
from tavolata_client.base.translations import t
from tavolata_client.phones.blocks import LinesBlock, TextLine
from tavolata_client.phones.form import Fill, Form
from tavolata_client.phones.pages.holder import PageHolder
from tavolata_client.prompts.prompt import Option
from tavolata_client.prompts.table import news
from tavolata_client.prompts.table.offers import SeatOffers, TableOffer

DEAF_SECONDS = 0.6
"""A question comes unbidden, so a tap that was meant for the game must not answer it."""
OpenClaim = tuple[int, str]


class PhoneQuestions:
    def __init__(self, phone: PageHolder) -> None:
        self._phone = phone
        self._settled: set[OpenClaim] = set()
        self._age = 0.0
        self.subject: OpenClaim | Removed | None = None

    def update(self, seconds: float) -> bool:
        visit, before = self._phone.visit, (self.subject, self._age < DEAF_SECONDS)
        seats = enumerate(visit.at.table.seats) if visit.at and visit.online else ()
        claims = [(seat, one.claimant) for seat, one in seats if one.claimant and visit.at and seat in visit.at.asked]
        self._settled &= set(claims)
        self.subject = visit.removed or next((claim for claim in claims if claim not in self._settled), None)
        self._age = self._age + seconds if self.subject and self.subject == before[0] else 0.0
        return before != (self.subject, self._age < DEAF_SECONDS)

    def sheet(self) -> Fill | None:
        at = self._phone.visit.at
        if isinstance(self.subject, Removed):
            return partial(self._about_loss, self.subject, at)
        return partial(self._about_claim, self.subject[0], at) if self.subject and at else None

    def _about_loss(self, lost: Removed, at: AtTable | None, form: Form) -> None:
        may_return = at and news.may_take_back(lost, at)
        answers = [SeatOffers(at, lost.seat, self._phone.name).reclaim()] if at and may_return else []
        self._ask(t("party.removed.title"), news.loss_in_words(lost, at), answers, form)

    def _about_claim(self, seat: int, at: AtTable, form: Form) -> None:
        answers = SeatOffers(at, seat, self._phone.name).answers_to_claim()
        self._ask(*news.claim_in_words(at.table.seats[seat]), answers[::-1], form)

    def _ask(self, heading: str, text: str, answers: list[TableOffer], form: Form) -> None:
        form.title, refusal = heading, t("phone_match.moment") if self._age < DEAF_SECONDS else ""
        form.blocks.append(LinesBlock((TextLine(text),), "person"))
        form.offer(Option("close", t("common.close")), partial(self._answer, None))
        for answer in answers:
            option = Option(answer.key, answer.label, main=answer is answers[-1], refusal=refusal)
            form.buttons.append(form.offer(option, partial(self._answer, answer)))

    def _answer(self, answer: TableOffer | None) -> None:
        if answer:
            self._phone.visit.send(answer.request)
        if isinstance(self.subject, Removed):
            self._phone.visit.removed = None
        elif self.subject:
            self._settled.add(self.subject)
