"""A limit on the processor time of a thought. It interrupts the bot, so the worker and its caches live on."""

import _thread
import signal
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class OutOfTime(BaseException):
    """Not an Exception, so that no bot catches it by accident."""


def within(seconds: float, think: Callable[[], T]) -> T:
    """In the main thread only. Processor time does not depend on the machine's load, so a seeded match repeats."""
    end = time.process_time() + seconds
    done = threading.Event()

    def watch() -> None:
        while (left := end - time.process_time()) > 0:
            if done.wait(left):
                return
        _thread.interrupt_main()

    def interrupt(*_: object) -> None:
        if not done.is_set():
            raise OutOfTime

    signal.signal(signal.SIGINT, interrupt)
    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return think()
    finally:
        done.set()
        watcher.join()
