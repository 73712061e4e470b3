"""A question over the screen, and the questions asked on the way out."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from tavolata.protocol.messages import Leave
from tavolata_client.locale import t
from tavolata_client.screens.screen import Screen
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import LINE_SPACING, STAGE, Canvas, box_at
from tavolata_client.ui.widgets import Action, Widgets

if TYPE_CHECKING:
    from tavolata_client.app import App

_MOST_IN_A_COLUMN = 7


class Choice(NamedTuple):
    key: str
    label: str
    action: Action | None = None


class Dialog(Screen):
    overlay = True

    def __init__(self, app: "App", heading: str, text: str, choices: list[Choice]) -> None:
        super().__init__(app)
        self._heading, self._text, self._choices = heading, text, choices

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        size = canvas.reading(28)
        text_height = len(canvas.wrap(self._text, size, 700)) * size * LINE_SPACING
        columns = 1 if len(self._choices) <= _MOST_IN_A_COLUMN else 2
        rows = -(-len(self._choices) // columns)
        box = box_at(STAGE.center, 200 + 600 * columns, 170 + text_height + 86 * rows)
        canvas.dim(0.6)
        canvas.panel(box, theme.SOLID, radius=28)
        canvas.text(self._heading, (box.centerx, box.top + 62), 48, face="galaxy", width=720)
        top = canvas.paragraph(self._text, (box.centerx, box.top + 112), 700, size, theme.SOFT, "midtop") + 28
        for index, choice in enumerate(self._choices):
            place = FRect(box.left + 110 + 600 * (index // rows), top + 86 * (index % rows), 580, 70)
            widgets.button(choice.key, place, choice.label, partial(self._choose, choice), primary=index == 0)

    def back(self) -> None:
        self.close()

    def close(self) -> None:
        self.app.pop()

    def _choose(self, choice: Choice) -> None:
        self.close()
        if choice.action:
            choice.action()


def ask_first(app: "App", heading: str, text: str, confirm: Choice) -> None:
    """For what cannot be undone: one press too many cancels."""
    app.push(Dialog(app, heading, text, [Choice("cancel", t("common.cancel")), confirm]))


def ask_before_closing(app: "App", then: Callable[[], None] = lambda: None) -> None:
    """End the visit; but first, if others may be playing on this window's server, offer to leave it running."""

    def close(keep_serving: bool) -> None:
        app.end_visit(keep_serving=keep_serving)
        then()

    if not (app.visit and app.visit.serves_others):
        close(keep_serving=False)
    elif not isinstance(app.screen, _Closing):
        choices = [
            Choice("keep", t("closing.keep"), partial(close, True)),
            Choice("stop", t("closing.stop"), partial(close, False)),
            Choice("cancel", t("common.cancel")),
        ]
        app.push(_Closing(app, t("closing.title"), t("closing.text"), choices))


def ask_before_quitting(app: "App") -> None:
    """The window's close button. Pressed again while the question shows, it is the answer."""
    if _in_play(app) and not (app.visit and app.visit.serves_others) and not isinstance(app.screen, _Leaving):
        _ask(app, t("leaving.quit_title"), Choice("quit", t("title.quit"), app.quit))
    else:
        ask_before_closing(app, then=app.quit)


def leave_table(app: "App") -> None:
    if _in_play(app):
        _ask(app, t("leaving.title"), Choice("leave", t("menu.leave"), partial(_leave_table, app)))
    else:
        _leave_table(app)


def _in_play(app: "App") -> bool:
    at = app.visit.at if app.visit else None
    return at is not None and at.table.status == "playing" and bool(at.yours)


def _ask(app: "App", heading: str, confirm: Choice) -> None:
    visit = app.visit
    alone = visit is not None and visit.local is not None and not visit.hosting
    text = t("leaving.alone" if alone else "leaving.with_others")
    app.push(_Leaving(app, heading, text, [Choice("cancel", t("leaving.stay")), confirm]))


def _leave_table(app: "App") -> None:
    """Back to the server's tables; or, from a private game, to the title, with a running match left to continue."""
    visit = app.visit
    if visit and not visit.online:
        # There is nobody to ask, and no list of tables to go back to.
        ask_before_closing(app)
    elif visit and visit.at:
        private = visit.local and not visit.hosting
        if not private or visit.at.table.status != "playing":
            visit.send(Leave())
        if private:
            ask_before_closing(app)


class _Closing(Dialog):
    pass


class _Leaving(Dialog):
    pass
