"""A stored match in words, for the screen and the command line."""

import time

from tavolata.protocol.archive import Summary
from tavolata_client.base.translations import t


def date_of(seconds: float) -> str:
    try:
        when = time.localtime(seconds)
    except (OSError, OverflowError):
        return ""
    month = t("archive.months").split()[when.tm_mon - 1]
    return f"{when.tm_mday} {month} {when.tm_year}, {when.tm_hour:02}:{when.tm_min:02}"


def began(match: Summary) -> str:
    return date_of(match.began * 60) if match.began else ""


def standing(match: Summary) -> str:
    if match.status != "over":
        return t(f"archive.{match.status}", round=max(1, match.round))
    winners = [player.name for seat, player in enumerate(match.players) if seat in match.winners]
    return t("archive.won", names=winners[0], count=len(winners)) if winners else t("archive.no_winner")
