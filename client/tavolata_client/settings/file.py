"""`settings.toml`: read leniently, and saved with its comments."""

import copy
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from tavolata_client.folders import config_folder
from tavolata_client.input.bindings import Changes
from tavolata_client.locale import t
from tavolata_client.settings.reading import Reading, read_settings
from tavolata_client.settings.values import VERSION, Settings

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
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft = self._path.with_suffix(".new")
            draft.write_text(text, encoding="utf-8")
            draft.replace(self._path)
        except OSError as error:
            return t("settings.unwritable", path=self._path, cause=error.strerror)
        self._saved = copy.deepcopy(now)
        return None

    def _read(self) -> tuple[Reading, str | None]:
        try:
            with self._path.open("rb") as file:
                data = file.read(MAX_SETTINGS_BYTES + 1)
            if len(data) > MAX_SETTINGS_BYTES:
                raise ValueError(t("limits.settings.large", most=MAX_SETTINGS_BYTES))
            reading = read_settings(data, Settings)
        except FileNotFoundError:
            return Reading(), None
        except (OSError, ValueError) as error:
            cause = t("limits.settings.encoding") if isinstance(error, UnicodeError) else error
            return Reading(), t("settings.unreadable", path=self._path, cause=cause)
        if reading.values.get("version", VERSION) > VERSION:
            return reading, t("limits.settings.newer", path=self._path)
        faults = "; ".join(reading.faults[:_MOST_FAULTS_NAMED])
        return reading, t("limits.settings.bad", path=self._path, faults=faults) if faults else None


def _rewritten(reading: Reading, values: dict[str, Any]) -> str:
    """The file with these values. One that was not quite TOML is written afresh."""
    document = tomlkit.parse(reading.toml) if reading.toml else tomlkit.item(reading.unknown)
    for key, value in values.items():
        typed = reading.spellings.get(key, key) if reading.toml else key
        if typed in document and isinstance(value, dict) and value != reading.values[key]:
            _rewrite_table(document[typed], value)
        elif value != reading.values.get(key) if typed in document else value != {}:
            document[typed] = value
    return tomlkit.dumps(document)


def _rewrite_table(table: Any, values: Changes) -> None:
    for stale in table.keys() - values.keys():
        del table[stale]
    table.update({key: value for key, value in values.items() if table.get(key) != value})
