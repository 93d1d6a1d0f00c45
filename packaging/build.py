"""Build the Windows folder and its zip, under dist/. On Windows: `py packaging\\build.py`."""

import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent
WORK, DIST = PROJECT / "build" / "windows", PROJECT / "dist"


def main() -> None:
    if sys.platform != "win32":
        sys.exit("This builds only on Windows. On Linux, .ci/windows runs it under Wine.")
    folder = _freeze(_clean_python())
    for extra in (HERE / "extras").iterdir():
        text = extra.read_text(encoding="utf-8")
        (folder / extra.name).write_text(text, encoding="utf-8", newline="\r\n")
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # No folder inside the zip, because Windows makes one when it extracts.
    print(shutil.make_archive(str(DIST / f"croupier-{project['version']}-windows"), "zip", folder))


def _clean_python() -> Path:
    """An environment with nothing else in it, so that nothing else can slip into the folder."""
    venv.create(WORK / "env", clear=True, with_pip=True)
    python = WORK / "env" / "Scripts" / "python.exe"
    subprocess.run(
        [python, "-m", "pip", "install", "-q", "--no-compile", f"{PROJECT}[build]"], check=True
    )
    return python


def _freeze(python: Path) -> Path:
    options = ["--noconfirm", "--clean", "--log-level=WARN"]
    places = [f"--workpath={WORK}", f"--distpath={DIST}"]
    # -P, or the checkout's `trainer` would be taken for the installed one, which has the data.
    command = [python, "-P", "-m", "PyInstaller", *options, *places, HERE / "croupier.spec"]
    subprocess.run(command, check=True)
    return DIST / "croupier"


if __name__ == "__main__":
    main()
