"""Moved."""

from pilot.gamepad import VirtualPad

__all__ = ["VirtualPad"]
