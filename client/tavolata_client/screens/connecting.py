"""The wait for a server, and what to do when it says no."""

from typing import TYPE_CHECKING

from tavolata import TavolataError
from tavolata_client.locale import explain, t
from tavolata_client.screens.page import Page
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas, box_at
from tavolata_client.ui.widgets import Field, Widgets, draw_dots
from tavolata_client.visit import Visit

if TYPE_CHECKING:
    from tavolata_client.app import App

_X = SAFE.centerx


class Connecting(Page):
    def __init__(self, app: "App", visit: Visit) -> None:
        super().__init__(app)
        self._visit = visit
        self._password = Field(longest=200, secret=True)
        self.focus.id = "password"

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        self.draw_sky(canvas)
        if failure := self._visit.failure:
            self._draw_failure(canvas, widgets, failure)
        else:
            canvas.icon("logo", (_X, 420), 200)
            waiting = t("connect.local") if self._visit.local else t("connect.remote", address=self._visit.address)
            canvas.text(waiting, (_X, 600), 40, face="bold", width=SAFE.width)
            draw_dots(canvas, (_X, 690), self.ambient_time, size=16)
        self.draw_back(widgets)

    def back(self) -> None:
        self.app.end_visit()

    def _draw_failure(self, canvas: Canvas, widgets: Widgets, failure: TavolataError) -> None:
        visit, locked = self._visit, failure.code == "wrong_password"
        canvas.panel(box_at((_X, 510), 1240, 680), radius=28)
        canvas.icon("unplugged", (_X, 270), 110, theme.RED)
        canvas.text(t("connect.locked" if locked else "connect.failed"), (_X, 385), 52, face="galaxy", width=1140)
        canvas.paragraph(explain(failure), (_X, 450), 1100, 30, theme.SOFT, "midtop")
        button = box_at((_X, 760), 520, 76)

        def again() -> None:
            visit.try_again(self._password.text)

        if locked:
            widgets.field("password", box_at((_X, 640), 700, 80), self._password, t("connect.password"), again)
        if failure.code == "key_changed" and visit.link:
            widgets.button("trust", button, t("connect.trust"), visit.link.trust_new_key)
        elif not visit.local:
            widgets.button("again", button, t("connect.retry"), again, primary=True)
