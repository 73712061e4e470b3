"""The house rules are the turn timer, and what happens when someone drops out."""

from tavolata.protocol.messages import TableInfo
from tavolata_client.base.translations import t

TIMERS = (0, 15, 30, 45, 60, 90, 120, 180, 300, 600)


def on_the_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def summary(table: TableInfo) -> str:
    timer = t("party.rules.timed", time=on_the_clock(table.timer)) if table.timer else t("party.rules.untimed")
    return f"{timer} · {t('party.rules.bots' if table.stand_in else 'party.rules.waits')}"
