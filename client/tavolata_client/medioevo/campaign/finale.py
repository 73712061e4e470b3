"""The end of a campaign: the winner, the story of the map and of honour, and the final table."""

import math
from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from typing import Protocol

from pygame import FRect, Surface

from tavolata.medioevo.campaign import queries
from tavolata.medioevo.campaign.view import View
from tavolata_client.locale import t
from tavolata_client.medioevo import palette
from tavolata_client.medioevo.battle import art
from tavolata_client.medioevo.campaign import tallies, wording
from tavolata_client.medioevo.campaign.annals import HonourGraph
from tavolata_client.medioevo.campaign.panels.panel import CHOSEN, WELL
from tavolata_client.medioevo.campaign.panels.parts import draw_player
from tavolata_client.medioevo.campaign.panels.standings import has_alliances, ranking
from tavolata_client.medioevo.campaign.solo_goal import is_solo
from tavolata_client.medioevo.campaign.verdict import verdict_of
from tavolata_client.screens.scene import Scene
from tavolata_client.ui import backstage, theme
from tavolata_client.ui.canvas import LINE_SPACING, SAFE, Canvas, box_at
from tavolata_client.ui.focus import Target
from tavolata_client.ui.motion import clamp, ease_in_out, ease_out
from tavolata_client.ui.still import Scenery
from tavolata_client.ui.theme import Color
from tavolata_client.ui.widgets import Action, Widgets

_COUNT_SECONDS, _ROUND_SECONDS, _LONGEST_LAPSE, _REST_SECONDS = 1.6, 1.0, 14.0, 4.0
_TOP, _BOTTOM, _GAP = 176, 950, 16
_ROW, _MOST_COLUMNS = 66, 4
_HEADLINE = SAFE.width - 2 * 232
"""The width that the heading and its shields may take, clear of the Replay button in the corner."""
_SHIELD, _SMALL_SHIELD, _SHIELD_GAP = 112, 72, 20
_SHORT_HEADING = 32


class Mapmaker(Protocol):
    def thumbnail(self, size: tuple[int, int], colors: Mapping[str, Color]) -> Surface: ...


class Finale:
    def __init__(self, scene: Scene, view: View, chart: Mapmaker, see_map: Action) -> None:
        assert view.result is not None
        self._scene, self._view, self._chart, self._see_map = scene, view, chart, see_map
        self._result = view.result
        self._ranking = ranking(view, view.result.winners)
        self._rounds = len(view.history) - 1
        self._lapse = min(_LONGEST_LAPSE, _ROUND_SECONDS * max(1, self._rounds))
        self._age = 0.0
        self._hall = Scenery()
        self._maps: dict[tuple[int, tuple[int, int]], Future[Surface]] = {}
        rows = math.ceil(len(view.players) / _MOST_COLUMNS)
        self._columns = math.ceil(len(view.players) / rows)
        self._table = FRect(SAFE.left, _BOTTOM - _ROW * rows, SAFE.width, _ROW * rows)
        self._map = FRect(SAFE.left, _TOP, (SAFE.width - _GAP) / 2, self._table.top - _GAP - _TOP)
        self._graph = HonourGraph(view, self._map.move(self._map.width + _GAP, 0))

    @property
    def now(self) -> float:
        """The moment that the map and the graph show, in rounds."""
        if self._scene.app.settings.reduced_motion:
            return self._rounds
        return self._rounds * clamp(self._age % (self._lapse + _REST_SECONDS) / self._lapse)

    def update(self, seconds: float) -> None:
        self._age += seconds

    def hurry(self) -> None:
        """To the end of the first telling."""
        self._age = max(self._age, self._lapse, _COUNT_SECONDS)

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        self._hall.draw(canvas, None, _paint_hall)
        self._draw_buttons(widgets)
        self._draw_winner(canvas)
        self._draw_map(canvas)
        self._graph.draw(canvas, self.now)
        _draw_label(canvas, self._map.move(self._map.width + _GAP, 0), t("medioevo.finale.graph"))
        self._draw_table(canvas, widgets)

    def _draw_buttons(self, widgets: Widgets) -> None:
        box = FRect(SAFE.right - 340, SAFE.bottom - 72, 340, 72)
        self._scene.draw_rematch(widgets, box)
        widgets.button("table", FRect(box.left - 236, box.top, 220, 72), t("medioevo.panel.see_map"), self._see_map)
        widgets.button("leave", FRect(box.left - 502, box.top, 250, 72), t("menu.leave"), self._scene.leave)

    def _draw_winner(self, canvas: Canvas) -> None:
        view, winners = self._view, self._result.winners
        heading, verdict = verdict_of(view, self._result, self._scene.name)
        alpha = ease_out(self._age / 0.5)
        at = SAFE.centerx, SAFE.top + 34
        room = _HEADLINE - 2 * (_SMALL_SHIELD + _SHIELD_GAP)
        title = canvas.text(
            heading,
            at,
            68 if len(heading) <= _SHORT_HEADING else 48,
            theme.GOLD,
            face="medioevo",
            width=room,
            alpha=alpha,
            shadow=True,
        )
        line = canvas.text(verdict, (at[0], at[1] + 58), 28, palette.CREAM, width=1440, alpha=alpha, shadow=True)
        between, size = max(title.width, line.width), _SHIELD
        if between + 2 * (size + _SHIELD_GAP) > _HEADLINE:
            # Small shields flank the heading alone, and the verdict runs beneath them.
            between, size = title.width, _SMALL_SHIELD
        reach = (between + size) / 2 + _SHIELD_GAP
        for side, index in ((-1, 0), (1, -1)):
            shield = wording.shield_of(view, winners[index] if winners else None)
            canvas.icon(
                art.icon("khan") if is_solo(view) and not winners else shield,
                (at[0] + side * reach, SAFE.top - 2 + size / 2),
                size,
                alpha=alpha,
            )

    def _draw_map(self, canvas: Canvas) -> None:
        """Each round's map melts into the next while the graph's lines run between them."""
        now, inside = self.now, self._map.inflate(-8, -8)
        size = canvas.size_of(inside)
        if not self._map_after(int(now), size).done():
            canvas.fill(inside, palette.PARCHMENT)
        for round_, alpha in ((int(now), 1), (min(int(now) + 1, self._rounds), ease_in_out(now % 1))):
            if (picture := self._map_after(round_, size)).done():
                canvas.image(picture.result(), inside.center, alpha=alpha)
        canvas.panel(self._map, None, palette.GILT, 12, 6)
        shown = round(now)
        _draw_label(canvas, self._map, t("medioevo.finale.after", round=shown) if shown else t("medioevo.finale.start"))

    def _map_after(self, round_: int, size: tuple[int, int]) -> Future[Surface]:
        if (round_, size) not in self._maps:
            # Megabytes each: only the neighbours stay, and the first, where the telling begins again.
            kept = {(near, size) for near in (0, round_ - 1, round_ + 1)}
            self._maps = {key: image for key, image in self._maps.items() if key in kept}
            colors = {
                place: palette.LIVERIES[wording.colors_of(self._view, owner)].main
                for place, owner in queries.owners_after(self._view, round_).items()
                if owner is not None
            }
            self._maps[round_, size] = backstage.soon(partial(self._chart.thumbnail, size, colors))
        return self._maps[round_, size]

    def _draw_table(self, canvas: Canvas, widgets: Widgets) -> None:
        view, table = self._view, self._table
        pitch, explained = (table.width + _GAP) / self._columns, self._ranking[0][1]
        for index, (place, seat) in enumerate(self._ranking):
            row, column = divmod(index, self._columns)
            box = FRect(table.left + pitch * column, table.top + _ROW * row, pitch - _GAP, _ROW - 4)
            won = seat in self._result.winners
            canvas.panel(box, CHOSEN if won else WELL, theme.GOLD if won else palette.SKIN.edge, 12)
            canvas.text(str(place), (box.left + 30, box.centery), 30, palette.CREAM, face="medioevo")
            draw_player(
                canvas, FRect(box.left + 54, box.top, box.width - 170, box.height), view, seat, self._scene.name(seat)
            )
            self._draw_score(canvas, box, seat)
            if widgets.focus.add(Target(("final", seat), box)):
                canvas.panel(box, None, theme.TEXT, 12, 4)
                explained = seat
        self._draw_account(canvas, explained)

    def _draw_score(self, canvas: Canvas, box: FRect, seat: int) -> None:
        """An alliance's, with the player's own share beneath."""
        joint = self._result.scores[seat]
        lines = [("honour", joint, 38, 0)]
        if has_alliances(self._view):
            lines = [("alliance", joint, 30, -13), ("honour", tallies.scores(self._view)[seat], 24, 15)]
        for icon, po, size, drop in lines:
            counted, y = wording.number(round(po * ease_out(self._age / _COUNT_SECONDS))), box.centery + drop
            canvas.text(
                counted, (box.right - 58, y), size, palette.CREAM if drop > 0 else theme.GOLD, "midright", face="bold"
            )
            canvas.icon(art.icon(icon), (box.right - 32, y), size + 2)

    def _draw_account(self, canvas: Canvas, seat: int) -> None:
        name, width = self._scene.name(seat), SAFE.width - 866
        if returned := self._view.players[seat].returned:
            name = t("medioevo.finale.returned", name=name, round=returned)
        words = f"{name}: {wording.breakdown(tallies.honour(self._view, seat)) or t('medioevo.standings.nothing')}"
        size = next((size for size in (24, 22, 20) if len(canvas.wrap(words, size, width)) <= 3), 18)
        height = len(canvas.wrap(words, size, width)) * size * LINE_SPACING
        top = min(SAFE.bottom - 36 - height / 2, SAFE.bottom + 4 - height)
        canvas.paragraph(words, (SAFE.left, top), width, size, palette.CREAM)


def _paint_hall(canvas: Canvas) -> None:
    canvas.backdrop(palette.HALL)
    canvas.dim(0.45)


def _draw_label(canvas: Canvas, picture: FRect, words: str) -> None:
    plate = box_at((picture.centerx, picture.top + 4), 360, 42)
    canvas.panel(plate, palette.WOOD, palette.GILT, 10)
    canvas.text(words, plate.center, 26, palette.CREAM, face="bold", width=plate.width - 20)
