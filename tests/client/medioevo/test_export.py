import sys
import wave

import pytest
from PIL import Image

from tavolata_client.audio import write_track
from tavolata_client.cli import main
from tavolata_client.medioevo.showcase import export

BATTLE = ["showcase", "--attacker", "1", "--defender", "1", "--seed", "1", "--export"]


@pytest.fixture(autouse=True)
def small_films(monkeypatch):
    monkeypatch.setattr(export, "FORMATS", {".gif": ((320, 180), 4), ".mp4": ((160, 90), 2)})


def test_a_gif_shows_the_battle_from_the_field_to_the_result_card(tmp_path, capsys):
    path = tmp_path / "Battle.GIF"
    assert main([*BATTLE, str(path)]) == 0
    assert "frame" in capsys.readouterr().err
    with Image.open(path) as film:
        grass = film.convert("RGB").getpixel((160, 125))
        film.seek(film.n_frames - 1)
        card = film.convert("RGB").getpixel((160, 125))
        assert film.n_frames > 40
    assert grass[1] > grass[0] and min(card) > 150


@pytest.mark.parametrize(
    ("name", "cause"),
    [("b.mp4", "needs the program ffmpeg"), ("b.avi", "must end in .gif or .mp4"), ("no/b.gif", "cannot be written")],
)
def test_an_export_that_cannot_be_made_says_why_and_leaves_nothing(tmp_path, capsys, monkeypatch, name, cause):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main([*BATTLE, str(tmp_path / name)]) != 0
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_an_export_to_the_home_of_nobody_is_refused_in_words(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main([*BATTLE, "~nobody-at-all/b.gif"]) != 0
    assert "cannot be written" in capsys.readouterr().err


def test_an_encoder_that_fails_is_quoted_and_the_old_file_is_kept(tmp_path, capsys, monkeypatch):
    path = tmp_path / "b.mp4"
    path.write_bytes(b"last week's")
    # Python stands in for a broken ffmpeg: it rejects ffmpeg's flags.
    monkeypatch.setattr(export.shutil, "which", lambda name: sys.executable)
    assert main([*BATTLE, str(path)]) == 1
    assert "ffmpeg failed" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"last week's")


def test_a_sound_track_has_each_effect_at_its_time(tmp_path):
    write_track(tmp_path / "t.wav", [(1.0, "steel", 1.0)], 2)
    with wave.open(str(tmp_path / "t.wav")) as track:
        assert not any(track.readframes(44100))
        assert any(track.readframes(4410))
