"""How often something may be done: a burst at once, and then at a steady rate."""

from typing import Generic, TypeVar

K = TypeVar("K")
_FEWEST_TO_TIDY = 1024


class RateLimiter(Generic[K]):
    def __init__(self, burst: int, a_second: float) -> None:
        self._cost = 1 / a_second
        # Half a use of slack, so that rounding never takes the last of a burst.
        self._credit = (burst - 0.5) * self._cost
        self._paid_off: dict[K, float] = {}
        """When each spender has a whole burst again."""
        self._tidy_at = _FEWEST_TO_TIDY

    def wait(self, who: K, now: float) -> float:
        """The seconds until `who` may go again."""
        return max(0.0, self._paid_off.get(who, now) - now - self._credit)

    def spend(self, who: K, now: float, uses: int = 1) -> None:
        self._paid_off[who] = max(now, self._paid_off.get(who, now)) + uses * self._cost
        if len(self._paid_off) > self._tidy_at:
            self._paid_off = {other: when for other, when in self._paid_off.items() if when > now}
            self._tidy_at = max(_FEWEST_TO_TIDY, 2 * len(self._paid_off))

    def refund(self, who: K) -> None:
        if who in self._paid_off:
            self._paid_off[who] -= self._cost
