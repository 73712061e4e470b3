"""The ways out of a table, a server and the window, and what is asked first."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tavolata.protocol.messages import Leave
from tavolata_client.base.translations import t
from tavolata_client.ui.dialog import Choice, Dialog

if TYPE_CHECKING:
    from tavolata_client.app.app import App


class _Closing(Dialog):
    """Asks whether this window's server is to go on for the others."""


class _Leaving(Dialog):
    """Asks before a running match is left."""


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
