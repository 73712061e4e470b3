"""A lesson's folder, after time and accidents."""

import shutil
from concurrent.futures import wait
from pathlib import Path

import pytest

from tavolata_client.base.translations import t
from tavolata_client.features.lessons.progress import (
    Notebook,
    fresh_folder,
    read_notebook,
    unfinished_folder,
    write_notebook,
)
from tavolata_client.session.local_server import LocalServer


def test_the_frozen_notebook_opens_whole():
    folder = fresh_folder("galaxy")
    shutil.copy(Path(__file__).parents[3] / "saves" / "notebook-1.json", folder / "notebook.json")
    assert read_notebook(folder) == Notebook(seen={"welcome"}, coached=False, unfinished=True)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"unfinished": true, "seen": ["\xff"]}',
        b'{"odd": ' + b"[" * 100_000,
        b'{"unfinished": true, "version": 2}',
    ],
    ids=["empty", "not text", "nested", "newer"],
)
def test_a_lesson_whose_notebook_is_damaged_or_newer_is_not_offered(content):
    (fresh_folder("galaxy") / "notebook.json").write_bytes(content)
    assert unfinished_folder("galaxy") is None


def test_a_write_that_fails_half_way_leaves_the_notebook_as_it_was(monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("{", encoding="utf-8")
        raise OSError

    folder = fresh_folder("galaxy")
    write_notebook(folder, Notebook(unfinished=True))
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    write_notebook(folder, Notebook(unfinished=True, seen={"welcome"}))
    assert read_notebook(folder) == Notebook(unfinished=True)


@pytest.mark.parametrize("lost", ["server", "profiles"])
def test_a_lesson_that_has_lost_its_match_or_its_seat_says_so_and_is_offered_no_more(enrol, lost):
    hands = enrol(size=(320, 180)).hands
    hands.app.end_visit()
    wait(LocalServer._stopping)
    shutil.rmtree(unfinished_folder("galaxy") / lost)
    hands.click(("resume", "galaxy"))
    hands.unseen_until(lambda: hands.app.visit is None)
    assert hands.app.window.toast.text == t("learn.lost")
    assert hands.sees(("begin", "galaxy")) and not hands.sees(("resume", "galaxy"))
