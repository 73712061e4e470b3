import shutil
import subprocess
import sys

from tests.lan.room import ROOT
from tools.checks.install import PLAY


def test_a_guest_with_no_network_sets_up_from_the_kit_and_plays_a_match(room, tmp_path):
    python = "{}.{}".format(*sys.version_info)
    making = [
        sys.executable,
        ROOT / "tools" / "release" / "kit.py",
        tmp_path / "kit",
        "--system=linux",
        f"--python={python}",
    ]
    subprocess.run(making, check=True)
    copy = (tmp_path / "kit").rename(tmp_path / "Σοφία's copy")
    driver = shutil.copytree(ROOT / "tests" / "driver", tmp_path / "hands" / "tests" / "driver").parents[1]
    laptop = room.machine("laptop")
    assert laptop.ip("route show") == ""

    launcher = laptop.start(copy / "tools" / "run.py", "--version", paths=())
    assert launcher.communicate(timeout=300)[0].startswith("tavolata ")
    script = f"import sys, tavolata\nassert tavolata.__file__.startswith({str(copy)!r})\n{PLAY}"
    player = laptop.start("-c", script, python=copy / ".tavolata-env" / "bin" / "python", paths=[driver])
    assert "played a match" in player.communicate(timeout=300)[0]
