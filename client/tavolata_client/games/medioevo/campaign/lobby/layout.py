"""Lays the lobby out, and draws the presets and the limits."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tavolata.medioevo.campaign.modules.solo import target_of
from tavolata.medioevo.campaign.names import DIFFICULTIES, SOLO
from tavolata.medioevo.campaign.numbers import CAMPAIGN
from tavolata.medioevo.campaign.presets import ALL_MODULES, PRESETS, preset_of
from tavolata_client.base.translations import t
from tavolata_client.features.lobby.open_table import OpenTable
from tavolata_client.games.medioevo.campaign.lobby.module_tiles import draw_module
from tavolata_client.games.medioevo.campaign.lobby.plaques import draw_plaque
from tavolata_client.games.medioevo.campaign.lobby.seat_banner import SeatBanner
from tavolata_client.games.medioevo.palette import CREAM, FADED, SEPIA
from tavolata_client.platform.canvas import SAFE
from tavolata_client.ui.widgets import Widgets

LIMITS = {
    "rounds": (0, 2, 3, 4, 5, 6, 8, 10, 12, 16),
    "target": (0, 10, 15, 20, 25, 30, 40),
    "minutes": (0, 30, 45, 60, 90, 120, 180),
}
_PRESET_ICONS = {"first": "light", "standard": "heavy", "everything": "knight", None: "build"}
_SOLO_TARGETS = range(5, CAMPAIGN.table.most_target + 1, 5)
_GAP = 10
_BANNERS = FRect(SAFE.left, 218, SAFE.width, 300)
_PRESETS = FRect(SAFE.left, 528, SAFE.width, 76)
_MODULES = FRect(SAFE.left, 616, SAFE.width, 268)
_LIMITS = FRect(SAFE.left, 895, SAFE.width, 58)


def draw_hall(table: OpenTable, widgets: Widgets) -> None:
    for seat, box in enumerate(_grid(_BANNERS, len(table.seats))):
        SeatBanner(table, seat, box).draw(widgets)
    _draw_presets(table, widgets)
    for module, box in zip(ALL_MODULES, _grid(_MODULES, (len(ALL_MODULES) + 1) // 2, 2), strict=False):
        draw_module(table, widgets, module, box)
    _draw_limits(table, widgets)


def _grid(area: FRect, columns: int, rows: int = 1) -> Iterator[FRect]:
    width, height = (area.width + _GAP) / columns, (area.height + _GAP) / rows
    for row in range(rows):
        for column in range(columns):
            yield FRect(area.left + column * width, area.top + row * height, width - _GAP, height - _GAP)


def _draw_presets(table: OpenTable, widgets: Widgets) -> None:
    canvas, players = widgets.canvas, len(table.taken)
    current = preset_of(table.options, players)
    names = (*PRESETS, None)
    for name, box in zip(names, _grid(_PRESETS, len(names)), strict=True):
        lit = name == current
        if name:
            choose = partial(table.set_options, **PRESETS[name].options(players))
            box = draw_plaque(widgets, ("preset", name), box, choose, lit=lit)
        elif lit:
            draw_plaque(widgets, None, box, None, lit=True)
        else:
            canvas.text(t("medioevo.lobby.or_choose"), box.center, 24, FADED, width=box.width - 20, shadow=True)
            continue
        key, left = f"medioevo.preset.{name or 'custom'}", box.left + 88
        canvas.icon(f"medioevo/icons/{_PRESET_ICONS[name]}", (box.left + 44, box.centery), 58)
        ink, soft = (SEPIA, SEPIA) if lit else (CREAM, FADED)
        canvas.text(t(f"{key}.name"), (left, box.top + 24), 28, ink, "midleft", face="bold", width=box.width - 140)
        canvas.text(t(f"{key}.note"), (left, box.top + 54), 24, soft, "midleft", width=box.width - 100)
        if lit:
            canvas.icon("check", (box.right - 28, box.top + 24), 28, SEPIA)


def _draw_limits(table: OpenTable, widgets: Widgets) -> None:
    options = table.options
    solo = SOLO in options.modules
    boxes = list(_grid(_LIMITS, len(LIMITS) + solo))
    for (option, choices), box in zip(LIMITS.items(), boxes, strict=False):
        value, step = getattr(options, option), partial(table.step_option, option, choices)
        if solo and option == "target":
            value, step = target_of(options, len(table.taken)), partial(_step_solo_target, table)
        name = t(f"medioevo.option.{option}.name")
        shown = t(f"medioevo.lobby.limit.{option}", count=value) if value else t("lobby.none")
        widgets.stepper(("option", option), box, name, shown, step, 136)
    if solo:
        name, level = t("medioevo.lobby.difficulty"), t(f"medioevo.difficulty.{options.difficulty}")
        widgets.stepper(("option", "difficulty"), boxes[-1], name, level, partial(_step_difficulty, table), 170)


def _step_solo_target(table: OpenTable, step: int) -> None:
    """Solo always has a target. The difficulty's own is one of the steps, and is sent as 0."""
    players = len(table.taken)
    now, usual = target_of(table.options, players), target_of(replace(table.options, target=0), players)
    steps = sorted({*_SOLO_TARGETS, usual})
    target = next((other for other in steps[::step] if (other - now) * step > 0), now)
    table.set_options(target=0 if target == usual else target)


def _step_difficulty(table: OpenTable, step: int) -> None:
    following = (DIFFICULTIES.index(table.options.difficulty) + step) % len(DIFFICULTIES)
    table.set_options(difficulty=DIFFICULTIES[following])
