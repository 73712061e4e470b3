"""Sound, motion, the window and the language."""

from functools import partial

from pygame import FRect

from tavolata_client.locale import LANGUAGES, language, set_language, t
from tavolata_client.screens.screen import Screen
from tavolata_client.ui import theme
from tavolata_client.ui.canvas import STAGE, Canvas, box_at
from tavolata_client.ui.widgets import Widgets

_SPEEDS = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0)


class SettingsScreen(Screen):
    overlay = True

    def draw(self, canvas: Canvas, widgets: Widgets) -> None:
        app, settings = self.app, self.app.settings
        box = box_at(STAGE.center, 960, 924)
        canvas.dim(0.6)
        canvas.panel(box, theme.SOLID, radius=28)
        canvas.text(t("title.settings"), (box.centerx, box.top + 62), 48, face="galaxy")
        rows = (FRect(box.left + 60, box.top + 122 + 94 * row, box.width - 120, 80) for row in range(7))
        for volume in ("music", "effects"):
            level = f"{getattr(settings, volume)}%"
            widgets.stepper(volume, next(rows), t(f"settings.{volume}"), level, partial(self._turn, volume))
        widgets.stepper("speed", next(rows), t("settings.speed"), f"×{settings.speed:g}", self._change_speed)
        widgets.stepper("language", next(rows), t("settings.language"), t("common.language"), self._change_language)
        for key, setting in (("motion", "reduced_motion"), ("rumble", "rumble")):
            toggle = partial(self._toggle, setting)
            widgets.switch(key, next(rows), t(f"settings.{setting}"), getattr(settings, setting), toggle)
        widgets.switch("fullscreen", next(rows), t("settings.fullscreen"), app.fullscreen, app.toggle_fullscreen)
        widgets.button(
            "done", box_at((box.centerx, box.bottom - 76), 360, 70), t("common.done"), self.back, primary=True
        )

    def _turn(self, volume: str, step: int) -> None:
        setattr(self.app.settings, volume, max(0, min(100, getattr(self.app.settings, volume) + 10 * step)))
        self.app.audio.follow_settings()
        self.app.save_settings()

    def _change_speed(self, step: int) -> None:
        speed = self.app.settings.speed
        further = (other for other in _SPEEDS[::step] if (other - speed) * step > 0)
        self.app.settings.speed = next(further, speed)
        self.app.save_settings()

    def _change_language(self, step: int) -> None:
        self.app.settings.language = LANGUAGES[(LANGUAGES.index(language()) + step) % len(LANGUAGES)]
        set_language(self.app.settings.language)
        self.app.save_settings()

    def _toggle(self, setting: str) -> None:
        setattr(self.app.settings, setting, not getattr(self.app.settings, setting))
        self.app.save_settings()
