"""What the table's state puts over the game: chips along the top edge, and a banner while play is stopped."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from tavolata.protocol.messages import AtTable, TableInfo
from tavolata_client.base.translations import listed, t
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, STAGE, Canvas, box_at
from tavolata_client.table.menu.house_rules import on_the_clock
from tavolata_client.table.menu.seats import SeatState, has_company, host_name, round_word, seats_that_are

URGENT_SECONDS = 10
BANNER = box_at(STAGE.center, 1100, 170)
_CHIP_HEIGHT, _MOST_NAMED = 38, 2
_ABSENCES: dict[SeatState, tuple[str, theme.Color]] = {
    "away": ("unplugged", theme.RED),
    "resting": ("moon", theme.CYAN),
    "stand_in": ("bot", theme.SOFT),
}


class Notice(NamedTuple):
    icon: str
    words: str
    color: theme.Color = theme.GOLD


def stoppage(table: TableInfo) -> Notice | None:
    if table.unsaved:
        return Notice("cross", t("party.notice.unsaved"), theme.RED)
    if table.paused and table.status == "playing":
        return Notice("pause", t("party.notice.paused", name=host_name(table)))
    if table.stalled:
        return Notice("bot", t("party.notice.stalled"), theme.RED)
    return None


def chips(at: AtTable, clocks: dict[int, float], claimed: int | None) -> Iterator[Notice]:
    table = at.table
    if stopped := stoppage(table):
        yield stopped
    if claimed is not None and claimed < len(table.seats) and table.seats[claimed].claimant:
        yield Notice("person", t("party.notice.claimed"), theme.CYAN)
    if table.status != "playing":
        return
    if clocks:
        seat = min(clocks, key=clocks.__getitem__)
        time = on_the_clock(math.ceil(clocks[seat]))
        words = f"{table.seats[seat].name} {time}" if len(at.yours) > 1 else time
        yield Notice("clock", words, theme.RED if clocks[seat] <= URGENT_SECONDS else theme.GREEN)
    if table.last_round:
        yield Notice("crown", t(f"party.notice.last_{round_word(table)}"))
    if table.exported is not None and has_company(at):
        yield Notice("export", t("party.notice.exported"), theme.SOFT)
    for state, (icon, color) in _ABSENCES.items():
        if names := [table.seats[seat].name for seat in seats_that_are(state, table)]:
            who = listed(names) if len(names) <= _MOST_NAMED else t("party.notice.players", count=len(names))
            yield Notice(icon, t(f"party.notice.{state}", names=who, count=len(names)), color)


def draw_chips(canvas: Canvas, notices: list[Notice]) -> None:
    """In the top margin, which no game uses. A cropped television loses nothing: a banner or the menu says it too."""
    widths = [-(-canvas.text_width(notice.words, 24, "bold") // 20) * 20 + 72 for notice in notices]
    squeeze = min(1.0, SAFE.width / max(1.0, sum(widths)))
    left = STAGE.centerx - sum(widths) * squeeze / 2
    for notice, width in zip(notices, widths, strict=True):
        box = FRect(left + 4, 3, width * squeeze - 8, _CHIP_HEIGHT)
        canvas.panel(box, notice.color, theme.INK, _CHIP_HEIGHT / 2)
        canvas.icon(notice.icon, (box.left + 24, box.centery), 24, theme.INK)
        at = box.centerx + 15, box.centery
        canvas.text(notice.words, at, 24, theme.INK, face="bold", width=box.width - 56)
        left += width * squeeze


def draw_banner(canvas: Canvas, notice: Notice, line: str, box: FRect = BANNER, alpha: float = 1.0) -> None:
    canvas.glow(box, (0, 0, 8, 200), 28, 30, alpha)
    canvas.panel(box, theme.SOLID, notice.color, 28, 3, alpha)
    size, left = box.height * 0.29, box.left + box.height * 0.95
    room = box.right - left - 30
    canvas.icon(notice.icon, (box.left + box.height / 2, box.centery), box.height * 0.52, notice.color, alpha)
    heading_at, line_at = (left, box.top + box.height * 0.34), (left, box.top + box.height * 0.7)
    canvas.text(notice.words, heading_at, size, notice.color, "midleft", face="bold", width=room, alpha=alpha)
    canvas.text(line, line_at, 28, anchor="midleft", width=room, alpha=alpha)


def draw_countdown(canvas: Canvas, seconds: float, *, calm: bool) -> None:
    """The last seconds, large enough for a sofa."""
    box = box_at((SAFE.right - 38, STAGE.centery + 60), 76, 76)
    canvas.glow(box, theme.RED, 42, 26, 0.6 if calm else seconds % 1)
    canvas.panel(box, theme.RED, theme.INK, 42, 3)
    canvas.text(str(math.ceil(seconds)), box.center, 52, theme.INK, face="bold")
