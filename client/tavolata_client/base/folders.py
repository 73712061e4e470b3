"""Where Tavolata keeps its files. TAVOLATA_HOME puts them all in one folder."""

import os
from pathlib import Path

import platformdirs

from tavolata import TavolataError
from tavolata.files import typed_path


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("tavolata", appauthor=False)


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path("tavolata", appauthor=False)


def server_folder() -> Path:
    return data_folder() / "server"


def unwritable(folder: Path, error: Exception) -> TavolataError:
    reason = f"The data folder {folder} cannot be written: {getattr(error, 'strerror', None) or error}."
    return TavolataError("data_unwritable", reason, folder=str(folder))


def _home() -> Path | None:
    home = os.environ.get("TAVOLATA_HOME")
    return typed_path(home).absolute() if home else None
