from pathlib import Path

import pytest

from tavolata_client.base.settings import Settings, SettingsFile
from tavolata_client.base.settings.file import MAX_SETTINGS_BYTES
from tavolata_client.base.translations import set_language


@pytest.fixture
def path(tmp_path):
    yield tmp_path / "settings.toml"
    set_language("en")


@pytest.mark.parametrize(
    ("typed", "key", "value"),
    [
        ("Fullscreen = True", "fullscreen", True),
        ("reduced-motion: yes  # calmer", "reduced_motion", True),
        ("name = Niccolò Rossi", "name", "Niccolò Rossi"),
        ("name = “Ada”", "name", "Ada"),
        ("name = 1984", "name", "1984"),
        ("language = Italiano", "language", "it"),
        ("[Keys]\r\nZoom in = Page-Up", "keys", {"zoom_in": ["page up"]}),
        ("[buttons]\r\nhint = ['Triangle', 'L3']", "buttons", {"hint": ["y", "l3"]}),
        ("speed = 1,5", "speed", 1.5),
        ("music = 35%", "music", 35),
        ("address = 192.168.1.20:41265", "address", "192.168.1.20:41265"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_setting_is_read_as_people_type_it(path, typed, key, value, encoding):
    path.write_text(f"effects = 10\r\n{typed}\r\n", encoding=encoding)
    file = SettingsFile(path)
    assert (file.settings, file.problem) == (Settings(effects=10, **{key: value}), None)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("music = 400", "music must be a whole number from 0 to 100, not “400”"),
        ("speed = nan", "speed must be a number from 0.5 to 50"),
        ("language = 'fr'", "language must be one of en, it, system"),
        ("fullscreen = maybe", "fullscreen must be true or false"),
        ("fulscreen = true", "fulscreen is not a setting (is it fullscreen?)"),
        ("effects = 20", "effects is set twice"),
        ("[sound]\nmusic = 5", "above the heading [sound]"),
        ("what now", "line 2 cannot be read"),
        ("tips_seen = 3", "tips_seen must be a list"),
        ("keys = 'wasd'", "keys must be a heading"),
        ("[keys]\nlog = 'hyper'", "keys.log: no key is called “hyper”"),
        ("[buttons]\nlog = 'z'", "buttons.log: no button is called “z”"),
        ("[keys]\nselct = 'j'", "keys.selct is not a setting (is it select?)"),
        ("[keys]\nmusic = 5", "keys.music is not a control"),
        ("[keys]\nlog = 'j'\nchat = 'J'", "keys.chat: “j” is already used for log"),
        ("[keys]\nlog = 'esc'", "keys.log: “escape” always goes back"),
        ("[keys]\nlog = ['j', 'k', 'm']", "keys.log: a control has at most 2"),
        ("[buttons]\nlog = 'a'", "buttons.select is left with nothing"),
        ("version = 2", "newer Tavolata"),
    ],
)
def test_a_bad_key_is_named_the_good_ones_are_kept_and_the_file_is_left_alone(path, typed, named):
    path.write_text(f"effects = 10\n{typed}\n", encoding="utf-8")
    before, file = path.read_bytes(), SettingsFile(path)
    assert file.settings.effects == 10
    assert named in file.problem
    assert named in file.save()
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "content", [b"name = 'Niccol\xf2'", b"#" * (MAX_SETTINGS_BYTES + 1), b"music = " + b"[" * 5000]
)
def test_what_is_not_a_settings_file_is_left_alone(path, content):
    path.write_bytes(content)
    file = SettingsFile(path)
    assert str(path) in file.save()
    assert (file.settings, path.read_bytes()) == (Settings(), content)


def test_the_complaint_is_in_the_files_own_language(path):
    path.write_text("language = 'it'\nmusic = -1", encoding="utf-8")
    file = SettingsFile(path)
    set_language(file.settings.language)
    assert "music deve essere un numero intero" in file.problem


def test_an_edit_made_while_the_game_runs_survives_a_save(path):
    file = SettingsFile(path)
    file.save()
    path.write_text("music = 5", encoding="utf-8")
    file.settings.effects = 6
    assert file.save() is None
    assert SettingsFile(path).settings == Settings(music=5, effects=6)


def test_the_first_releases_file_opens_whole_and_keeps_its_lines(path):
    frozen = (Path(__file__).parents[2] / "saves" / "settings-1.toml").read_text(encoding="utf-8")
    path.write_text(frozen, encoding="utf-8")
    file = SettingsFile(path)
    sound, screen = {"music": 30, "effects": 70, "rumble": False}, {"fullscreen": True, "speed": 1.5, "display": 1}
    table = {"reduced_motion": True, "quick_battles": True, "address": "192.168.1.20", "hosted": True}
    assert file.settings == Settings(name="Niccolò", language="it", **sound, **screen, **table)
    assert file.save() is None
    assert path.read_text(encoding="utf-8").startswith(frozen)


def test_saving_keeps_comments_and_spellings(path):
    path.write_text("# For the TV\nMusic = 5  # quiet\n\n[keys]\nlog = 'j'  # journal\nchat = 'c'\n", encoding="utf-8")
    file = SettingsFile(path)
    file.settings.music, file.settings.keys = 20, {"log": ["k"], "hint": ["b"]}
    assert file.save() is None
    lines = path.read_text(encoding="utf-8").splitlines()
    assert {"# For the TV", "Music = 20  # quiet", 'log = ["k"]  # journal'} <= set(lines)
    assert (SettingsFile(path).settings, SettingsFile(path).problem) == (file.settings, None)


def test_a_file_with_slips_is_saved_as_toml_with_its_bindings(path):
    path.write_text("music: 5%\nlater = 1\n[keys]\nlog = j", encoding="utf-8")
    assert SettingsFile(path).save() is None
    assert SettingsFile(path).settings == Settings(music=5, keys={"log": ["j"]})
    assert {"music = 5", "later = 1"} <= set(path.read_text(encoding="utf-8").splitlines())


@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_is_read_and_saved_as_any_editor_wrote_it(path, mark, encoding, line_end):
    path.write_bytes(line_end.join([f"{mark}# Città", 'name = "Niccolò 山田 😀"', "music = 5", ""]).encode(encoding))
    file = SettingsFile(path)
    assert (file.settings, file.problem) == (Settings(name="Niccolò 山田 😀", music=5), None)
    assert file.save() is None
    assert path.read_text(encoding="utf-8").startswith('# Città\nname = "Niccolò 山田 😀"\nmusic = 5\n')


def test_saving_a_file_with_slips_keeps_its_comments(path):
    typed = [
        "# For the TV",
        "name = A  # that is me",
        "",
        "  # Not yet",
        "fullscreen = no",
        "Reduced motion: yes # calm",
    ]
    typed += ["later = some day  # unknown", "music = 5  # quiet", "[keys]  # mine", "# The log", "log = j  # journal"]
    path.write_text("\n".join(typed), encoding="utf-8")
    file = SettingsFile(path)
    file.settings.fullscreen, file.settings.effects = True, 6
    assert file.save() is None
    saved = path.read_text(encoding="utf-8")
    assert saved.startswith(
        '# For the TV\nname = "A"  # that is me\n\n  # Not yet\nfullscreen = true\n"Reduced motion" = true # calm\n'
        'later = "some day"  # unknown\nmusic = 5  # quiet\n'
    )
    assert '[keys]  # mine\n# The log\nlog = "j"  # journal' in saved
    assert (SettingsFile(path).settings, SettingsFile(path).problem) == (file.settings, None)
    assert (file.settings.name, file.settings.reduced_motion, file.settings.keys) == ("A", True, {"log": ["j"]})


@pytest.mark.parametrize(
    "twice", ["later = 1\nlater = 2", "later = 1\n[later]\nx = y", "[mine]\nmusic = 5\n[mine]\nfullscreen = no"]
)
def test_saving_keeps_the_comments_of_lines_that_clash(path, twice):
    path.write_text(f"# Mine\nname = A\n{twice}  # the end\n", encoding="utf-8")
    file = SettingsFile(path)
    file.settings.effects = 6
    assert file.save() is None
    assert all(comment in path.read_text(encoding="utf-8") for comment in ("# Mine", "# the end"))
    assert (SettingsFile(path).settings, SettingsFile(path).problem) == (file.settings, None)


def test_saving_through_a_symbolic_link_keeps_the_link_and_who_may_read_the_file(path, tmp_path):
    (kept := tmp_path / "dotfiles" / "tavolata.toml").parent.mkdir()
    kept.write_text("# Mine\nmusic = 5\n", encoding="utf-8")
    kept.chmod(0o600)
    mode = kept.stat().st_mode
    try:
        path.symlink_to(kept)
    except OSError:  # Windows lets few accounts make a link, so there only the rest is checked.
        path = kept
    file = SettingsFile(path)
    file.settings.music = 20
    assert file.save() is None
    assert path.samefile(kept) and kept.stat().st_mode == mode
    assert kept.read_text(encoding="utf-8").startswith("# Mine\nmusic = 20\n")
