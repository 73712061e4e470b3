"""One article at large: its picture, its figures, its text and its links."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from tavolata_client.base.translations import t
from tavolata_client.features.reference.book import BookEntry
from tavolata_client.features.reference.layout import PAGE, draw_plate, ground_of
from tavolata_client.features.reference.pictures import draw_picture
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import LINE_SPACING, Canvas, box_at
from tavolata_client.platform.theme import Skin
from tavolata_client.prompts.reference.book import Article, Fact, Note
from tavolata_client.ui.focus import Target
from tavolata_client.ui.widgets import Widgets

_LINK_COLUMNS = 2
_INSIDE = PAGE.inflate(-48, -40)
_HEAD, _GAP, _MARK, _LINK = 104, 14, 50, 70
_FACTS = 284
_FACT, _STACKED_FACT, _SIGNS = 52, 82, 68
_TALLEST = {"card": 420, "square": 300, "wide": 170}
_FITS = ((420, 30), (420, 28), (420, 26), (420, 24), (370, 24), (300, 26), (300, 24), (220, 24), (150, 24), (84, 24))
"""The picture's height and the text's size, from the most handsome to the most saving."""


class Fit(NamedTuple):
    picture: float
    size: float
    spare: float
    """The height that is left over."""


def fit_of(canvas: Canvas, article: Article) -> Fit:
    room = _INSIDE.height - _HEAD - _GAP - _links_height(article)
    beside = sum(_fact_height(canvas, fact) for fact in article.facts) + _SIGNS * bool(article.signs)
    for tallest, size in _FITS:
        picture = max(beside, min(tallest, _TALLEST[article.shape]))
        spare = room - picture - sum(_note_height(canvas, note, size) for note in article.notes)
        if spare >= 0:
            break
    return Fit(picture, size, spare)


def draw_article(
    widgets: Widgets, entry: BookEntry, trail: str, rise: float, follow: Callable[[BookEntry], object]
) -> None:
    """`trail` is the line under the name, and `rise` how far the picture has still to come."""
    canvas, (book, _, article) = widgets.canvas, entry
    fit = fit_of(canvas, article)
    canvas.panel(PAGE, ground_of(book.skin), book.skin.edge, 24, 3)
    name, left, width = article.name.shown, _INSIDE.left, _INSIDE.width
    size = next((size for size in (48, 42, 36) if canvas.text_width(name, size, book.face) <= width), 32)
    canvas.text(name, (left, _INSIDE.top + 28), size, anchor="midleft", face=book.face, width=width)
    canvas.text(trail, (left, _INSIDE.top + 74), 24, theme.GOLD, "midleft", width=width)
    air = max(0, min(fit.spare / 5, 30))
    stage = FRect(left, _INSIDE.top + _HEAD + air, width, fit.picture)
    if article.facts or article.signs:
        stage.width -= _FACTS + 18
        _draw_facts(canvas, article, FRect(_INSIDE.right - _FACTS, stage.top, _FACTS, stage.height), book.skin)
    _draw_picture(canvas, article, stage.move(0, rise), book.skin)
    top = stage.bottom + _GAP + air
    for note in article.notes:
        top = _draw_note(canvas, note, top, fit.size)
    _draw_links(widgets, entry, follow)


def _draw_picture(canvas: Canvas, article: Article, stage: FRect, skin: Skin) -> None:
    if article.shape != "square":
        draw_picture(article.picture, canvas, stage)
        return
    side = min(*stage.size, _TALLEST["square"])
    canvas.glow(box_at(stage.center, side * 0.5, side * 0.5), theme.faded(skin.raised, 1), side, side * 0.45)
    draw_picture(article.picture, canvas, box_at(stage.center, side * 0.92, side * 0.92))


def _fact_height(canvas: Canvas, fact: Fact) -> float:
    needed = canvas.text_width(fact.label, 24) + canvas.text_width(str(fact.value), 28, "bold")
    return _FACT if needed <= _FACTS - 40 else _STACKED_FACT


def _draw_facts(canvas: Canvas, article: Article, column: FRect, skin: Skin) -> None:
    well = theme.mix(ground_of(skin), (0, 0, 0), 0.4)
    heights = [_fact_height(canvas, fact) for fact in article.facts]
    top = column.centery - (sum(heights) + _SIGNS * bool(article.signs)) / 2
    for fact, height in zip(article.facts, heights, strict=True):
        box = FRect(column.left, top + 3, column.width, height - 6)
        canvas.panel(box, well, None, 12)
        canvas.text(fact.label, (box.left + 14, box.top + 23), 24, skin.soft, "midleft", width=box.width - 28)
        at = box.right - 14, box.bottom - 23
        canvas.text(str(fact.value), at, 28, anchor="midright", face="bold", width=box.width - 28)
        top += height
    if article.signs:
        box = FRect(column.left, top + 3, column.width, _SIGNS - 6)
        canvas.panel(box, well, None, 12)
        canvas.text(t("reference.signs"), (box.left + 14, box.centery), 24, skin.soft, "midleft")
        for index, sign in enumerate(reversed(article.signs)):
            draw_picture(sign, canvas, box_at((box.right - 36 - 54 * index, box.centery), 50, 50))


def _note_height(canvas: Canvas, note: Note, size: float) -> float:
    lines = len(canvas.wrap(note.text, size, _INSIDE.width - _MARK * bool(note.mark))) + bool(note.heading)
    return lines * size * LINE_SPACING + size / 3


def _draw_note(canvas: Canvas, note: Note, top: float, size: float) -> float:
    indent = _MARK * bool(note.mark)
    left, width = _INSIDE.left + indent, _INSIDE.width - indent
    if note.mark:
        draw_picture(note.mark, canvas, box_at((_INSIDE.left + 19, top + size * 0.62), 38, 38))
    if note.heading:
        top = canvas.paragraph(note.heading, (left, top), width, size, theme.GOLD, face="bold")
    return canvas.paragraph(note.text, (left, top), width, size) + size / 3


def _links_height(article: Article) -> float:
    rows = -(-len(article.related) // _LINK_COLUMNS)
    return rows * _LINK + 34 if rows else 0


def _draw_links(widgets: Widgets, entry: BookEntry, follow: Callable[[BookEntry], object]) -> None:
    canvas, skin = widgets.canvas, entry.book.skin
    links: Sequence[BookEntry] = [entry.book.entries[key] for key in entry.article.related]
    top, across = _INSIDE.bottom - _links_height(entry.article), (_INSIDE.width + 8) / _LINK_COLUMNS
    if links:
        canvas.text(t("reference.related"), (_INSIDE.left, top + 18), 24, skin.soft, "midleft")
    for index, link in enumerate(links):
        row, column = divmod(index, _LINK_COLUMNS)
        box = FRect(_INSIDE.left + column * across, top + 40 + row * _LINK, across - 8, _LINK - 6)
        focused = widgets.focus.add(Target(("link", index), box, partial(follow, link)))
        draw_plate(canvas, box, skin.raised, skin.edge, focused=focused)
        draw_picture(link.article.small_picture, canvas, box_at((box.left + 34, box.centery), 50, 52))
        lines = canvas.wrap(link.article.name.shown, 24, box.width - 74)
        for number, line in enumerate(lines):
            at = box.left + 68, box.centery + (number - (len(lines) - 1) / 2) * 26
            canvas.text(line, at, 24, anchor="midleft", width=box.width - 74)


def draw_nothing_found(canvas: Canvas, query: str, skin: Skin) -> None:
    canvas.panel(PAGE, ground_of(skin), skin.edge, 24, 3)
    canvas.icon("eye", (PAGE.centerx, PAGE.centery - 150), 180)
    words = t("reference.nothing", query=query)
    below = canvas.paragraph(words, (PAGE.centerx, PAGE.centery - 30), _INSIDE.width, 34, anchor="midtop", face="bold")
    canvas.paragraph(t("reference.try"), (PAGE.centerx, below + 20), _INSIDE.width, 28, skin.soft, "midtop")
