"""The player's settings, in a TOML file."""

import tomllib
from pathlib import Path
from typing import Annotated

import msgspec
import tomli_w
from msgspec import Meta, Struct

from tavolata_client.locale import Language, t

Volume = Annotated[int, Meta(ge=0, le=100)]


class Settings(Struct):
    version: int = 1
    name: str = ""
    language: Language = "en"
    fullscreen: bool = False
    music: Volume = 50
    effects: Volume = 80
    speed: Annotated[float, Meta(ge=0.5, le=50)] = 1.0
    reduced_motion: bool = False
    quick_battles: bool = False
    """In a campaign, one's own battles with barbarians show only their result."""
    address: str = ""
    """The last one typed."""
    hosted: bool = False
    """The last table opened here was on the network, so Continue opens to the network again."""


class SettingsFile:
    """A file that cannot be read gives the defaults and a `problem`, and is never overwritten."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: dict[str, object] = {}
        self.settings = Settings()
        self.problem: str | None = None
        try:
            self._written = tomllib.loads(path.read_text(encoding="utf-8-sig"))
            if isinstance(language := self._written.get("language"), str):
                self._written["language"] = language.strip().lower()
            self.settings = msgspec.convert(self._written, Settings, strict=False)
        except FileNotFoundError:
            pass
        except (OSError, ValueError, msgspec.ValidationError) as error:
            self.problem = t("settings.unreadable", path=path, cause=error)

    def save(self) -> str | None:
        """Returns what went wrong, if anything. Keys that this version does not know are kept."""
        if self.problem:
            return self.problem
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft = self._path.with_suffix(".new")
            draft.write_text(tomli_w.dumps(self._written | msgspec.structs.asdict(self.settings)), encoding="utf-8")
            draft.replace(self._path)
        except OSError as error:
            return t("settings.unwritable", path=self._path, cause=error.strerror)
        return None
