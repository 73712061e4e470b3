"""A bot worker with more levels: they hang, never stop thinking, raise, end the process, or eat memory."""

import os
import sys
import time
from pathlib import Path

from tavolata_server.bots import worker

think = worker.think


def think_badly(question):
    if question.level == "endless":
        print("thinking", file=sys.stderr, flush=True)
        time.sleep(3600)
    while question.level == "pondering":
        sum(range(1000))
    if question.level == "waiting":
        while not Path(os.fsdecode(question.view)).exists():
            time.sleep(0.01)
        return b"done"
    if question.level == "threads":
        return os.environ["OPENBLAS_NUM_THREADS"].encode()
    if question.level == "faulty":
        raise RuntimeError("a fault in a bot")
    if question.level == "crashing":
        os._exit(3)
    if question.level == "greedy":
        # Memory that is never touched, so the test is harmless. Only Linux enforces the cap.
        bytes(worker.WORKER_BYTES + 1 if sys.platform == "linux" else 1 << 60)
    return think(question)


if __name__ == "__main__":
    worker.think = think_badly
    worker.main()
