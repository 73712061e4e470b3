"""What the whole table is told, in words: a seat that has changed hands, and a copy taken of the match."""

from tavolata.protocol.messages import AtTable
from tavolata.protocol.party import SeatPassed
from tavolata_client.base.translations import t
from tavolata_client.platform import theme
from tavolata_client.table.menu.notices import Notice
from tavolata_client.table.menu.seats import has_company

News = tuple[Notice, str]
"""A banner's heading, and the line beneath it."""


def of_seat(passed: SeatPassed) -> News:
    name, was = passed.name, passed.was
    if passed.how == "removed":
        return Notice("bot", t("party.passed.removed", was=was), theme.CYAN), t("party.passed.to_bot", name=name)
    if passed.how == "taken_back":
        return Notice("person", t("party.passed.back", name=name), theme.GREEN), t("party.passed.from", was=was)
    is_back = name.casefold() == was.casefold()
    heading = t("party.passed.moved", name=name) if is_back else t("party.passed.replaced", name=name, was=was)
    if passed.how == "agreed":
        why = t("party.passed.agreed", by=passed.by) if passed.by else t("party.passed.host_agreed")
    else:
        why = t("party.passed.resumed" if passed.how == "resumed" else "party.passed.taken")
    beside = [t("party.passed.beside", name=passed.beside)] if passed.beside else []
    return Notice("person", heading, theme.CYAN), " ".join([why, *beside])


def of_export(before: AtTable | None, at: AtTable) -> News | None:
    """Someone who arrives after the export is told as well."""
    known = before.table.exported if before and before.table.match == at.table.match else None
    if at.table.status != "playing" or at.table.exported in (None, known) or not has_company(at):
        return None
    return Notice("export", t("party.news.exported")), t("party.news.exported_line")
