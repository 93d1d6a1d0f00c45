"""Finding and reading the built-in files and the user's own."""

import locale
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import IO

from msgspec import Struct

from trainer.errors import CroupierError
from trainer.folders import BUILT_IN, user_folder
from trainer.language import N_, _, figure, sentences
from trainer.words import did_you_mean, printable, quoted

_ENDINGS = (".toml.txt", ".toml")  # of two files with one key, the later is used
_CANNOT = {
    "read": N_("{file}: cannot read it: {cause}"),
    "write": N_("{file}: cannot write it: {cause}"),
    "keep": N_("{file}: cannot keep it: {cause}"),
    "delete": N_("{file}: cannot delete it: {cause}"),
}
# Translators: {hint} is empty, or " Did you mean …?" with its own space in front.
_NO_SUCH = {
    "house": N_("No house named {name}, and no such file.{hint} `croupier houses` lists them."),
    "drill": N_("No drill named {name}, and no such file.{hint} `croupier drills` lists them."),
    "course": N_("No course named {name}, and no such file.{hint} `croupier courses` lists them."),
}
_COMPLAINTS = (
    N_("No such file or directory"),
    N_("Permission denied"),
    N_("Is a directory"),
    N_("No space left on device"),
    N_("Read-only file system"),
)
# A string or a comment of TOML. It needs no closing quote, so no match fails and starts again.
PROSE = re.compile(
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
_PROSE_OR_SIGN = re.compile(rf"{PROSE.pattern}|(?P<sign>[^\x00-\x7f])", re.DOTALL)
_LOOKS_LIKE = {"Zs": " ", "Cf": ""}  # by Unicode's category: spaces, and marks of no width
LARGEST_TOML = 100_000  # bytes; the longest built-in file has under 4,000


def file_error(path: Path, doing: str, error: OSError) -> CroupierError:
    """The message for a file that the system would not read or write."""
    return CroupierError(_(_CANNOT[doing], file=printable(str(path)), cause=cause_of(error, path)))


def in_words(error: OSError) -> str:
    """The system speaks English to Python, so its common complaints are messages of ours."""
    cause = error.strerror or str(error)
    return _(cause) if cause in _COMPLAINTS else cause


def cause_of(error: OSError, path: Path) -> str:
    """Why the system would not read or write a file, as the end of a sentence."""
    cause = _("{status}.", status=in_words(error))
    # Windows says only this of a file that another program holds.
    if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
        return sentences(
            cause, _("If it is open in Excel or another program, close it and try again.")
        )
    return cause


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise file_error(path, "delete", error) from None


def names_from(stem: str) -> Iterator[str]:
    """Of which to take the first that is free: "exam", "exam-2", "exam-3"."""
    return (f"{stem}-{number}" if number > 1 else stem for number in count(1))


def same_file(one: Path, other: Path) -> bool:
    """By any spelling or link, and whether or not it exists yet."""
    if os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other)):
        return True
    try:
        first, second = one.stat(), other.stat()
    except OSError:
        return False
    # On a drive with no file ids they are all 0, and `samefile` calls every file the same.
    return first.st_ino != 0 and os.path.samestat(first, second)


def sync_folder(folder: Path) -> None:
    """Wait for the disk: until then, a power cut can undo a rename in this folder."""
    with suppress(OSError):  # Windows and some network drives cannot sync a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text of a file, however Notepad or Excel saved it, and the encoding that was used."""
    if encoding:
        return data.decode(encoding, "replace").removeprefix("\ufeff"), encoding
    import logging  # both are slow to import, and the built-in files need neither

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns about every empty file
    # Notepad's "ANSI" and Excel's "CSV" are this computer's own code page.
    read = UnicodeDammit(data, user_encodings=["utf-8", locale.getencoding(), "cp1252"])
    return read.unicode_markup or "", read.original_encoding or "utf-8"


def is_unicode(encoding: str) -> bool:
    """Whether a file that `decode` read in this way can have been read in no other."""
    return encoding.startswith("utf-")


@contextmanager
def writing(path: Path, encoding: str = "utf-8") -> Iterator[IO[str]]:
    """A text file that is written whole or not at all, with line endings kept as given."""
    opened = partial(open, encoding=encoding, errors="replace", newline="")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device has nothing to spoil
            with opened(path, "w") as file:
                yield file
            return
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f"croupier-{os.urandom(4).hex()}.partial")
        try:
            with opened(draft, "x") as file:
                if target.exists():
                    target.open("r+b").close()  # a read-only file stays as it is
                    with suppress(OSError):  # memory sticks keep no permissions
                        draft.chmod(target.stat().st_mode)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise file_error(path, "write", error) from None


def write_text(path: Path, text: str) -> None:
    """Write a file in the user's folder, in place of any that is there."""
    with writing(path) as file:
        file.write(text)


class Source(Struct, frozen=True, omit_defaults=True):
    """A house or drill file, read but not yet understood."""

    path: Path
    text: str
    encoding: str = "utf-8"  # in which its bytes were read

    @property
    def key(self) -> str:
        """The name that commands know it by."""
        return _key(self.path)

    @property
    def warnings(self) -> tuple[str, ...]:
        if is_unicode(self.encoding):
            return ()
        warning = _(
            "{file} is not UTF-8, and was read as {encoding}. "
            "If any of its letters look wrong, save it as UTF-8 and use it again.",
            file=printable(self.path.name),
            encoding=self.encoding,
        )
        return (warning,)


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
            _(
                "{file}: a house or drill file has at most {most} bytes.",
                file=printable(path.name),
                most=figure(LARGEST_TOML),
            )
        )
    ours = any(shelf.is_built_in(path) for shelf in SHELVES)
    text, encoding = decode(data, "utf-8" if ours else None)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return Source(path, text if ours else _PROSE_OR_SIGN.sub(_as_it_looks, text), encoding)


def _as_it_looks(found: re.Match[str]) -> str:
    """Pasting from a web page brings no-break spaces, which TOML takes only in a string."""
    sign = found["sign"]
    return _LOOKS_LIKE.get(unicodedata.category(sign), sign) if sign else found[0]


def file_named(name: str, folder: Path) -> Path | None:
    """A house or drill file by its path from `folder`, with or without its ending."""
    # Notepad adds ".txt" unasked, and Windows hides it.
    paths = (folder / f"{name}{ending}" for ending in ("", ".toml", ".txt", ".toml.txt"))
    return next(filter(os.path.isfile, paths), None)  # `Path.is_file` raises on a long name


def is_toml(name: str) -> bool:
    # macOS leaves files that start with "._" on memory sticks.
    return name.lower().endswith(_ENDINGS) and not name.startswith("._")


def files_in(folder: Path) -> list[Path]:
    """The house, drill and course files in a folder."""
    paths = [path for path in sorted(folder.glob("*")) if is_toml(path.name)]
    return [path for ending in _ENDINGS for path in paths if path.name.lower().endswith(ending)]


@cache
def _built_in(folder: Path) -> dict[str, Path]:
    return {_key(path): path for path in files_in(folder)}


class Shelf(Struct, frozen=True):
    """Houses, drills or courses: those built in, and the user's own, which take their place."""

    noun: str
    built_in: Path
    usual: str = ""  # the key in use until another is chosen

    @property
    def own(self) -> Path:
        return user_folder() / f"{self.noun}s"

    def is_built_in(self, path: Path) -> bool:
        return path.is_relative_to(self.built_in)

    def holds(self, path: Path) -> bool:
        return self.is_built_in(path) or path.parent == self.own

    def paths(self) -> dict[str, Path]:
        """Every file on the shelf, by key."""
        return _built_in(self.built_in) | {_key(path): path for path in files_in(self.own)}

    def find(self, name: str, folder: Path = Path()) -> Source:
        """The file that `name` means: a key on the shelf, or a path from `folder`."""
        paths = self.paths()
        if (key := unicodedata.normalize("NFC", name).lower()) in paths:
            return read_source(paths[key])
        if path := file_named(name, folder):
            return read_source(path)
        hint = did_you_mean(Path(name).stem.lower(), paths)
        raise CroupierError(_(_NO_SUCH[self.noun], name=quoted(name), hint=hint))

    def find_from(self, source: Source, name: str) -> Source:
        """The file that another file names: a path is from that file's folder."""
        folder = source.path.parent
        if folder in (DRILLS.own, COURSES.own):
            # `croupier use` has put it on the shelf, under its own file's name.
            if name.lower() not in self.paths():
                name = _key(Path(name))
        elif (beside := file_named(name, folder)) and beside != source.path:
            return read_source(beside)  # a copy on the shelf may be an older one
        return self.find(name, folder)

    def add(self, source: Source) -> Path:
        """Copy a file into the user's folder, in place of any with the same key."""
        path = self.own / f"{source.key}.toml"
        write_text(path, source.text)
        return path

    def chosen(self) -> str:
        """The key last chosen on this computer."""
        path = self._choice
        # Only `choose` writes this file, so no start need pay for importing `decode`'s library.
        chosen = path.read_text("utf-8-sig", "replace").strip() if path.exists() else ""
        return chosen or self.usual

    def choose(self, key: str) -> None:
        write_text(self._choice, f"{key}\n")

    @property
    def _choice(self) -> Path:
        return user_folder() / f"chosen-{self.noun}.txt"


HOUSES = Shelf("house", BUILT_IN / "data" / "houses", usual="standard")
DRILLS = Shelf("drill", BUILT_IN / "drills")
COURSES = Shelf("course", BUILT_IN / "data" / "courses", usual="dealer")
SHELVES = (HOUSES, DRILLS, COURSES)
