"""These controls are used by several pages."""

from collections.abc import Callable
from functools import partial

from tavolata_client.base.translations import t
from tavolata_client.phones.blocks import CounterBlock
from tavolata_client.phones.form import Fill, Form
from tavolata_client.phones.pages.holder import PageHolder
from tavolata_client.prompts.prompt import Counter, Option, step_id
from tavolata_client.prompts.table.offers import TableOffer


def opener(phone: PageHolder, form: Form, option: Option, sheet: Fill) -> Option:
    return form.offer(option, partial(phone.open_sheet, sheet))


def request(phone: PageHolder, form: Form, offer: TableOffer, *, main: bool = False) -> Option:
    def send() -> None:
        phone.visit.send(offer.request)
        phone.close_sheet()

    return form.offer(Option(offer.key, offer.label, picture=offer.icon, caution=offer.caution, main=main), send)


def stepper(form: Form, counter: Counter, step: Callable[[int], None], refusal: str) -> CounterBlock:
    labels = {-1: t("phone_lobby.less"), 1: t("phone_lobby.more")}
    steps = {size: Option(step_id(counter.id, size), label, refusal=refusal) for size, label in labels.items()}
    return CounterBlock(counter, tuple(form.offer(option, partial(step, size)) for size, option in steps.items()))


def host_only(phone: PageHolder) -> str:
    """Return the refusal for an option that only the host may change, which is empty for the host."""
    return "" if phone.visit.at and phone.visit.at.host else t("lobby.host_only")
