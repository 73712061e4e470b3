"""The shelf that ends every book: the marks that any table shows, whatever its game."""

from tavolata_client.base.translations import t
from tavolata_client.prompts.reference.book import Article, Note, Shelf, named
from tavolata_client.prompts.reference.pictures import Icon, Illustration, SeatEmblems, ThinkingDots


def table_shelf() -> Shelf:
    marks: dict[str, tuple[Illustration, tuple[str, ...]]] = {
        "emblem": (SeatEmblems(), ("thinking", "bot")),
        "thinking": (ThinkingDots(), ("timer", "away")),
        "away": (Icon("unplugged", "bad"), ("bot", "pause")),
        "bot": (Icon("bot", "calm"), ("away", "timer")),
        "timer": (Icon("clock"), ("bot", "pause")),
        "pause": (Icon("pause"), ("timer", "last")),
        "last": (Icon("crown", "notable"), ("pause",)),
        "chat": (Icon("chat", "notable"), ("emblem",)),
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
