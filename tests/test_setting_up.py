"""What a newcomer's machine needs, and is told."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]


def test_no_pyzmq_is_admitted_whose_wheels_abort_for_some_windows_accounts():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    pyzmq = next(one for one in map(Requirement, needed) if one.name == "pyzmq")
    assert list(pyzmq.specifier.filter(["26.0.3", "26.1.1", "26.2.0"])) == ["26.2.0"]


@pytest.mark.posix("Wine is for systems other than Windows")
def test_the_check_under_wine_names_the_programs_that_it_lacks(tmp_path):
    command = [sys.executable, str(ROOT / "tools" / "checks" / "windows.py"), "--cache", str(tmp_path / "cache")]
    ended = subprocess.run(command, env=os.environ | {"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert ended.returncode == 1
    assert re.findall(r"^  (\w+):", ended.stderr, re.MULTILINE) == ["wine", "wineserver", "Xvfb", "micromamba", "uv"]
    assert not (tmp_path / "cache").exists()
