"""The shelf that ends every book: the marks that any table shows, whatever its game."""

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.features.reference.book import Article, Note, Shelf, named
from tavolata_client.features.reference.pictures import Icon, Illustration
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import Canvas
from tavolata_client.ui.widgets import draw_dots, draw_emblem


def table_shelf() -> Shelf:
    marks: dict[str, tuple[Illustration, tuple[str, ...]]] = {
        "emblem": (_draw_emblems, ("thinking", "bot")),
        "thinking": (_draw_thinking, ("timer", "away")),
        "away": (Icon("unplugged", theme.RED), ("bot", "pause")),
        "bot": (Icon("bot", theme.CYAN), ("away", "timer")),
        "timer": (Icon("clock"), ("bot", "pause")),
        "pause": (Icon("pause"), ("timer", "last")),
        "last": (Icon("crown", theme.GOLD), ("pause",)),
        "chat": (Icon("chat", theme.GOLD), ("emblem",)),
    }
    articles = [
        Article(
            f"table.{key}",
            named(f"reference.table.{key}.name"),
            picture,
            [Note(t(f"reference.table.{key}.text"))],
            related=[f"table.{other}" for other in related],
        )
        for key, (picture, related) in marks.items()
    ]
    return Shelf("table", t("reference.table.name"), Icon("person"), articles)


def _draw_emblems(canvas: Canvas, box: FRect) -> None:
    step = min(box.size) / 4
    for seat, (across, down) in enumerate(((-1, -1), (1, -1), (-1, 1), (1, 1))):
        draw_emblem(canvas, seat, (box.centerx + across * step, box.centery + down * step), step * 1.85)


def _draw_thinking(canvas: Canvas, box: FRect) -> None:
    draw_dots(canvas, box.center, 1 / 3, theme.CYAN, min(box.size) / 4.5)
