"""A press on something that is picked unpicks it."""

from typing import TypeVar

T = TypeVar("T")


def toggled(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Return the items without the first such item, or with one if there is none."""
    if item not in items:
        return (*items, item)
    return items[: items.index(item)] + items[items.index(item) + 1 :]
