import pygame

from tavolata_client.ui.dialog import Dialog
from tools.screenshots import make


def test_one_tour_is_photographed_as_a_1080p_and_a_4k_window_present_it(tmp_path):
    sizes = ["--size", "1920x1080", "--size", "3840x2160"]
    assert make.main([str(tmp_path), "--only", "errors.slow_server", "--lang", "it", *sizes]) == 0
    names = ("it-1920x1080/connect-waiting.png", "it-3840x2160/connect-waiting.jpg")
    plain, large = (pygame.image.load(tmp_path / name) for name in names)
    assert (plain.size, large.size) == ((1920, 1080), (3840, 2160))
    colours = [pygame.transform.average_color(picture)[:3] for picture in (plain, large)]
    assert all(one > 5 and abs(one - other) < 4 for one, other in zip(*colours, strict=True))
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert all(name in page for name in (*names, "it-3840x2160/sheet-01.jpg"))


def test_a_fault_of_text_is_printed_and_fails_the_run(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(Dialog, "draw", lambda dialog, canvas, widgets: canvas.text("Tiny", (900, 500), 9))
    assert make.main([str(tmp_path), "--only", "menus.title", "--lang", "en", "--size", "640x360"]) == 1
    assert "title-quit in en: small: 'Tiny'" in capsys.readouterr().out


def test_a_match_of_ones_own_choosing_is_photographed_at_each_kind_of_decision(tmp_path):
    make.main([str(tmp_path), "--advanced", "--only", "galaxy", "--lang", "en", "--size", "640x360"])
    assert {"galaxy-chooseactions", "galaxy-place", "galaxy-final-score"} <= {
        one.stem for one in tmp_path.glob("*.png")
    }
