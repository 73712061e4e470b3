"""Stored matches: listing, export and import."""

from collections.abc import Callable
from typing import Any

from tavolata_server.tables.hall import Guest, Hall

HANDLERS: dict[type, Callable[[Hall, Guest, Any], None]] = {}
