"""Sets Tavolata up once, with the locked versions, and runs it. Needs only Python.

python3 tools/run.py               play
python3 tools/run.py test [ARGS]   run the tests
python3 tools/run.py ARGS          any `tavolata` command, such as `serve`

In a folder made by `python3 tools/run.py kit FOLDER`, it needs no internet.
"""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".tavolata-env"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = ROOT / "tools" / "requirements.txt"
WHEELS = ROOT / "wheels"
"""Only a kit has these."""
STAMP = ENVIRONMENT / "installed.txt"
OLDEST_PYTHON = (3, 11)
PIP_FROM_WHEEL = "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); runpy.run_module('pip', run_name='__main__')"


def set_up() -> None:
    """Build the environment, unless it was built from this lock, by this Python, in this folder."""
    wanted = f"{sys.version_info[:2]} {sysconfig.get_platform()} {ROOT}\n{REQUIREMENTS.read_text(encoding='utf-8')}"
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text(encoding="utf-8") == wanted:
        return
    install = ["install", "--quiet", "--disable-pip-version-check", "--require-hashes", "-r", str(REQUIREMENTS)]
    if WHEELS.is_dir():
        print("Setting Tavolata up from this folder. This happens once.", file=sys.stderr)
        install += ["--no-index", "--find-links", str(WHEELS)]
        advice = f"this is Python {sys.version.split()[0]} on {sysconfig.get_platform()}; START.txt lists what fits."
    else:
        print("Setting Tavolata up. This happens once, and needs the internet.", file=sys.stderr)
        advice = "see pip's message above, check the connection, and try again."
    if subprocess.call([*make_environment(ENVIRONMENT), *install], stdout=sys.stderr):
        sys.exit(f"The packages could not be installed: {advice}")
    ask = [str(PYTHON), "-X", "utf8", "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"]
    packages = Path(subprocess.check_output(ask, encoding="utf-8").strip())
    # Relative lines are plain ASCII, whatever the checkout's folder is called.
    folders = [os.path.relpath(ROOT / name, packages) for name in ("shared", "server", "client", ".")]
    (packages / "tavolata.pth").write_text("\n".join(folders) + "\n", encoding="utf-8")
    STAMP.write_text(wanted, encoding="utf-8")


def make_environment(folder: Path) -> "list[str]":
    """Returns the pip command that installs into it."""
    from importlib.util import find_spec

    python = str(folder / PYTHON.relative_to(ENVIRONMENT))
    # A kit brings pip, which Debian's and Ubuntu's Python lack.
    kits_pip = next(WHEELS.glob("pip-*.whl"), None)
    own_pip = kits_pip is None and find_spec("ensurepip") is not None
    if not kits_pip and not own_pip and find_spec("pip") is None:
        sys.exit("This Python has neither venv's pip nor pip. On Debian and Ubuntu: sudo apt install python3-venv")
    venv.create(folder, clear=True, symlinks=os.name != "nt", with_pip=own_pip)
    if kits_pip:
        return [python, "-c", PIP_FROM_WHEEL, str(kits_pip), "--isolated"]
    return [python, "-m", "pip"] if own_pip else [sys.executable, "-m", "pip", "--python", python]


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Tavolata needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if WHEELS.is_dir() and arguments[:1] in (["test"], ["kit"]):
        sys.exit(f"A kit is for playing. Run `{arguments[0]}` from a clone of the project.")
    try:
        set_up()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Tavolata could not be set up in {ENVIRONMENT}: {error}")
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        spread = ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
        command = [str(PYTHON), "-m", "pytest", *spread, *arguments[1:]]
    elif arguments[:1] == ["kit"]:
        command = [str(PYTHON), str(ROOT / "tools" / "release" / "kit.py"), *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "tavolata_client", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
