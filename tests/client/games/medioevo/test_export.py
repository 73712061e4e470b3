import errno
import subprocess
import sys
import wave

import pytest
from PIL import Image

from tavolata_client.cli import main
from tavolata_client.games.medioevo.showcase import export
from tavolata_client.games.medioevo.showcase.playlist import SET_PIECES
from tavolata_client.platform.audio import write_track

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
    assert main([*BATTLE, str(path), "--force"]) == 1
    assert "ffmpeg failed" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"last week's")


def test_a_file_that_exists_is_replaced_only_when_told(tmp_path, capsys):
    path = tmp_path / "mine.gif"
    path.write_bytes(b"last week's")
    assert main([*BATTLE, str(path)]) == 1
    complaint = capsys.readouterr().err
    assert "--force" in complaint and "frame" not in complaint
    assert path.read_bytes() == b"last week's"
    assert main(["showcase", "--piece", next(iter(SET_PIECES)), "--force", "--export", str(path)]) == 0
    assert (list(tmp_path.iterdir()), path.read_bytes()[:3]) == ([path], b"GIF")


def test_a_file_that_appears_during_the_export_is_kept(tmp_path, monkeypatch):
    path = tmp_path / "mine.gif"
    monkeypatch.setattr(export, "_write_gif", lambda *job: (job[-1].write_bytes(b"GIF"), path.write_bytes(b"mine")))
    assert main([*BATTLE, str(path)]) == 1
    assert path.read_bytes() == b"mine"


@pytest.fixture
def dead_encoder(monkeypatch):
    """The commands given to an ffmpeg that complains and dies. Its pipe then fails as pipes do on Windows."""
    commands, start = [], subprocess.Popen

    class Pipe:
        def write(self, *data):
            raise OSError(errno.EINVAL, "Invalid argument")

        close = write

    def start_dead(command, stdin, stderr):
        commands.append(command)
        process = start([sys.executable, "-c", "raise SystemExit('Unknown encoder')"], stderr=stderr)
        process.stdin = Pipe()
        return process

    monkeypatch.setattr(export.shutil, "which", lambda name: name)
    monkeypatch.setattr(export.subprocess, "Popen", start_dead)
    return commands


def test_a_dead_encoder_is_quoted_on_windows_too(tmp_path, capsys, dead_encoder):
    assert main([*BATTLE, str(tmp_path / "b.mp4")]) == 1
    assert "ffmpeg failed: Unknown encoder" in capsys.readouterr().err


def test_an_mp4_is_converted_to_bt709_and_tagged(tmp_path, dead_encoder):
    main([*BATTLE, str(tmp_path / "b.mp4")])
    asked = " ".join(dead_encoder[0])
    tags = ("out_color_matrix", "colorspace", "color_primaries", "color_trc")
    assert [tag for tag in tags if f"{tag}=bt709" not in asked] == []


def test_a_sound_track_has_each_effect_at_its_time(tmp_path):
    write_track(tmp_path / "t.wav", [(1.0, "steel", 1.0)], 2)
    with wave.open(str(tmp_path / "t.wav")) as track:
        assert not any(track.readframes(44100))
        assert any(track.readframes(4410))
