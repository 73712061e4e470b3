"""Fill a folder with Tavolata, its launcher and the locked wheels, for guests with no internet."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

from tools.release.kit_targets import PYTHONS, SYSTEMS, Target
from tools.run import REQUIREMENTS, ROOT, make_environment

FOLDERS = ("shared", "server", "client", "sprites", "sounds", "docs")
FILES = ("README.md", "LICENSE", "tools/run.py")
PIP = "pip==26.0.1"
START = """Tavolata, with no internet

1. Copy this whole folder to your own disk.
2. Open a terminal in the copy, and run
     py tools\\run.py         on Windows
     python3 tools/run.py    on macOS and Linux
3. Choose "Join a game".

You need Python {pythons} on one of these:
{systems}
"""


def locked_for_play() -> dict[Requirement, str]:
    """The launcher's requirements, each with its hashes, without those that only the tests need."""
    needs: dict[str, set[str]] = {}
    for package in tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]:
        needs.setdefault(package["name"], set()).update(one["name"] for one in package.get("dependencies", ()))
    names, waiting = set(), ["tavolata"]
    while waiting:
        new = needs[waiting.pop()] - names
        names |= new
        waiting += new
    entries = re.findall(r"^\w.*\n(?: +--hash.*\n)+", REQUIREMENTS.read_text(encoding="utf-8"), re.MULTILINE)
    locked = {Requirement(entry.partition("\\")[0]): entry for entry in entries}
    return {requirement: entry for requirement, entry in locked.items() if requirement.name in names}


def copy_program(kit: Path, locked: dict[Requirement, str]) -> None:
    for name in FOLDERS:
        shutil.rmtree(kit / name, ignore_errors=True)
        shutil.copytree(ROOT / name, kit / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    (kit / "tools").mkdir(exist_ok=True)
    for name in FILES:
        shutil.copyfile(ROOT / name, kit / name)
    (kit / REQUIREMENTS.relative_to(ROOT)).write_text("".join(locked.values()), encoding="utf-8")


def download(wheels: Path, targets: list[Target], locked: dict[Requirement, str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        listing = Path(scratch) / "requirements.txt"
        pip = [*make_environment(Path(scratch) / "env"), "download", "--quiet", "--disable-pip-version-check"]
        pip += ["--no-deps", "--only-binary=:all:", "--dest", str(wheels)]
        subprocess.check_call([*pip, PIP])
        for target in targets:
            print(f"{target.system.title}, Python {target.python}", flush=True)
            entries = [re.sub(r";.*\\", r"\\", entry) for need, entry in locked.items() if target.needs(need)]
            listing.write_text("".join(entries), encoding="utf-8")
            machine = [f"--platform={platform}" for platform in target.system.platforms]
            machine += [f"--python-version={target.python}", "--implementation=cp"]
            subprocess.check_call([*pip, *machine, "--require-hashes", "-r", str(listing)])


def check(wheels: Path, targets: list[Target], locked: dict[Requirement, str]) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for target in targets:
        if lacking := target.missing([*project["dependencies"], *map(str, locked)], wheels):
            sys.exit(f"{target.system.title}, Python {target.python}, lacks {', '.join(lacking)}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/run.py kit", description=__doc__)
    parser.add_argument("folder", type=Path, help="new, empty, or an earlier kit")
    parser.add_argument("--system", action="append", choices=SYSTEMS, help="only this one; may be repeated")
    parser.add_argument("--python", action="append", choices=PYTHONS, help="only this one; may be repeated")
    args = parser.parse_args()
    kit, pythons = args.folder.resolve(), args.python or PYTHONS
    systems = [SYSTEMS[name] for name in args.system or SYSTEMS]
    targets = [Target(system, python) for system in systems for python in pythons]
    start = START.format(pythons=" or ".join(pythons), systems="\n".join(f"  {one.title}" for one in systems))
    locked = locked_for_play()
    try:
        if kit.is_relative_to(ROOT):
            sys.exit("Choose a folder outside the project.")
        if kit.exists() and any(kit.iterdir()) and not _is_kit(kit):
            sys.exit(f"{kit} holds other files. Choose a new or empty folder.")
        (kit / "wheels").mkdir(parents=True, exist_ok=True)
        (kit / "START.txt").write_text(start, encoding="utf-8")
        copy_program(kit, locked)
        download(kit / "wheels", targets, locked)
    except OSError as error:
        sys.exit(f"The kit could not be written: {error}")
    except subprocess.CalledProcessError:
        sys.exit("A download failed: see pip's message above. Running this again carries on from there.")
    check(kit / "wheels", targets, locked)
    megabytes = sum(path.stat().st_size for path in kit.rglob("*") if path.is_file()) // 10**6
    print(f"{kit} is complete: {megabytes} MB. Guests copy it, and read START.txt.")


def _is_kit(folder: Path) -> bool:
    start = folder / "START.txt"
    return start.is_file() and start.read_bytes().startswith(START.splitlines()[0].encode())


if __name__ == "__main__":
    main()
