"""A bot worker with more levels: they never answer, raise, end the process, or eat memory."""

import os
import sys

from tavolata_server.bots import worker

think = worker.think


def think_badly(question):
    if question.level == "endless":
        print("thinking", file=sys.stderr, flush=True)
        while True:
            sum(range(1000))
    if question.level == "faulty":
        raise RuntimeError("a fault in a bot")
    if question.level == "crashing":
        os._exit(3)
    if question.level == "greedy":
        # Memory that is never touched, so the test is harmless. Only Linux enforces the cap.
        bytes(worker.memory_cap() + 1 if sys.platform == "linux" else 1 << 60)
    return think(question)


if __name__ == "__main__":
    worker.think = think_badly
    worker.main()
