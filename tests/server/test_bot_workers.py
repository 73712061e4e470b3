import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from tavolata import new_match
from tavolata.protocol.codec import encode
from tavolata_server.bots.pool import WorkerPool
from tavolata_server.bots.worker import BotRequest
from tests.support.servers import PATIENCE_SECONDS, wait_for

TROUBLED = "tests.server.troubled_worker"
PARENT = f"""
from tavolata_server.bots.pool import WorkerPool
from tavolata_server.bots.worker import BotRequest
WorkerPool(lambda: None, 600, {TROUBLED!r}).ask(BotRequest("galaxy", "endless", 1, b"", b"")).result()
"""


@pytest.fixture(autouse=True)
def workers_find_the_tests(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))


def ask(pool, level, match):
    question = BotRequest("galaxy", level, 1, encode(match.view(0)), encode(match.pending()[0]))
    return pool.ask(question).result(PATIENCE_SECONDS)


@pytest.mark.parametrize(
    ("level", "deadline"),
    [("endless", 0.3), *((level, PATIENCE_SECONDS) for level in ("faulty", "crashing", "greedy"))],
)
def test_a_bot_in_trouble_gives_no_answer_and_the_next_one_does(level, deadline):
    match = new_match("galaxy", 2, seed=1)
    with closing(WorkerPool(lambda: None, deadline, TROUBLED)) as pool:
        assert ask(pool, level, match) == b""
        pool._deadline = PATIENCE_SECONDS
        match.apply(0, msgspec.msgpack.decode(ask(pool, "random", match)))
        (process,) = pool.processes
    assert match.step == 1
    assert process.poll() is not None


def test_normal_answers_for_a_bot_that_thinks_too_long_and_the_worker_lives_on():
    match = new_match("galaxy", 2, seed=1)
    with closing(WorkerPool(lambda: None, PATIENCE_SECONDS, TROUBLED)) as pool:
        normal = ask(pool, "normal", match)
        workers = set(pool.processes)
        assert ask(pool, "pondering", match) == normal != b""
        assert pool.processes == workers


def test_a_worker_gives_numpy_one_thread_whatever_the_user_has_set(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    with closing(WorkerPool(lambda: None, PATIENCE_SECONDS, TROUBLED)) as pool:
        assert ask(pool, "threads", new_match("galaxy", 2, seed=1)) == b"1"


def test_a_hung_bot_holds_up_no_other_tables_bot(monkeypatch):
    monkeypatch.setattr("tavolata_server.bots.pool.SLOW_SECONDS", 0.05)
    with closing(WorkerPool(lambda: None, 600, TROUBLED)) as pool:
        hung = pool.ask(BotRequest("galaxy", "endless", 1, b"", b""))
        assert ask(pool, "random", new_match("galaxy", 2, seed=1))
        assert not hung.done()


def test_a_worker_started_beside_a_slow_one_is_not_kept(monkeypatch, tmp_path):
    monkeypatch.setattr("tavolata_server.bots.pool.SLOW_SECONDS", 0.05)
    signal = tmp_path / "go on"
    with closing(WorkerPool(lambda: None, PATIENCE_SECONDS, TROUBLED)) as pool:
        slow = pool.ask(BotRequest("galaxy", "waiting", 1, bytes(signal), b""))
        assert ask(pool, "random", new_match("galaxy", 2, seed=1))
        assert len(pool.processes) == 2
        signal.touch()
        assert slow.result(PATIENCE_SECONDS) == b"done"
        assert len(pool.processes) == 1


def test_a_worker_dies_with_its_parent_even_in_mid_thought():
    with subprocess.Popen([sys.executable, "-c", PARENT], stderr=subprocess.PIPE) as parent:
        assert parent.stderr.readline().strip() == b"thinking"
        parent.kill()
        # The worker holds the same pipe, which so ends only when both are gone.
        assert parent.communicate(timeout=PATIENCE_SECONDS)[1] == b""


def test_a_worker_that_is_still_starting_when_the_pool_closes_is_not_killed(monkeypatch):
    """Under Wine, the console of a process that is killed as it starts keeps its pipes open, and closing never ends."""
    monkeypatch.setattr("tavolata_server.bots.pool.LEAVE_SECONDS", PATIENCE_SECONDS)
    with closing(WorkerPool(lambda: None, PATIENCE_SECONDS, TROUBLED)) as pool:
        asked = pool.ask(BotRequest("galaxy", "endless", 1, b"", b""))
        (process,) = wait_for(lambda: set(pool.processes))
    assert (process.returncode, asked.result()) == (0, b"")
