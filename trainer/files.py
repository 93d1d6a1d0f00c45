"""Finding and reading the built-in files and the user's own."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import platformdirs
from msgspec import Struct

from trainer.errors import CroupierError
from trainer.words import did_you_mean, printable, quoted

_HERE = Path(__file__).parent
# A wheel carries drills/ and data/ inside the package; a checkout has them beside it.
BUILT_IN = _HERE if (_HERE / "drills").is_dir() else _HERE.parent

_SQLITE_HEADER = b"SQLite format 3\0"
LARGEST_TOML = 100_000  # bytes; the longest built-in file has under 4,000


def user_folder() -> Path:
    """Where the user's database, houses and drills are kept."""
    chosen = os.environ.get("CROUPIER_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("croupier", appauthor=False)


def file_error(path: Path, doing: str, error: OSError) -> CroupierError:
    """The message for a file that the system would not read or write."""
    return CroupierError(f"{printable(str(path))}: cannot {doing} it: {error.strerror or error}.")


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text of a file, however Notepad or Excel saved it."""
    if encoding:
        return data.decode(encoding, "replace").removeprefix("\ufeff")
    import logging  # both are slow to import, and the built-in files need neither

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns about every empty file
    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


@contextmanager
def writing(path: Path, encoding: str = "utf-8") -> Iterator[IO[str]]:
    """A text file to write, with line endings kept as they are given. Never a database."""
    try:
        if path.is_file():
            with path.open("rb") as old:
                # A slip of the tab key must not cost a class its log.
                if old.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER:
                    raise CroupierError(
                        f"{printable(str(path))}: this is a database, and would be replaced. "
                        "Choose another name."
                    )
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            yield file
    except OSError as error:
        raise file_error(path, "write", error) from None


def write_text(path: Path, text: str) -> None:
    with writing(path) as file:
        file.write(text)


class Source(Struct, frozen=True):
    """A house or drill file, read but not yet understood."""

    path: Path
    text: str

    @property
    def key(self) -> str:
        """The name that commands know it by."""
        return _key(self.path)


def _key(path: Path) -> str:
    # Notepad makes "mine.toml.txt", and macOS may spell é as two characters.
    return unicodedata.normalize("NFC", printable(path.stem)).lower().removesuffix(".toml")


def read_source(path: Path) -> Source:
    """Read a house or drill file."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_TOML + 1)
    except OSError as error:
        raise file_error(path, "read", error) from None
    if len(data) > LARGEST_TOML:
        raise CroupierError(
            f"{printable(path.name)}: a house or drill file has at most {LARGEST_TOML:,} bytes."
        )
    ours = HOUSES.is_built_in(path) or DRILLS.is_built_in(path)
    text = data.decode("utf-8-sig", "replace") if ours else decode(data)
    return Source(path, text.replace("\r\n", "\n").replace("\r", "\n"))


def file_named(name: str, folder: Path) -> Path | None:
    """A house or drill file by its path from `folder`, with or without its ending."""
    # Notepad adds ".txt" unasked, and Windows hides it.
    paths = (folder / f"{name}{ending}" for ending in ("", ".toml", ".txt", ".toml.txt"))
    return next(filter(os.path.isfile, paths), None)  # `Path.is_file` raises on a long name


class Shelf(Struct, frozen=True):
    """The houses or the drills: those built in, and the user's own, which take their place."""

    noun: str
    built_in: Path

    @property
    def own(self) -> Path:
        return user_folder() / f"{self.noun}s"

    def is_built_in(self, path: Path) -> bool:
        return path.is_relative_to(self.built_in)

    def paths(self) -> dict[str, Path]:
        """Every file on the shelf, by key."""
        return {
            _key(path): path
            for folder in (self.built_in, self.own)
            for path in (*sorted(folder.glob("*.toml.txt")), *sorted(folder.glob("*.toml")))
            if not path.name.startswith("._")  # macOS leaves these on memory sticks
        }

    def find(self, name: str, folder: Path = Path()) -> Source:
        """The file that `name` means: a key on the shelf, or a path from `folder`."""
        paths = self.paths()
        if (key := unicodedata.normalize("NFC", name).lower()) in paths:
            return read_source(paths[key])
        if path := file_named(name, folder):
            return read_source(path)
        raise CroupierError(
            f"No {self.noun} named {quoted(name)}, and no such file."
            f"{did_you_mean(Path(name).stem.lower(), paths)} `croupier {self.noun}s` lists them."
        )

    def add(self, source: Source) -> Path:
        """Copy a file into the user's folder, in place of any with the same key."""
        path = self.own / f"{source.key}.toml"
        write_text(path, source.text)
        return path


HOUSES = Shelf("house", BUILT_IN / "data" / "houses")
DRILLS = Shelf("drill", BUILT_IN / "drills")


def chosen_house() -> str:
    """The key of the house last chosen on this computer."""
    path = user_folder() / "chosen-house.txt"
    # Only `choose_house` writes this file, so no start need pay for importing `decode`'s library.
    chosen = path.read_text("utf-8-sig", "replace").strip() if path.exists() else ""
    return chosen or "standard"


def choose_house(key: str) -> None:
    write_text(user_folder() / "chosen-house.txt", f"{key}\n")
