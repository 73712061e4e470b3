"""`settings.toml`: read leniently, and saved with its comments."""

import copy
import shutil
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from tavolata_client.base.folders import config_folder
from tavolata_client.base.settings.bindings import Changes
from tavolata_client.base.settings.reading import ParsedSettings, read_settings
from tavolata_client.base.settings.reading_bindings import plain_key
from tavolata_client.base.settings.values import VERSION, Settings
from tavolata_client.base.translations import t

MAX_SETTINGS_BYTES = 16 << 10
_MOST_FAULTS_NAMED = 3


class SettingsFile:
    """What cannot be read keeps its default and makes a `problem`, and such a file is never overwritten."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or config_folder() / "settings.toml"
        self.settings = Settings(**self._read()[0].values)
        self._saved = copy.deepcopy(msgspec.structs.asdict(self.settings))

    @property
    def problem(self) -> str | None:
        """Worded when it is asked for, since the file itself chooses the language."""
        return self._read()[1]

    def save(self) -> str | None:
        """Returns what went wrong, if anything. Comments, unknown keys and edits made since it was read are kept."""
        reading, problem = self._read()
        if problem:
            return problem
        now = msgspec.structs.asdict(self.settings)
        changed = {key: value for key, value in now.items() if value != self._saved[key]}
        text = _rewritten(reading, now | reading.values | changed)
        try:
            # Replacing a symbolic link would cut it from the file that it stands for.
            target = self._path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f"{target.name}.new")
            draft.write_text(text, encoding="utf-8")
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        except OSError as error:
            return t("settings.unwritable", path=self._path, cause=error.strerror)
        self._saved = copy.deepcopy(now)
        return None

    def _read(self) -> tuple[ParsedSettings, str | None]:
        try:
            with self._path.open("rb") as file:
                data = file.read(MAX_SETTINGS_BYTES + 1)
            if len(data) > MAX_SETTINGS_BYTES:
                raise ValueError(t("limits.settings.large", most=MAX_SETTINGS_BYTES))
            reading = read_settings(data, Settings)
        except FileNotFoundError:
            return ParsedSettings(), None
        except (OSError, ValueError) as error:
            cause = t("limits.settings.encoding") if isinstance(error, UnicodeError) else error
            return ParsedSettings(), t("settings.unreadable", path=self._path, cause=cause)
        if reading.values.get("version", VERSION) > VERSION:
            return reading, t("limits.settings.newer", path=self._path)
        faults = "; ".join(reading.faults[:_MOST_FAULTS_NAMED])
        return reading, t("limits.settings.bad", path=self._path, faults=faults) if faults else None


def _rewritten(reading: ParsedSettings, values: dict[str, Any]) -> str:
    """The file with these values. In a mended one `fullscreen = no` has become text, and is given its real type."""
    document = tomlkit.parse(reading.toml)
    for key, value in values.items():
        typed = reading.spellings.get(key, key)
        if typed not in document:
            if value != {}:
                document[typed] = value
        elif isinstance(value, dict):
            _rewrite_table(document[typed], reading.values[key], value)
        elif value != (document[typed] if reading.mended else reading.values[key]):
            document[typed] = value
    return tomlkit.dumps(document)


def _rewrite_table(table: Any, before: Changes, values: Changes) -> None:
    spellings = {plain_key(typed): typed for typed in table}
    for stale in spellings.keys() - values.keys():
        del table[spellings[stale]]
    table.update({spellings.get(key, key): value for key, value in values.items() if before.get(key) != value})
