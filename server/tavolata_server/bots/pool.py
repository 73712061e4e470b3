"""Worker processes for bots, started when first needed. A thread tends each, so the loop never waits for one."""

import logging
import queue
import subprocess
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress

import msgspec

from tavolata.protocol.hosting import spawn
from tavolata_server.bots.worker import BotRequest, read_frame, write_frame
from tavolata_server.uptime import LONGEST_WAIT_SECONDS, Uptime

DEADLINE_SECONDS = 5.0
"""By the server's clock, for a worker that hangs or is starved. It limits its own processor time to far less."""
START_SECONDS = 30.0
LEAVE_SECONDS = 2.0
"""How long a worker has to end by itself when the pool closes."""
SLOW_SECONDS = 1.0
MOST_THINKING = 1
"""A thought takes hundredths of a second, and a worker as much memory as the server."""
MOST_WORKERS = 6
"""A thought that turns slow gives up its place, so that a hung bot holds up its own table alone."""

Process = subprocess.Popen[bytes]
log = logging.getLogger(__name__)


class WorkerPool:
    def __init__(
        self,
        wake: Callable[[], None],
        deadline: float = DEADLINE_SECONDS,
        module: str = "tavolata_server.bots.worker",
    ) -> None:
        self._wake = wake
        self._deadline = deadline
        self._module = module
        self._threads = ThreadPoolExecutor(MOST_WORKERS)
        self._places = threading.Semaphore(MOST_THINKING)
        self._idle: queue.SimpleQueue[Process] = queue.SimpleQueue()
        self._closed = False
        self.processes: set[Process] = set()

    def ask(self, question: BotRequest) -> Future[bytes]:
        """The answer as msgpack, or empty if the bot failed or ran out of time."""
        future = self._threads.submit(self._think, question)
        future.add_done_callback(lambda _: self._wake())
        return future

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in list(self.processes):
            _dismiss(process)
        self._threads.shutdown()
        for process in list(self.processes):
            self._retire(process)

    def _think(self, question: BotRequest) -> bytes:
        with self._place() as began:
            return b"" if self._closed else self._ask_a_worker(question, began)

    @contextmanager
    def _place(self) -> Iterator[Callable[[], None]]:
        """Waits for a place among the thinkers. It is given up at the end, or a while after the call that it yields."""
        self._places.acquire()
        given_up = threading.Lock()

        def give_up() -> None:
            if given_up.acquire(blocking=False):
                self._places.release()

        slow = threading.Timer(SLOW_SECONDS, give_up)
        try:
            yield slow.start
        finally:
            slow.cancel()
            give_up()

    def _ask_a_worker(self, question: BotRequest, began: Callable[[], None]) -> bytes:
        process = None
        try:
            try:
                process = self._idle.get_nowait()
            except queue.Empty:
                process = spawn(self._module)
                self.processes.add(process)
                if self._closed:
                    _dismiss(process)
                _exchange(process, None, START_SECONDS)
            began()
            answer = _exchange(process, question, self._deadline)
        except (OSError, EOFError, ValueError) as error:  # ValueError: `close` has closed the worker's input.
            if not self._closed:
                log.warning("A %s bot of %s gave no answer in time: %s.", question.level, question.game, error)
            if process:
                self._retire(process)
            return b""
        if self._idle.qsize() < MOST_THINKING:
            self._idle.put(process)
        else:
            self._retire(process)
        return answer

    def _retire(self, process: Process) -> None:
        self.processes.discard(process)
        with suppress(OSError), process:
            process.kill()


def _dismiss(process: Process) -> None:
    """A worker ends with its input. Killing one as it starts can leave its pipes open in its console, for ever."""
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()
    with suppress(subprocess.TimeoutExpired):
        process.wait(LEAVE_SECONDS)
    process.kill()


def _exchange(process: Process, question: BotRequest | None, seconds: float) -> bytes:
    assert process.stdin and process.stdout
    answered = threading.Event()
    threading.Thread(target=_kill_after, args=(seconds, process, answered), daemon=True).start()
    try:
        if question:
            write_frame(process.stdin, msgspec.msgpack.encode(question))
        return read_frame(process.stdout)
    finally:
        answered.set()


def _kill_after(seconds: float, process: Process, answered: threading.Event) -> None:
    clock = Uptime()
    deadline = clock.now() + seconds
    while (left := deadline - clock.now()) > 0:
        if answered.wait(min(left, LONGEST_WAIT_SECONDS)):
            return
    process.kill()
