"""During a visit, keeps on screen whatever the server's news calls for."""

from typing import TYPE_CHECKING

from tavolata import TavolataError
from tavolata.protocol import messages as wire
from tavolata_client.games import CLIENT_GAMES
from tavolata_client.locale import explain, t
from tavolata_client.screens.connecting import Connecting
from tavolata_client.screens.curtain import Curtain
from tavolata_client.screens.lobby import Lobby
from tavolata_client.screens.scene import Scene
from tavolata_client.screens.screen import Screen
from tavolata_client.screens.tables import TableList
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import SAFE, Canvas, box_at
from tavolata_client.visit import Visit

if TYPE_CHECKING:
    from tavolata_client.app import App


class Router:
    def __init__(self, app: "App", visit: Visit, home: list[Screen]) -> None:
        self.home = home
        self._app = app
        self._visit = visit
        self._scenes: dict[int | None, Scene] = {}
        self._scene: Scene | None = None
        self._showing: tuple[type[Screen], object] | None = None

    def update(self) -> None:
        app, visit = self._app, self._visit
        visit.update()
        self._deliver()
        at = visit.at
        if visit.failure or (at is None and visit.tables is None):
            self._show(Connecting, visit.failure and visit.failure.code)
        elif at is None:
            self._show(TableList)
        elif self._scene and not (at.table.status == "open" and self._scene.finished_with):
            self._showing = None
            self._pass_the_screen(self._scene)
        else:
            self._show(Lobby, at.table.id)
        while visit.refusals:
            refusal = visit.refusals.popleft()
            app.refuse(explain(refusal.as_error()))
            for scene in self._scenes.values():
                scene.answer_refused()

    def draw_status(self, canvas: Canvas) -> None:
        if self._visit.link and self._visit.link.status == "reconnecting":
            box = box_at((SAFE.centerx, SAFE.top + 30), 900, 60)
            canvas.panel(box, theme.GOLD, None)
            canvas.text(t("connect.again"), box.center, 28, theme.INK, face="bold", width=box.width - 30)

    def _show(self, kind: type[Connecting | TableList | Lobby], which: object = None) -> None:
        if self._showing != (kind, which):
            self._showing, self._scenes, self._scene = (kind, which), {}, None
            self._app.show(kind(self._app, self._visit))
            self._app.audio.music("title")

    def _deliver(self) -> None:
        visit = self._visit
        while visit.updates:
            message = visit.updates.popleft()
            at = visit.at
            if at is None or at.table.match != message.match or at.table.game not in CLIENT_GAMES:
                continue
            if self._scene and self._scene.match != message.match:
                self._scenes, self._scene = {}, None
            try:
                self._deliver_to_scene(at, message)
            except TavolataError as error:
                self._app.refuse(t("connect.nonsense", cause=error.reason))

    def _deliver_to_scene(self, at: wire.AtTable, message: wire.Update | wire.LogPage) -> None:
        app, game = self._app, CLIENT_GAMES[at.table.game]
        if message.seat in self._scenes:
            self._scenes[message.seat].receive(message)
        elif isinstance(message, wire.Update):
            scene = game.scene(app, self._visit, at.table, message.seat)
            scene.receive(message)
            self._scenes[message.seat] = scene
            if self._scene is None:
                app.audio.music(game.music)
                self._open(scene, curtain=len(at.yours) > 1)

    def _pass_the_screen(self, scene: Scene) -> None:
        """With several seats at one screen, go on to the next that is asked something."""
        if not scene.is_asked and scene.playback.idle and self._app.screen is scene:
            waiting = next((other for other in self._scenes.values() if other.is_asked), None)
            if waiting:
                self._open(waiting, curtain=True)

    def _open(self, scene: Scene, *, curtain: bool) -> None:
        self._scene = scene
        self._app.show(Curtain(self._app, scene) if curtain else scene)
