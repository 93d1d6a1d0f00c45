"""Gathering the licences of what the Windows folder holds."""

import re
import shutil
import sys
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

_LICENCE = re.compile("licen[cs]e|copying|notice|authors", re.IGNORECASE)


def copy_licences(modules: list[str], folder: Path) -> None:
    """Python's, and those of the libraries that these modules come from. None may be missing."""
    owners = packages_distributions()
    libraries = {name for module in modules for name in owners.get(module.split(".")[0], [])}
    # PyInstaller's own code starts each program.
    for name in (libraries | {"pyinstaller"}) - {"croupier"}:
        _copy_library(name, folder)
    # On Windows this file also covers the libraries that come with Python, such as OpenSSL.
    shutil.copyfile(Path(sys.base_prefix) / "LICENSE.txt", folder / "Python.txt")


def _copy_library(name: str, folder: Path) -> None:
    library = distribution(name)
    about = [file for file in library.files or [] if file.parts[0].endswith(".dist-info")]
    texts = [file.read_binary() for file in about if _LICENCE.search("/".join(file.parts[1:]))]
    if not texts:
        sys.exit(f"{name} comes with no licence file, so it cannot be handed on.")
    folder.mkdir(exist_ok=True)
    (folder / f"{library.name}-{library.version}.txt").write_bytes(b"\n\n".join(texts))
