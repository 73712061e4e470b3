import struct
import tracemalloc
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tavolata import BadSave, load_match, make_bot, new_match
from tavolata.core.record import KEYFRAME_EVERY, MAX_STATE_BYTES, pack_all, unpack_all
from tavolata.core.saves import MAGIC, SAVE_VERSION, decode_save, encode_save, write_save
from tavolata.simulation import play_out

FROZEN = Path(__file__).parents[2] / "saves"


@pytest.fixture(scope="module")
def match():
    match = new_match("galaxy", 2, seed=1)
    play_out(match, [make_bot("galaxy", "random", seed=1)] * 2)
    return match


@pytest.fixture(scope="module")
def save(match):
    return match.save()


def refusal(data):
    with pytest.raises(BadSave) as refused:
        load_match(data)
    return refused.value.code


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04", b"a shopping list, and quite a long one"])
def test_another_kind_of_file_is_not_a_save(data):
    assert refusal(data) == "not_a_save"


@pytest.mark.parametrize("length", [3, 8, 17, 18, 500, -1])
def test_a_cut_off_save_says_so(save, length):
    assert refusal(save[:length]) == "cut_off_save"


def test_a_newer_format_or_an_unknown_game_says_so(match, save):
    assert refusal(MAGIC + struct.pack(">H", SAVE_VERSION + 1) + save[len(MAGIC) + 2 :]) == "newer_save"
    assert refusal(write_save("chess", match.record)) == "newer_save"


@settings(max_examples=50, deadline=None, database=None, derandomize=True)
@given(data=st.data())
def test_any_changed_byte_of_the_body_is_damage(save, data):
    damaged = bytearray(save)
    damaged[data.draw(st.integers(18, len(save) - 1))] ^= data.draw(st.integers(1, 255))
    assert refusal(bytes(damaged)) == "damaged_save"


def test_a_sound_checksum_does_not_excuse_a_damaged_record(match):
    first, _, *rest = match.record
    for steps in ([], [first, *rest], [first._replace(state=b"\xc1")], [first._replace(state=b"\x80")]):
        assert refusal(write_save("galaxy", steps)) == "damaged_save"


def test_a_state_too_large_to_be_real_is_not_inflated(match):
    with pytest.raises(BadSave, match="too large"):
        load_match(write_save("galaxy", [match.record[0]._replace(state=bytes(2 * MAX_STATE_BYTES))]))


def test_the_treasury_of_a_very_long_campaign_is_not_damage_but_an_army_of_that_size_is():
    def saved_with(**fields):
        match = new_match("medioevo", 2, 1)
        match.state.screens[0] = replace(match.state.screens[0], **fields)
        match.call_last_round()
        return match.save()

    assert load_match(saved_with(florins=300_000)).view(0).me.florins == 300_000
    assert refusal(saved_with(florins=2_000_000)) == "damaged_save"
    assert refusal(saved_with(reinforcements=300_000)) == "damaged_save"


def test_a_record_can_be_read_from_any_keyframe(match):
    packed = list(pack_all(match.record))
    assert len(packed) > 2 * KEYFRAME_EVERY
    assert list(unpack_all(packed[KEYFRAME_EVERY:])) == match.record[KEYFRAME_EVERY:]


def test_a_loaded_record_reads_like_the_one_that_was_saved(match, save):
    loaded = load_match(save).record
    assert list(loaded) == match.record == loaded != match.record[:-1]
    assert [loaded[step] for step in range(-len(loaded), 0)] == match.record
    assert loaded[KEYFRAME_EVERY - 2 : KEYFRAME_EVERY + 2] == match.record[KEYFRAME_EVERY - 2 : KEYFRAME_EVERY + 2]


def test_a_long_record_is_not_held_inflated(match):
    first, padding = match.record[0], bytes(30_000)
    middle = [first._replace(number=number, state=padding) for number in range(1, 500)]
    data = write_save("galaxy", [first, *middle, first._replace(number=500)])
    tracemalloc.start()
    try:
        assert load_match(data).step == 500
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(middle) * len(padding) / 3


def test_a_keyframe_that_leans_on_the_state_before_is_damage(match, save):
    forged, deflate = decode_save(save), zlib.compressobj(zdict=match.record[KEYFRAME_EVERY - 1].state)
    frame = deflate.compress(match.record[KEYFRAME_EVERY].state) + deflate.flush()
    forged.steps[KEYFRAME_EVERY] = replace(forged.steps[KEYFRAME_EVERY], frame=frame)
    assert refusal(encode_save(forged)) == "damaged_save"


def test_the_frozen_format_1_save_replays_and_plays_on():
    match = load_match((FROZEN / "galaxy-format-1.tavolata").read_bytes())
    table = match.view(None)
    assert (match.game, match.players, match.step, table.round, table.phase) == ("galaxy", 3, 62, 7, "develop")
    assert [player.chips for player in table.players] == [6, 1, 4]
    for step in range(match.step + 1):
        assert match.view_at(step, 0).round <= table.round
    assert sum(len(match.events_at(step, 0)) for step in range(match.step + 1)) == 146
    components = match.rules.census(match.state)
    play_out(match, [make_bot("galaxy", "normal", seat) for seat in range(3)])
    assert match.result().winners
    assert match.rules.census(match.state) == components
