"""Solid dice that tumble and come to rest on a given face."""

from tavolata_client.ui.dice.throw import Throw, die_image, prepare_dice

__all__ = ["Throw", "die_image", "prepare_dice"]
