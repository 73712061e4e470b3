"""A blind pick is a run of button presses that nobody sees. It is answered by replaying them on a chooser."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tavolata import Answer
from tavolata_client.prompts.chooser import AnyChooser, OptionRefused


class BlindSlot(NamedTuple):
    """A BlindSlot says which option a button presses."""

    ids: tuple[str, ...]
    """There are several ids if the player has several copies of a card."""
    adds_up: bool = False
    """Every press of such a slot counts, as for a step of a counter."""


class BlindPick(NamedTuple):
    new_chooser: Callable[[], AnyChooser]
    slots: Mapping[int, BlindSlot]
    confirm: str = "confirm"

    def answer(self, presses: Sequence[int]) -> Answer | None:
        """Return the answer that these slots make, if any. Refusals are silent, since each would give a secret away."""
        chooser = self.new_chooser()
        answer = None
        for option_id in self._options_pressed(presses):
            answer = _press(chooser, option_id, otherwise=answer)
        return answer or _press(chooser, self.confirm)

    def _options_pressed(self, presses: Sequence[int]) -> list[str]:
        """The amounts come first. Only the latest press of each other option follows, so none is unpicked unseen."""
        steps = [self.slots[slot].ids[0] for slot in presses if self.slots[slot].adds_up]
        picks: list[str] = []
        for slot in (self.slots[slot] for slot in reversed(presses)):
            if not slot.adds_up:
                picks += [option_id for option_id in slot.ids if option_id not in picks][:1]
        return [*steps, *reversed(picks)]


def _press(chooser: AnyChooser, option_id: str, otherwise: Answer | None = None) -> Answer | None:
    with suppress(OptionRefused):
        outcome = chooser.press(option_id)
        return outcome if isinstance(outcome, Answer) else None
    return otherwise
