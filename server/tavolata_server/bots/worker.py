"""The process in which bots think. It is sent a seat's view and Decision, and nothing else of the match."""

import os
import queue
import sys
import threading
import traceback
from contextlib import suppress
from typing import IO, BinaryIO

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tavolata.games import GAMES, find_game
from tavolata.protocol.hosting import take_pipes
from tavolata_server.bots.budget import OutOfTime, within

WORKER_BYTES = 1 << 30
THOUGHT_MILLISECONDS = 850
SECOND_THOUGHT_MILLISECONDS = 100
"""Both limits count processor time. Together they leave the server time for its own legal move within a second."""
SECOND_THOUGHT_LEVEL = "normal"
_LENGTH_BYTES = 4


class BotRequest(Struct, frozen=True):
    game: str
    level: str
    seed: int | None
    view: bytes
    decision: bytes


def write_frame(pipe: IO[bytes], data: bytes) -> None:
    pipe.write(len(data).to_bytes(_LENGTH_BYTES) + data)
    pipe.flush()


def read_frame(pipe: IO[bytes]) -> bytes:
    header = pipe.read(_LENGTH_BYTES)
    data = pipe.read(int.from_bytes(header))
    if len(header) < _LENGTH_BYTES or len(data) < int.from_bytes(header):
        raise EOFError("the other process has ended")
    return data


def think(question: BotRequest) -> bytes:
    rules = find_game(question.game)
    view = msgspec.msgpack.decode(question.view, type=rules.view_type)
    decision = msgspec.msgpack.decode(question.decision, type=rules.decision_type)
    return msgspec.msgpack.encode(rules.bot(question.level, question.seed).choose(view, decision))


def think_in_time(question: BotRequest) -> bytes:
    """A quicker bot answers for one that runs out of time. Empty if that one does too."""
    with suppress(OutOfTime):
        return within(THOUGHT_MILLISECONDS / 1000, lambda: think(question))
    print(f"A {question.level} bot of {question.game} ran out of time.", file=sys.stderr)
    with suppress(OutOfTime):
        return within(SECOND_THOUGHT_MILLISECONDS / 1000, lambda: think(replace(question, level=SECOND_THOUGHT_LEVEL)))
    return b""


def main() -> None:
    from_parent, to_parent = take_pipes()
    questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(from_parent, questions), daemon=True).start()
    _cap_memory()
    _load_bots()
    answer = b""  # The first frame says that the worker is ready; later, an empty one says that the bot failed.
    while True:
        try:
            write_frame(to_parent, answer)
        except OSError:
            os._exit(0)
        try:
            answer = think_in_time(msgspec.msgpack.decode(questions.get(), type=BotRequest))
        except MemoryError:
            os._exit(1)  # A fresh worker gives the memory back.
        except Exception:
            traceback.print_exc()
            answer = b""


def _load_bots() -> None:
    """Imports are slow and must not be interrupted, so they come before the first thought."""
    for game in GAMES.values():
        for level in game.bots:
            game.bot(level)


def _cap_memory() -> None:
    """Where the system has no such limit, only the deadline ends a bot that eats memory."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (WORKER_BYTES, WORKER_BYTES))


def _listen(from_parent: BinaryIO, questions: queue.SimpleQueue[bytes]) -> None:
    """Ends the process when the parent does, even in the middle of a thought."""
    try:
        while True:
            questions.put(read_frame(from_parent))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
