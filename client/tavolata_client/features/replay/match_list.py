"""This machine's matches, to resume, replay, export or delete."""

from functools import partial
from pathlib import Path

from pygame import FRect

from tavolata import TavolataError
from tavolata.exports import read_export
from tavolata.files import read_file
from tavolata.protocol.archive import Summary
from tavolata_client.base.translations import explain, game_name, listed, t
from tavolata_client.features.lobby.name_entry import own_name
from tavolata_client.features.menu_context import MenuContext
from tavolata_client.features.replay import transfers
from tavolata_client.features.replay.export_folder import FileList, export_to_folder
from tavolata_client.features.replay.local_store_link import LocalStoreLink
from tavolata_client.features.replay.match_card import draw_card
from tavolata_client.features.replay.paged_list import PagedList
from tavolata_client.features.replay.progress_screen import complain, run_transfer
from tavolata_client.features.replay.screen import watch
from tavolata_client.features.replay.take_seats import TakeSeats
from tavolata_client.platform import theme
from tavolata_client.platform.canvas import SAFE, Canvas
from tavolata_client.ui.dialog import Choice, Dialog
from tavolata_client.ui.widgets import Callback, Widgets, draw_dots


class MatchList(PagedList):
    def __init__(self, menus: MenuContext) -> None:
        super().__init__(menus.window)
        self.menus = menus
        self.store = LocalStoreLink(own_name(menus.window))
        self.matches: list[Summary] | None = None
        self._asked = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.window.audio.music("title")
        self.store.update()
        if not self._asked and self.store.online and self.window.screens.top is self:
            self._asked = True
            run_transfer(self.window, self.store, transfers.list_matches(self.store.token), self._list)

    def back(self) -> None:
        self.store.close()
        super().back()

    def open_file(self, path: Path) -> None:
        window = self.window
        try:
            data = read_file(path)
            export = read_export(data)
        except TavolataError as error:
            complain(window, error)
            return
        if export.match.over:
            watch(self.menus, export)
            return
        summary = export.summary()
        choices = [
            Choice("resume", t("archive.resume"), lambda: window.screens.push(TakeSeats(self, summary, data))),
            Choice("replay", t("archive.replay"), partial(watch, self.menus, export)),
            Choice("cancel", t("common.cancel")),
        ]
        window.screens.push(
            Dialog(window, game_name(summary.game), t("archive.file_unfinished", **_facts(summary)), choices)
        )

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        matches, failure = self.matches or [], self.store.failure
        self.draw_sky(canvas)
        self.draw_heading(canvas, t("archive.title"), t("archive.none" if self.matches == [] else "archive.prompt"))
        if failure:
            canvas.icon("unplugged", (SAFE.centerx, 400), 110, theme.RED)
            canvas.paragraph(explain(failure), (SAFE.centerx, 490), 1200, 30, anchor="midtop")
        elif matches:
            for box, match in self.rows(matches):
                self._draw_match(canvas, widgets, box, match)
        elif self._asked:
            canvas.icon("logo", (SAFE.centerx, 560), 320, alpha=0.5)
        else:
            draw_dots(canvas, (SAFE.centerx, 560), self.ambient_time, size=16)
        box = FRect(SAFE.right - 420, SAFE.bottom - 68, 420, 68)
        widgets.button(
            "open",
            box,
            t("archive.open"),
            lambda: self.window.screens.push(FileList(self.window, self.open_file)),
            icon="folder",
        )
        self.draw_pager(widgets, len(matches))
        self.draw_back(widgets)

    def _draw_match(self, canvas: Canvas, widgets: Widgets, box: FRect, match: Summary) -> None:
        draw_card(canvas, box, match, self.menus.games, 700)
        spoiled = t("error.damaged_save") if match.status == "damaged" else None
        resume, replay = lambda: self.window.screens.push(TakeSeats(self, match)), partial(self._replay, match)
        playing = match.status == "playing"
        actions: list[tuple[str, str, Callback]] = [
            ("resume", "resume", resume) if playing else ("replay", "play", replay),
            *([("replay", "play", replay)] if playing else []),
            ("export", "export", partial(self._export, match)),
            ("delete", "bin", partial(self._ask_to_delete, match)),
        ]
        left = box.right - 520
        for column, (name, icon, action) in enumerate(actions):
            width = 78 if column else 498 - 88 * (len(actions) - 1)
            place, label = FRect(left, box.centery - 34, width, 68), t(f"archive.{name}")
            left += width + 10
            widgets.button(
                (name, match.match),
                place,
                "" if column else label,
                action,
                primary=name == "resume",
                refusal=None if name == "delete" else spoiled,
                icon=icon,
            )
            if column and self.focus.id == (name, match.match):
                canvas.text(label, (place.centerx, place.bottom + 15), 22, theme.CYAN, face="bold")

    def _list(self, matches: list[Summary]) -> None:
        self.matches = sorted(matches, key=lambda match: (match.status != "playing", -match.match))
        self.focus.id = None

    def _replay(self, match: Summary) -> None:
        seat = next(iter(match.yours), None)
        run_transfer(
            self.window,
            self.store,
            transfers.fetch(match.match),
            lambda data: watch(self.menus, read_export(data), seat),
        )

    def _export(self, match: Summary) -> None:
        def write(data: bytes) -> None:
            path = export_to_folder(match, data)
            words = t("archive.exported_to", file=path.name, folder=path.parent)
            words = f"{t('archive.holds_secrets')} {words}" if match.status == "playing" else words
            self.window.screens.push(
                Dialog(self.window, t("archive.exported"), words, [Choice("close", t("common.close"))])
            )

        run_transfer(self.window, self.store, transfers.fetch(match.match), write)

    def _ask_to_delete(self, match: Summary) -> None:
        def deleted(left: list[Summary]) -> None:
            self.menus.evening.forget(self.store.server_key, match.match)
            self._list(left)

        def delete() -> None:
            run_transfer(self.window, self.store, transfers.delete(match.match, self.store.token), deleted)

        choices = [Choice("keep", t("archive.keep")), Choice("delete", t("archive.delete"), delete)]
        self.window.screens.push(
            Dialog(self.window, t("archive.really_delete"), t("archive.for_good", **_facts(match)), choices)
        )


def _facts(match: Summary) -> dict[str, object]:
    names = listed([player.name for player in match.players])
    return {"game": game_name(match.game), "names": names, "round": max(1, match.round)}
