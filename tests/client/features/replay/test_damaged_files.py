import subprocess
import sys
from pathlib import Path

import pytest

from tavolata import BadSave, load_match
from tavolata.core.record import Step
from tavolata.core.saves import decode_save, write_save
from tavolata.protocol.codec import encode
from tests.server.test_archive import frozen
from tools.fuzz import file_damage


def test_a_seeded_share_of_damaged_files_does_no_harm():
    command = [sys.executable, str(Path(file_damage.__file__).with_name("files.py")), "--files", "40"]
    printed = subprocess.run([*command, "--drawn", "4"], capture_output=True, encoding="utf-8", check=False).stdout
    assert printed.endswith("All passed\n"), printed
    assert "on screen" in printed and "damaged_save" in printed


@pytest.mark.parametrize("kind", file_damage.BOMBS)
def test_a_bomb_is_refused(kind, monkeypatch):
    for module in ("tools.fuzz.file_damage", "tavolata.core.saves"):
        monkeypatch.setattr(f"{module}.MAX_RECORD_BYTES", 4 << 20)
    with pytest.raises(BadSave) as refused:
        load_match(file_damage.bomb(decode_save(frozen("duel")), kind))
    assert refused.value.code == ("large_save" if kind == "huge file" else "damaged_save")
    assert kind != "many states" or "record is too large" in refused.value.reason


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda state: state.pending.clear(), "neither over nor waiting"),
        (lambda state: state.pending.update({9: state.pending.popitem()[1]}), "nobody can give"),
        (lambda state: state.deck.pop(), "come or gone"),
        (lambda state: setattr(state, "round", 1 << 40), "out of all bounds"),
    ],
)
def test_a_state_that_decodes_but_makes_no_sense_is_refused(spoil, why):
    first = load_match(frozen("galaxy")).record[0]
    state = load_match(write_save("galaxy", [first])).state
    spoil(state)
    with pytest.raises(BadSave, match=why):
        load_match(write_save("galaxy", [first, Step(1, 0, b"", b"\x90", encode(state))]))
