import subprocess
import sys
import zipfile

from tools.release.kit import ROOT, locked_for_play
from tools.release.kit_targets import SYSTEMS, Target


def make_wheel(folder, name, tag, *needs):
    with zipfile.ZipFile(folder / f"{name}-1.0-{tag}.whl", "w") as wheel:
        wheel.writestr(f"{name}-1.0.dist-info/METADATA", "".join(f"Requires-Dist: {need}\n" for need in needs))


def test_a_set_is_complete_only_by_its_own_markers_chip_and_python(tmp_path):
    make_wheel(tmp_path, "bar", "py3-none-any", "colours; sys_platform == 'win32'", "chart; extra == 'plot'", "fast")
    for platform in ("win_amd64", "macosx_11_0_arm64", "macosx_14_0_x86_64"):
        make_wheel(tmp_path, "fast", f"cp312-cp312-{platform}")

    def missing(system, python="3.12", wanted="bar"):
        return Target(SYSTEMS[system], python).missing([wanted], tmp_path)

    assert missing("mac-apple") == []
    assert missing("windows") == ["colours"]
    assert missing("mac-intel") == missing("linux") == missing("mac-apple", "3.13") == ["fast"]
    assert missing("mac-apple", wanted="bar>=2") == ["bar>=2"]


def test_a_kit_has_what_play_needs_on_any_system_with_hashes_and_no_test_tools():
    locked = locked_for_play()
    names = {requirement.name for requirement in locked}
    assert {"pygame-ce", "fontpkg", "colorama"} <= names
    assert not {"pytest", "shapely"} & names
    assert all("--hash=sha256:" in entry and "://" not in entry for entry in locked.values())


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "docs").mkdir()
    made = subprocess.run([sys.executable, ROOT / "tools" / "release" / "kit.py", tmp_path], capture_output=True)
    assert (made.returncode, b"holds other files" in made.stderr) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["docs"]
