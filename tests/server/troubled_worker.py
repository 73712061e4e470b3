"""A bot worker with two more levels: one that never answers, and one that raises."""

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
    return think(question)


if __name__ == "__main__":
    worker.think = think_badly
    worker.main()
