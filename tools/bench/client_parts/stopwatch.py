"""Time on this thread's CPU, which a busy machine hardly changes."""

import time
from collections.abc import Callable


def milliseconds(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return 1000 * (time.thread_time() - started)
