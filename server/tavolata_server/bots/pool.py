"""Worker processes for bots, started when first needed. A thread tends each, so the loop never waits for one."""

import logging
import os
import queue
import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import msgspec

from tavolata.protocol.hosting import spawn
from tavolata_server.bots.worker import Question, read_frame, write_frame

DEADLINE_SECONDS = 5.0
START_SECONDS = 30.0
MOST_WORKERS = 2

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
        self._threads = ThreadPoolExecutor(max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1)))
        self._idle: queue.SimpleQueue[Process] = queue.SimpleQueue()
        self._closed = False
        self.processes: set[Process] = set()

    def ask(self, question: Question) -> Future[bytes]:
        """The answer as msgpack, or empty if the bot failed or ran out of time."""
        future = self._threads.submit(self._think, question)
        future.add_done_callback(lambda _: self._wake())
        return future

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in list(self.processes):
            process.kill()
        self._threads.shutdown()
        for process in list(self.processes):
            self._retire(process)

    def _think(self, question: Question) -> bytes:
        process = None
        try:
            try:
                process = self._idle.get_nowait()
            except queue.Empty:
                process = spawn(self._module)
                self.processes.add(process)
                _exchange(process, None, 0 if self._closed else START_SECONDS)
            answer = _exchange(process, question, self._deadline)
        except (OSError, EOFError) as error:
            if not self._closed:
                log.warning("A %s bot of %s gave no answer in time: %s.", question.level, question.game, error)
            if process:
                self._retire(process)
            return b""
        self._idle.put(process)
        return answer

    def _retire(self, process: Process) -> None:
        self.processes.discard(process)
        with suppress(OSError), process:
            process.kill()


def _exchange(process: Process, question: Question | None, seconds: float) -> bytes:
    assert process.stdin and process.stdout
    alarm = threading.Timer(seconds, process.kill)
    alarm.start()
    try:
        if question:
            write_frame(process.stdin, msgspec.msgpack.encode(question))
        return read_frame(process.stdout)
    finally:
        alarm.cancel()
