"""A bid, a gift and a bribe are all counted out with the same Counter and steps."""

from collections.abc import Iterator, Sequence

from tavolata_client.base.translations import signed, t
from tavolata_client.prompts.prompt import BUTTONS, Counter, Option, step_id

FLORINS = "florins"
FLORIN_STEPS = (-100, -10, -1, 1, 10, 100)


def florin_counter(label: str, amount: int, most: int, explanation: str = "", group: str = BUTTONS) -> Counter:
    return Counter(FLORINS, label, amount, group, "medioevo/icons/florin", explanation, most=most)


def florin_steps(amount: int, most: int, steps: Sequence[int] = FLORIN_STEPS) -> Iterator[tuple[Option, int]]:
    """Yield each step with the amount that it leads to. A step that is too long stops at nothing or at `most`."""
    for step in steps:
        refusal = t("medioevo.panel.purse", count=most) if step > 0 and amount == most else ""
        yield Option(step_id(FLORINS, step), signed(step), FLORINS, refusal=refusal), max(0, min(most, amount + step))
