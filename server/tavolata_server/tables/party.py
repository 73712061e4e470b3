"""The requests that run an evening."""

from collections.abc import Callable
from typing import Any

from tavolata_server.tables.hall import Guest, Hall

HANDLERS: dict[type, Callable[[Hall, Guest, Any], None]] = {}
