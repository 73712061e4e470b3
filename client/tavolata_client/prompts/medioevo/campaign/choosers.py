"""Each kind of Decision in the campaign has its chooser. A Combat turn has none."""

from collections.abc import Callable

from tavolata_client.prompts.chooser import AnyChooser, Asked

_CHOOSERS: dict[type, Callable[[Asked], AnyChooser]] = {}


def chooser_for(asked: Asked) -> AnyChooser | None:
    make = _CHOOSERS.get(type(asked.decision))
    return make(asked) if make else None
